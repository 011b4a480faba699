import { nearestRows, quantile } from "@principal-curves/core/toolkit";
import type { Skeleton } from "./centres.js";
import { Graph } from "./graph.js";

/** An edge may close a cycle only if the geodesic distance between its ends is this multiple of its length. */
const MIN_DETOUR = 6;
/** Two leaves may be joined within this many median edge lengths. Gaps of that size occur by chance in a thin curve. */
const MAX_GAP = 2.5;
const NEAREST = 8;

/** The minimum spanning tree of a skeleton's centres, plus the links and short gaps that close large cycles. */
export function firstGraph({ points, links }: Skeleton): Graph {
  const graph = new Graph(points);
  function pairs(count: number): [number, number][] {
    const { rowsOf } = nearestRows(points, count);
    return links.flatMap((_, a) => [...rowsOf(a)].map((b): [number, number] => [a, b]));
  }
  const spare = graph.span(pairs(NEAREST));
  if (graph.pathsFrom(0).order.length < points.n) graph.span(pairs(points.n));

  const median = quantile(
    graph.neighbours.flatMap((near, a) => near.map((b) => graph.distance(a, b))),
    0.5,
  );
  for (const [a, b] of spare) {
    const length = graph.distance(a, b);
    const plausible =
      links[a].includes(b) || (graph.degree(a) === 1 && graph.degree(b) === 1 && length < MAX_GAP * median);
    if (plausible && graph.pathsFrom(a).distance[b] > MIN_DETOUR * Math.max(length, median)) graph.join(a, b);
  }
  return graph;
}
