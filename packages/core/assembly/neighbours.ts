// The routines that work on neighbours.

import { farthestRows, kMeans } from "./centres";
import { give, giveIntegers, nextRows, takeDoubles, takeInteger, takeIntegers } from "./host";
import { NeighbourIndex } from "./neighbour-index";
import { takeBatch, takePoints } from "./points";

export { begin, reserve } from "./host";

export function nearest(): void {
  const points = takePoints("points");
  const count = takeInteger("count");
  const tree = new NeighbourIndex(points, count);
  const queries = takeBatch("queries", points.dim);
  const rows = takeIntegers("rows");
  const squared = takeDoubles("squared");
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) {
      tree.find(queries, i);
      for (let k = 0; k < count; k++) {
        rows[i * count + k] = tree.rows[k];
        squared[i * count + k] = tree.squared[k];
      }
    }
  }
}

export function farthest(): void {
  giveIntegers("rows", farthestRows(takePoints("points"), takeInteger("count")));
}

export function cluster(): void {
  const centres = kMeans(takePoints("points"), takeDoubles("weights"), takePoints("seeds"), takeInteger("rounds"));
  give("centres", centres.points.data);
  give("mass", centres.mass);
}
