// The routines that work on neighbours.

import { farthestRows, kMeans } from "./centres";
import { give, giveIntegers, nextRows, takeDoubles, takeFlag, takeInteger, takeIntegers } from "./host";
import { NeighbourIndex } from "./neighbour-index";
import { indices } from "./numbers";
import { takeBatch, takePoints } from "./points";
import { findRoute, Prices } from "./route";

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

export function route(): void {
  const count = takeInteger("count");
  const given = takeDoubles("prices");
  const prices = new Prices(count);
  for (let a = 0, k = 0; a < 2 * count; a++) for (let b = 0; b < a; b++) prices.set(a, b, given[k++]);
  giveIntegers("route", findRoute(indices(count), prices, takeFlag("closed")));
}
