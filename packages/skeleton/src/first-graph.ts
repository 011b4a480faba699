import { nearestRows, quantile } from "@principal-curves/core/toolkit";
import type { Skeleton } from "./centres.js";
import { Graph } from "./graph.js";

/** An edge closes a loop only if the way round is this many times as long. */
const WAY_ROUND = 6;
/** An end is joined to a vertex within this many usual edges, since chance leaves gaps of that size in a thin curve. */
const GAP = 2.5;
const NEAREST = 8;

/** The minimum spanning tree of a skeleton's centres, with the links and short gaps that close real loops. */
export function firstGraph({ points, links }: Skeleton): Graph {
  const graph = new Graph(points);
  function pairs(count: number): [number, number][] {
    const { rowsOf } = nearestRows(points, count);
    return links.flatMap((_, a) => [...rowsOf(a)].map((b): [number, number] => [a, b]));
  }
  const spare = graph.span(pairs(NEAREST));
  if (graph.pathsFrom(0).order.length < points.n) graph.span(pairs(points.n));

  const usual = quantile(
    graph.neighbours.flatMap((near, a) => near.map((b) => graph.distance(a, b))),
    0.5,
  );
  for (const [a, b] of spare) {
    const length = graph.distance(a, b);
    const plausible = links[a].includes(b) || (graph.degree(a) === 1 && graph.degree(b) === 1 && length < GAP * usual);
    if (plausible && graph.pathsFrom(a).distance[b] > WAY_ROUND * Math.max(length, usual)) graph.join(a, b);
  }
  return graph;
}
