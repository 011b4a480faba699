import { sortOrder } from "@principal-curves/core";
import { dot, nearestRows, rowOf, selectRows, squaredDistance } from "@principal-curves/core/toolkit";
import { Graph, tidy } from "@principal-curves/skeleton";
import type { RidgePoints } from "./scms.js";

/** All in bandwidths: the least gap between vertices, the longest edge, the shortest loop, and the shortest twig. */
const [GAP, EDGE, LOOP, TWIG] = [0.5, 2, 6, 3];
/** A loose end is joined to what lies ahead within this many: ridges break where they fork or cross. */
const AHEAD = 3;
/** Ridges run on to infinity; points with under this share of the peak density are dropped. */
const FAINTEST = 0.05;
const NEAREST = 16;

/** Links points on a ridge into a graph, or gives nothing if no two can be joined. */
export function linkRidge({ points, tangents, logDensity, onRidge }: RidgePoints, h: number): Graph | undefined {
  const order = sortOrder(logDensity.map((level) => -level));
  const kept: number[] = [];
  for (const i of order) {
    const faint = logDensity[i] < logDensity[order[0]] + Math.log(FAINTEST);
    if (onRidge[i] && !faint && kept.every((k) => squaredDistance(points, i, points, k) >= (GAP * h) ** 2))
      kept.push(i);
  }
  const graph = new Graph(selectRows(points, kept));
  const { vertices } = graph;
  const { rowsOf } = nearestRows(vertices, NEAREST);
  const near = (a: number, reach: number): number[] =>
    [...rowsOf(a)].filter((b) => b !== a && graph.distance(a, b) <= reach * h);
  const heading = (a: number, b: number): Float64Array =>
    rowOf(vertices, b).map((x, j) => (x - rowOf(vertices, a)[j]) / graph.distance(a, b));
  const isAlong = (a: number, b: number): boolean =>
    [a, b].every((v) => Math.abs(dot(heading(a, b), rowOf(tangents, kept[v]))) > Math.SQRT1_2);
  graph.span(kept.flatMap((_, a) => near(a, EDGE).flatMap((b) => (isAlong(a, b) ? [[a, b] as const] : []))));

  for (const a of kept.keys()) {
    if (graph.degree(a) !== 1) continue;
    const [onward, way] = [heading(graph.neighbours[a][0], a), graph.distancesFrom(a)];
    const next = near(a, AHEAD).find(
      (b) => graph.degree(b) > 0 && way[b] > LOOP * h && dot(onward, heading(a, b)) > 0.5,
    );
    if (next !== undefined) graph.join(a, next);
  }
  tidy(graph, { twig: () => TWIG * h, loop: LOOP * h, bridge: EDGE * h });
  return graph.chains().length > 0 ? graph : undefined;
}
