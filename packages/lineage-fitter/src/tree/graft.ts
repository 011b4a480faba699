import {
  flatPoints,
  locate,
  quantile,
  rowOf,
  selectValues,
  squaredDistance,
  type WeightedRows,
} from "@principal-curves/core/internal";
import type { Route } from "./routes.js";
import type { Tree } from "./tree.js";

/** Routes coincide while within this fraction of the width. A fate begins at this quantile of its cells' levels. */
const MAX_SEPARATION = 0.5;
const START_QUANTILE = 0.05;

/** The median distance from a cell to the nearest route at its own level. */
export function widthAbout(
  routes: Route[],
  { points, weights }: WeightedRows,
  level: Float64Array,
  levels: Float64Array,
): number {
  const squares = level.map((at, i) => {
    const k = locate(levels, at);
    return Math.min(
      ...routes.map((route) => squaredDistance(points, i, route.points, Math.min(k, route.points.n - 1))),
    );
  });
  return Math.sqrt(quantile(squares, 0.5, weights));
}

/** Merges the routes into a tree. Two routes fork where they last coincide, but before either fate begins. */
export function graft(routes: Route[], width: number, level: Float64Array, levels: Float64Array): Tree {
  const begins = routes.map(({ fate, points }) =>
    Math.min(points.n - 2, locate(levels, quantile(selectValues(level, fate), START_QUANTILE))),
  );
  function forkOf(a: number, b: number): number {
    let k = Math.min(begins[a], begins[b]);
    while (k > 0 && squaredDistance(routes[a].points, k, routes[b].points, k) > (MAX_SEPARATION * width) ** 2) k--;
    return k;
  }
  const forks = routes.map((_, a) => routes.map((_, b) => forkOf(a, b)));
  const { dim } = routes[0].points;
  const tree = { data: [...rowOf(routes[0].points, 0)], parent: [-1], level: [0] };
  /** For each route that is in the tree, its vertex at each level. */
  const paths = new Map<number, number[]>();
  function attach(r: number, stem: number[]): void {
    const { points } = routes[r];
    for (let k = stem.length; k < points.n; k++) {
      tree.data.push(...rowOf(points, k));
      tree.level.push(levels[k]);
      stem.push(tree.parent.push(stem[k - 1]) - 1);
    }
    paths.set(r, stem);
  }
  attach(0, [0]);
  while (paths.size < routes.length) {
    const pairs = [...paths.keys()].flatMap((host) =>
      [...routes.keys()].filter((r) => !paths.has(r)).map((r) => ({ host, r, fork: forks[host][r] })),
    );
    const { host, r, fork } = pairs.reduce((best, pair) => (pair.fork > best.fork ? pair : best));
    attach(r, (paths.get(host) as number[]).slice(0, fork + 1));
  }
  return {
    points: flatPoints(Float64Array.from(tree.data), dim),
    parent: Int32Array.from(tree.parent),
    level: Float64Array.from(tree.level),
    tips: routes.map((_, r) => paths.get(r)?.at(-1) as number),
  };
}
