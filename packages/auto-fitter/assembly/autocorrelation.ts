import { give } from "@principal-curves/core/assembly/host";
import { createPoints, Points, takePoints } from "@principal-curves/core/assembly/points";
import { Inliers } from "./inliers";
import { EStep, Rows, Tube } from "./model";

/** Minimum lag-1 autocorrelation of the residuals, beyond two standard errors, that indicates a missed bend. */
const MIN_CORRELATION: f64 = 0.25;

/** Sum of the inner products of residuals `lag` rows apart. */
function productAt(residuals: Points, lag: i32): f64 {
  const data = residuals.data;
  let total: f64 = 0;
  for (let at = lag * residuals.dim; at < data.length; at++) total += data[at] * data[at - lag * residuals.dim];
  return total;
}

/**
 * Computes the lag at which the residuals' autocorrelation falls to half its value at lag 1, or 0 if that is not
 * significant. Noise is independent, but a missed bend displaces neighbouring rows together.
 */
export function autocorrelation(): void {
  const points = takePoints("allPoints");
  const curve = new Tube().curve;
  const inliers = new Inliers(new Rows(points.dim).n, new EStep());
  const n = inliers.rows.length;
  const dim = points.dim;
  const residuals = createPoints(n, dim);
  for (let k = 0; k < n; k++) {
    const segment = curve.segmentAt(inliers.lambda[k]);
    curve.writePoint(segment, curve.passed(segment, inliers.lambda[k]), residuals, k);
    for (let j = 0; j < dim; j++) residuals.data[k * dim + j] -= points.data[inliers.rows[k] * dim + j];
  }
  const next = productAt(residuals, 1);
  let lag = 0;
  if (next > (MIN_CORRELATION + 2 / sqrt<f64>(n)) * productAt(residuals, 0)) {
    for (lag = 2; productAt(residuals, lag) > next / 2; ) lag += 1 + (lag >> 2);
  }
  give("span", [lag as f64]);
}
