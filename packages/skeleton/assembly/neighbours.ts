import { createDoubles, give, giveIntegers, takeInteger } from "@principal-curves/core/assembly/host";
import { NeighbourIndex } from "@principal-curves/core/assembly/neighbour-index";
import { takePoints } from "@principal-curves/core/assembly/points";

/** Gives the distance from each row to the farthest of so many nearest, itself among them. */
export function reaches(): void {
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

/** Gives an order of the rows in which each lies near the one before. */
export function arrange(): void {
  giveIntegers("order", new NeighbourIndex(takePoints("points"), 1).order);
}
