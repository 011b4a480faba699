import { type Curve, createCurve, type Smoother, spanRows } from "@principal-curves/core";
import {
  indicesWhere,
  interpolate,
  selectRows,
  selectValues,
  smoothColumns,
  vertexPositions,
} from "@principal-curves/core/internal";
import { observe } from "../model/observe.js";
import { isMember } from "../model/state.js";
import type { Placed } from "./finish.js";

/** The multiples of the search's degrees of freedom that a smoother is tried at, since each spends them differently. */
const DF_FACTORS = [0.7, 1, 1.4, 2, 2.8];
/** The price of a parameter in log-likelihood, as when the bandwidth is chosen. */
const PARAMETER_PRICE = 1.6;

/**
 * The curve that a smoother makes of the members at their present positions. Given `df`, positions are counted in
 * bandwidths, so that the smoother is as loose or stiff in each place as the search was.
 */
function smoothMembers(smoother: Smoother, { tube, seen, rows }: Placed, df?: number): Curve {
  const { curve, bandwidth } = tube;
  const positions = vertexPositions(curve);
  const warped = positions.slice();
  for (let k = 1; df !== undefined && k < warped.length; k++) {
    warped[k] = warped[k - 1] + (positions[k] - positions[k - 1]) / bandwidth[k - 1];
  }
  const members = indicesWhere(seen.lambda.length, (i) => isMember(seen, i));
  const t = selectValues(seen.lambda, members).map((lambda) => interpolate(positions, warped, lambda));
  const w = selectValues(rows.weights, members);
  const period = curve.closed ? warped[warped.length - 1] : undefined;
  const read = smoothColumns(smoother, { t, w, period, df }, selectRows(rows.points, members));
  return createCurve(read(warped.subarray(0, curve.vertices.n)), curve.closed);
}

/** The degrees of freedom at which a smoother best fits the sample. */
function tuneDf(smoother: Smoother, sample: Placed): number {
  const { tube, rows } = sample;
  const evidence = { ...rows, weights: rows.weights.map((weight) => Math.min(1, weight / rows.unit)), unit: 1 };
  const tries = DF_FACTORS.map((factor) => Math.max(2, factor * tube.df));
  const scores = tries.map((df) => {
    const curve = smoothMembers(smoother, sample, df);
    if (curve.vertices.n < tube.curve.vertices.n) return -Infinity;
    return observe({ ...tube, curve }, evidence).logLikelihood - PARAMETER_PRICE * (rows.points.dim - 1) * df;
  });
  return tries[scores.indexOf(Math.max(...scores))];
}

/** The final curve as the user's smoother draws it, and its degrees of freedom unless the smoother set them itself. */
export function resmooth(smoother: Smoother, sample: Placed, all: Placed): { curve: Curve; df?: number } {
  const df = smoother.smoothness === "default" ? tuneDf(smoother, sample) : undefined;
  const curve = smoothMembers(smoother, all, df);
  const { points } = all.rows;
  return {
    curve: spanRows(
      curve,
      selectRows(
        points,
        indicesWhere(points.n, (i) => isMember(all.seen, i)),
      ),
    ),
    df,
  };
}
