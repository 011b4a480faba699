import { layOutBins } from "../numerics/bins.js";
import type { WeightedRows } from "../numerics/sampling.js";
import { rowsWasm } from "../wasm/rows.js";
import type { Curve } from "./curve.js";
import { curveInput, findFeet } from "./feet.js";
import { flatPoints } from "./points.js";

/** Several times the number of bins that a smoother uses. */
const CELLS = 512;

/**
 * The mean of the rows in each narrow bin of λ, computed in one pass with no per-row storage. A linear smoother gives
 * nearly the same curve from these as from the rows. Bins are narrower where `sample` is denser, and extend past open
 * ends by `extension`.
 */
export function condenseRows(
  curve: Curve,
  { points: { data, n, dim }, weights }: WeightedRows,
  sample: WeightedRows,
  extension: number,
): WeightedRows & { meanSquaredDistance: number } {
  const { lambda } = findFeet(curve, sample.points, extension);
  const margin = (curve.closed ? 0 : extension) + 1e-9 * curve.length;
  const { low, scale, firsts } = layOutBins(lambda, sample.weights, CELLS, [-margin, curve.length + margin]);
  const inputs = { ...curveInput(curve), n, limit: extension, low, scale, firsts };
  const { means, masses, meanSquare } = rowsWasm("condense", inputs, { n, read: { points: data, weights } });
  return { points: flatPoints(means, dim), weights: masses, meanSquaredDistance: meanSquare[0] };
}
