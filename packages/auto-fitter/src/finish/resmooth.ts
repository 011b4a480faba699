import { type Curve, createCurve, type Smoother, spanRows } from "@principal-curves/core";
import { interpolate, selectRows, selectValues, smoothColumns, vertexPositions } from "@principal-curves/core/internal";
import { observe } from "../model/observe.js";
import { inliersOf } from "../model/state.js";
import type { Placed, Weighed } from "./finish.js";

/** Multiples of the search's degrees of freedom at which a smoother is tried, since smoothers use them differently. */
const DF_FACTORS = [0.7, 1, 1.4, 2, 2.8];
/** Log-likelihood penalty per parameter, as in bandwidth selection. */
const PARAMETER_PENALTY = 1.6;

/**
 * Smooths the inliers against their current positions. Given `df`, positions are measured in local bandwidths, so that
 * the smoother inherits the search's varying smoothness.
 */
function smoothInliers(smoother: Smoother, { tube, eStep, rows }: Weighed, df?: number): Curve {
  const { curve, bandwidth } = tube;
  const positions = vertexPositions(curve);
  const warped = positions.slice();
  for (let k = 1; df !== undefined && k < warped.length; k++) {
    warped[k] = warped[k - 1] + (positions[k] - positions[k - 1]) / bandwidth[k - 1];
  }
  const inliers = inliersOf(eStep.member);
  const t = selectValues(eStep.lambda, inliers).map((lambda) => interpolate(positions, warped, lambda));
  const w = selectValues(rows.weights, inliers);
  const period = curve.closed ? warped[warped.length - 1] : undefined;
  const read = smoothColumns(smoother, { t, w, period, df }, selectRows(rows.points, inliers));
  return createCurve(read(warped.subarray(0, curve.vertices.n)), curve.closed);
}

/** The smoother's degrees of freedom that maximise the penalised log-likelihood on the sample. */
function tuneDf(smoother: Smoother, sample: Placed): number {
  const { tube, rows } = sample;
  const evidence = { ...rows, weights: rows.weights.map((weight) => Math.min(1, weight / rows.unit)), unit: 1 };
  const tries = DF_FACTORS.map((factor) => Math.max(2, factor * tube.df));
  const scores = tries.map((df) => {
    const curve = smoothInliers(smoother, sample, df);
    if (curve.vertices.n < tube.curve.vertices.n) return -Infinity;
    return observe({ ...tube, curve }, evidence).logLikelihood - PARAMETER_PENALTY * (rows.points.dim - 1) * df;
  });
  return tries[scores.indexOf(Math.max(...scores))];
}

/** The final curve from the user's smoother, and its degrees of freedom unless the smoother sets its own. */
export function resmooth(smoother: Smoother, sample: Placed, all: Weighed): { curve: Curve; df?: number } {
  const df = smoother.smoothness === "default" ? tuneDf(smoother, sample) : undefined;
  const curve = smoothInliers(smoother, all, df);
  return { curve: spanRows(curve, selectRows(all.rows.points, inliersOf(all.eStep.member))), df };
}
