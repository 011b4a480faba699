import { meanSquare } from "@principal-curves/core";
import { totalVariance } from "@principal-curves/core/internal";
import { firstGraph, partitionGraph, type Survey } from "@principal-curves/skeleton";

/** Bandwidth in noise standard deviations: wide enough to smooth the noise, yet resolving strands 7σ apart. */
const NOISE_MULTIPLE = 2.2;
/** Minimum bandwidth, in mean spacings of the rows along the curve, so that a low-noise ridge stays connected. */
const MIN_SPACINGS = 5;

/**
 * A bandwidth proportional to the noise about a rough skeleton of the data, capped by the normal reference rule (or the
 * noise, if larger). That rule alone reflects the overall spread, and would merge the turns of a spiral.
 */
export function chooseBandwidth(rows: Survey): number {
  const { n, dim } = rows.points;
  const spread = Math.sqrt(totalVariance(rows.points, rows.weights) / dim);
  const reference = (4 / ((dim + 2) * n)) ** (1 / (dim + 4)) * spread;
  const skeleton = rows.skeleton();
  if (skeleton.points.n < 2) return reference;
  const graph = firstGraph(skeleton);
  const noise = Math.sqrt(meanSquare(partitionGraph(graph, rows).distance, rows.weights) / (dim - 1));
  const length = graph.totalLength();
  return Math.max(Math.min(NOISE_MULTIPLE * noise, Math.max(reference, noise)), (MIN_SPACINGS * length) / n);
}
