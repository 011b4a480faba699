import { createDoubles, give, giveIntegers, takeInteger } from "@principal-curves/core/assembly/host";
import { NeighbourIndex } from "@principal-curves/core/assembly/neighbour-index";
import { takePoints } from "@principal-curves/core/assembly/points";

/** Computes the distance from each row to its `count`-th nearest neighbour, counting the row itself. */
export function neighbourDistances(): void {
  const points = takePoints("points");
  const count = takeInteger("count");
  const tree = new NeighbourIndex(points, count);
  const found = createDoubles(points.n);
  for (let i = 0; i < points.n; i++) {
    tree.find(points, i);
    found[i] = sqrt(tree.squared[count - 1]);
  }
  give("reach", found);
}

/** Computes an order of the rows in which consecutive rows are close: that of the neighbour index. */
export function arrange(): void {
  giveIntegers("order", new NeighbourIndex(takePoints("points"), 1).order);
}
