// Orders the cells, and finds the route to each fate, by averaging over the trees of the labels and of many clusterings.
import type { Curve, Points } from "@principal-curves/core";
import {
  createPoints,
  dot,
  extent,
  findFeet,
  indicesWhere,
  linspace,
  locate,
  pointsAlong,
  quantile,
  selectValues,
  stretchOf,
  sum,
} from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";
import { firstEnds } from "../states/ends.js";
import { linkStates, polylineTo, type StateTree } from "../states/state-tree.js";
import { clusteredStates, type Known, labelledStates, type States } from "../states/states.js";

/** The mean way from the root to a fate, with a point at each of the `levels` up to the fate's. */
export interface Route {
  fate: Int32Array;
  points: Points;
}

export interface Routes {
  routes: Route[];
  /** Each cell's level: its provisional pseudotime, in units of the mean. */
  level: Float64Array;
  /** Equal steps from 0 to the highest level. */
  levels: Float64Array;
  /** The fate that each cell is in, or −1. A cell in two belongs to the later in the list. */
  fateOf: Int32Array;
}

/** Coarse clusterings give a steady order, and fine ones follow the bends. */
const MIN_CLUSTERS = 4;
const LEVELS = 100;
/** A route ends at this quantile of the levels in its fate. */
const END_QUANTILE = 0.9;
/** With one lineage, the fate is this fraction of the cells, those of highest level. */
const LAST_SHARE = 0.2;

/** The lineages of one tree, each cell's arc length on the nearest or on its fate's, and the mean of those. */
interface Ordering {
  curves: Curve[];
  lambda: Float64Array;
  mean: number;
}

function orderAlong(tree: StateTree, { points, weights }: Denoised, fateOf: Int32Array): Ordering {
  const [lambda, nearest] = [new Float64Array(points.n), new Float64Array(points.n).fill(Infinity)];
  const curves = firstEnds(tree).map((end, l) => {
    // Half of the last state lies beyond its centre, so the last segment is doubled.
    const polyline = polylineTo(tree, end);
    const curve = stretchOf(polyline, 0, polyline.length + tree.lengths[tree.parent[end]][end]);
    const feet = findFeet(curve, points);
    for (let i = 0; i < points.n; i++) {
      if (fateOf[i] >= 0 ? fateOf[i] !== l : feet.distance[i] >= nearest[i]) continue;
      lambda[i] = feet.lambda[i];
      nearest[i] = feet.distance[i];
    }
    return curve;
  });
  return { curves, lambda, mean: dot(lambda, weights) / sum(weights) };
}

/** The routes to the known fates or, if there are none, along the main lineage of each clustering. */
export function findRoutes(cells: Denoised, known: Known): Routes {
  const { n, dim } = cells.points;
  const fateOf = new Int32Array(n).fill(-1);
  for (const [l, fate] of known.fates.entries()) for (const i of fate) fateOf[i] = l;
  const orderBy = (states: States): Ordering => orderAlong(linkStates(cells, states), cells, fateOf);
  const orderings = clusteredStates(cells, known, MIN_CLUSTERS).map(orderBy);
  const level = new Float64Array(n);
  for (const { lambda, mean } of orderings) for (let i = 0; i < n; i++) level[i] += lambda[i] / mean / orderings.length;
  // For the order, the labels count as much as all the clusterings. They are too coarse to show where routes part.
  const labelled = labelledStates(cells, known);
  if (labelled) {
    const { lambda, mean } = orderBy(labelled);
    for (let i = 0; i < n; i++) level[i] = (level[i] + lambda[i] / mean) / 2;
  }
  const [levels, last] = [linspace(0, extent(level)[1], LEVELS), quantile(level, 1 - LAST_SHARE)];
  const fates = known.fates.length > 0 ? known.fates : [indicesWhere(n, (i) => level[i] >= last)];
  const routes = fates.map((fate, l) => {
    const count = 1 + Math.max(1, locate(levels, quantile(selectValues(level, fate), END_QUANTILE)));
    const points = createPoints(count, dim);
    for (const { curves, mean } of orderings) {
      const positions = levels.subarray(0, count).map((at) => at * mean);
      const { data } = pointsAlong(curves[l], positions);
      for (let k = 0; k < data.length; k++) points.data[k] += data[k] / orderings.length;
    }
    return { fate, points };
  });
  return { routes, level, levels, fateOf };
}
