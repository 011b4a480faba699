import type { Curve, FitterInput } from "@principal-curves/core";
import { averagesPasses, quantile, sampleRows, selectValues, vertexPositions } from "@principal-curves/core/internal";
import { createView } from "@principal-curves/skeleton";
import { begin, relax } from "../model/relax.js";
import { describeRows } from "../model/rows.js";
import { isFitted } from "../model/tube.js";
import { thinning } from "../rows/spots.js";
import { sampleSize } from "../search/stages.js";
import { CELLS_PER_BANDWIDTH, type Placed } from "./finish.js";

/** Range of rows in which a replicate may keep the bandwidth. Below it that is noisy; above it bias dominates. */
const ROWS = { min: sampleSize(0), max: 2 * sampleSize(1) };
/** Number of rows used to find the clutter's extent and any dense spots. */
const SAMPLE_SIZE = 500;
/** A final curve with fewer vertices is a line, or has more vertices than its bandwidth implies. */
const MIN_VERTICES = 16;

/** Recovers a final curve's bandwidth from its vertex spacing. A running median ignores irregular cells at the ends. */
function bandwidthOf(curve: Curve): Float64Array {
  const positions = vertexPositions(curve);
  const cells = positions.subarray(1).map((at, k) => at - positions[k]);
  return curve.arcLength.map((_, k) => {
    const first = Math.max(0, Math.min(cells.length - 5, k - 2));
    return CELLS_PER_BANDWIDTH * quantile(cells.subarray(first, first + 5), 0.5);
  });
}

/**
 * Fits a bootstrap replicate by iterating from the original curve at its bandwidth. Returns undefined if a full search
 * is needed: when there are dense spots, or when the bandwidth is a large part of the uncertainty (outside `ROWS`).
 */
export function settleReplicate(input: FitterInput): Placed | undefined {
  const { points, weights, start, seed } = input;
  if (!start || start.vertices.n < MIN_VERTICES) return undefined;
  if (points.n <= ROWS.min || points.n > ROWS.max) return undefined;
  if (input.ends || input.width || averagesPasses(input)) return undefined;
  const sample = sampleRows(points, weights, SAMPLE_SIZE, seed);
  if (sample.complete) return undefined;
  const view = createView(sample);
  if (view.axes.n < 2 || thinning(input, sample, view)) return undefined;
  const unit = quantile(selectValues(weights, sample.rows), 0.5);
  const rows = describeRows(points, weights, unit, view, { averaging: false, minResidual: 0 });
  const first = begin(start, bandwidthOf(start), rows, new Float64Array(points.n).fill(1));
  const state = relax(first, rows, 2, { cellsPerBandwidth: CELLS_PER_BANDWIDTH, range: [0, start.length] });
  return isFitted(state.tube) ? { ...state, rows } : undefined;
}
