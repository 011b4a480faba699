// The entry points of the neighbour kernel.

import { farthestRows, kMeans } from "./centres";
import { give, giveIntegers, nextRows, takeDoubles, takeFlag, takeInteger, takeIntegers } from "./host";
import { NeighbourIndex } from "./neighbour-index";
import { indices } from "./numbers";
import { Points, takePoints } from "./points";
import { findRoute, Prices } from "./route";

export { begin, reserve } from "./host";

export function nearest(): void {
  const points = takePoints();
  const count = takeInteger();
  const tree = new NeighbourIndex(points, count);
  const queries = new Points(takeDoubles(), points.dim);
  const rows = takeIntegers();
  const squared = takeDoubles();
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
  giveIntegers(farthestRows(takePoints(), takeInteger()));
}

export function cluster(): void {
  const centres = kMeans(takePoints(), takeDoubles(), takePoints(), takeInteger());
  give(centres.points.data);
  give(centres.mass);
}

export function route(): void {
  const count = takeInteger();
  const given = takeDoubles();
  const prices = new Prices(count);
  for (let a = 0, k = 0; a < 2 * count; a++) for (let b = 0; b < a; b++) prices.set(a, b, given[k++]);
  giveIntegers(findRoute(indices(count), prices, takeFlag()));
}
