import { layBins } from "../numerics/bins.js";
import type { WeightedRows } from "../numerics/sampling.js";
import { rowsWasm } from "../wasm/rows.js";
import type { Curve } from "./curve.js";
import { curveInput, findFeet } from "./feet.js";
import { flatPoints } from "./points.js";

/** Several times as many cells as a smoother bins its rows in. */
const CELLS = 512;

/**
 * The means of the rows that project on each short stretch of a curve, found in one pass that keeps nothing per row.
 * A linear smoother makes the same curve of them as of the rows. Stretches are shorter where `sample` is denser, and
 * go on past open ends by `runOn`.
 */
export function condenseRows(
  curve: Curve,
  { points: { data, n, dim }, weights }: WeightedRows,
  sample: WeightedRows,
  runOn: number,
): WeightedRows & { meanSquaredDistance: number } {
  const { lambda } = findFeet(curve, sample.points, runOn);
  const margin = (curve.closed ? 0 : runOn) + 1e-9 * curve.length;
  const { low, scale, firsts } = layBins(lambda, sample.weights, CELLS, [-margin, curve.length + margin]);
  const inputs = { ...curveInput(curve), n, limit: runOn, low, scale, firsts };
  const { means, masses, meanSquare } = rowsWasm("condense", inputs, { n, read: { points: data, weights } });
  return { points: flatPoints(means, dim), weights: masses, meanSquaredDistance: meanSquare[0] };
}
