import type { Curve, FitterInput } from "@principal-curves/core";
import { averagesPasses, quantile, sampleRows, selectValues, vertexPositions } from "@principal-curves/core/internal";
import { createView } from "@principal-curves/skeleton";
import { begin, relax } from "../model/relax.js";
import { describeRows } from "../model/rows.js";
import { isFitted } from "../model/tube.js";
import { thinning } from "../rows/spots.js";
import { sampleSize } from "../search/stages.js";
import { FINENESS, type Placed } from "./finish.js";

/** Fewer rows choose the bandwidth badly. Among far more than it was chosen on, its bias outweighs their noise. */
const ROWS = { fewest: sampleSize(0), most: 2 * sampleSize(1) };
/** The clutter's field and any spots show in this many rows. */
const SAMPLE_SIZE = 500;
/** A final curve with fewer vertices than this is a line, or has more than its bandwidth asks for. */
const FEWEST_VERTICES = 16;

/** The bandwidth of a final curve, which has so many cells to one. Medians pass over the cells that an end has cut or stretched. */
function bandwidthOf(curve: Curve): Float64Array {
  const positions = vertexPositions(curve);
  const cells = positions.subarray(1).map((at, k) => at - positions[k]);
  return curve.arcLength.map((_, k) => {
    const first = Math.max(0, Math.min(cells.length - 5, k - 2));
    return FINENESS * quantile(cells.subarray(first, first + 5), 0.5);
  });
}

/**
 * The rows of a bootstrap's replicate about the first fit, which has settled under their new weights at its own
 * bandwidth. It gives nothing where a search must be made again: spots must be thinned, and outside `ROWS` the doubt
 * about the bandwidth is much of the uncertainty.
 */
export function settleReplicate(input: FitterInput): Placed | undefined {
  const { points, weights, start, seed } = input;
  if (!start || start.vertices.n < FEWEST_VERTICES) return undefined;
  if (points.n <= ROWS.fewest || points.n > ROWS.most) return undefined;
  if (input.ends || input.width || averagesPasses(input)) return undefined;
  const sample = sampleRows(points, weights, SAMPLE_SIZE, seed);
  if (sample.complete) return undefined;
  const view = createView(sample);
  if (view.axes.n < 2 || thinning(points, sample, view)) return undefined;
  const unit = quantile(selectValues(weights, sample.rows), 0.5);
  const rows = describeRows(points, weights, unit, view, { averaging: false, leastOffset: 0 });
  const first = begin(start, bandwidthOf(start), rows, new Float64Array(points.n).fill(1));
  const state = relax(first, rows, 2, { fineness: FINENESS, range: [0, start.length] });
  return isFitted(state.tube) ? { ...state, rows } : undefined;
}
