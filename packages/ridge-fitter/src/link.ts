import { sortOrder } from "@principal-curves/core";
import { dot, nearestRows, rowOf, selectRows, squaredDistance } from "@principal-curves/core/internal";
import { Graph, tidy } from "@principal-curves/skeleton";
import type { RidgePoints } from "./scms.js";

/** In bandwidths: minimum vertex spacing, maximum edge length, minimum loop length and minimum side branch length. */
const [MIN_SPACING, MAX_EDGE, MIN_LOOP, MIN_BRANCH] = [0.5, 2, 6, 3];
/** Maximum gap, in bandwidths, bridged from a leaf to a vertex ahead of it. Ridges break at forks and crossings. */
const MAX_GAP = 3;
/** Minimum density of a ridge point, as a fraction of the peak density. Ridges otherwise extend to infinity. */
const MIN_DENSITY = 0.05;
const NEIGHBOURS = 16;

/** Links ridge points into a graph, for bandwidth `h`. Returns undefined if no two can be joined. */
export function linkRidge({ points, tangents, logDensity, onRidge }: RidgePoints, h: number): Graph | undefined {
  const order = sortOrder(logDensity.map((level) => -level));
  const kept: number[] = [];
  for (const i of order) {
    const lowDensity = logDensity[i] < logDensity[order[0]] + Math.log(MIN_DENSITY);
    if (onRidge[i] && !lowDensity && kept.every((k) => squaredDistance(points, i, points, k) >= (MIN_SPACING * h) ** 2))
      kept.push(i);
  }
  const graph = new Graph(selectRows(points, kept));
  const { vertices } = graph;
  const { rowsOf } = nearestRows(vertices, NEIGHBOURS);
  const near = (a: number, reach: number): number[] =>
    [...rowsOf(a)].filter((b) => b !== a && graph.distance(a, b) <= reach * h);
  const heading = (a: number, b: number): Float64Array =>
    rowOf(vertices, b).map((x, j) => (x - rowOf(vertices, a)[j]) / graph.distance(a, b));
  const isAlong = (a: number, b: number): boolean =>
    [a, b].every((v) => Math.abs(dot(heading(a, b), rowOf(tangents, kept[v]))) > Math.SQRT1_2);
  graph.span(kept.flatMap((_, a) => near(a, MAX_EDGE).flatMap((b) => (isAlong(a, b) ? [[a, b] as const] : []))));

  for (const a of kept.keys()) {
    if (graph.degree(a) !== 1) continue;
    const [onward, geodesic] = [heading(graph.neighbours[a][0], a), graph.pathsFrom(a).distance];
    const next = near(a, MAX_GAP).find(
      (b) => graph.degree(b) > 0 && geodesic[b] > MIN_LOOP * h && dot(onward, heading(a, b)) > 0.5,
    );
    if (next !== undefined) graph.join(a, next);
  }
  tidy(graph, { twig: () => MIN_BRANCH * h, loop: MIN_LOOP * h, bridge: MAX_EDGE * h });
  return graph.chains().length > 0 ? graph : undefined;
}
