import { meanSquare } from "@principal-curves/core";
import { totalVariance } from "@principal-curves/core/toolkit";
import { firstGraph, partitionGraph, type Survey } from "@principal-curves/skeleton";

/** A kernel this many times as wide as the noise smooths it away, and still keeps strands 7σ apart. */
const NOISES = 2.2;
/** It also spans this many gaps between rows, or a thin curve would break up. */
const GAPS = 5;

/**
 * A bandwidth from the noise about a rough skeleton of the cloud, and at most the normal reference rule's. That rule
 * reflects the overall spread, and so would merge the turns of a spiral.
 */
export function chooseBandwidth(rows: Survey): number {
  const {
    points: { n, dim },
    weights,
  } = rows;
  const spread = Math.sqrt(totalVariance(rows.points, weights) / dim);
  const reference = (4 / ((dim + 2) * n)) ** (1 / (dim + 4)) * spread;
  const skeleton = rows.skeleton();
  if (skeleton.points.n < 2) return reference;
  const graph = firstGraph(skeleton);
  const noise = Math.sqrt(meanSquare(partitionGraph(graph, rows).distance, weights) / (dim - 1));
  const length = graph.totalLength();
  return Math.max(Math.min(NOISES * noise, Math.max(reference, noise)), (GAPS * length) / n);
}
