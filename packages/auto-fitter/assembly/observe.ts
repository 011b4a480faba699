import { Curve } from "@principal-curves/core/assembly/curve";
import {
  createDoubles,
  Doubles,
  give,
  nextRows,
  takeDoubles,
  takeInteger,
  takeIntegers,
} from "@principal-curves/core/assembly/host";
import { greater, lesser, within } from "@principal-curves/core/assembly/numbers";
import { takeBatch } from "@principal-curves/core/assembly/points";
import { Projector } from "@principal-curves/core/assembly/projection/projector";
import { logPeakOf } from "@principal-curves/skeleton/assembly/student";
import { EStep, Rows, Tube } from "./model";
import { NU } from "./noise";

/** A row that counts for less than this fraction of an observation is never an inlier. */
const MIN_WEIGHT: f64 = 1e-5;

/** Smoothing cuts corners by up to this fraction of the row spacing. If σ is smaller, rows that near are inliers. */
const CORNER_SPACINGS: f64 = 0.5;

/** Projects rows on a curve whose open ends are extended linearly. */
export function place(): void {
  const curve = new Curve();
  const projector = new Projector(curve, takeInteger("n"));
  const points = takeBatch("points", curve.vertices.dim);
  const lambda = takeDoubles("lambda");
  const squared = takeDoubles("squared");
  const segment = takeIntegers("segment");
  for (let n = nextRows(); n > 0; n = nextRows()) projector.findFeet(points, n, Infinity, lambda, squared, segment);
}

/** E step for a batch of projected rows; returns their log-likelihood. `logOdds` is for a row at each vertex. */
function weighBatch(tube: Tube, rows: Rows, n: i32, eStep: EStep, logOdds: Doubles, logClutter: f64): f64 {
  const curve = tube.curve;
  const variance = tube.variance;
  const nuPlusQ = NU + (rows.points.dim - 1);
  const length = curve.length;
  let logLikelihood: f64 = 0;
  for (let i = 0; i < n; i++) {
    const k = eStep.segment[i];
    const next = curve.next(k);
    const beyond = eStep.lambda[i] - within(eStep.lambda[i], 0, length);
    const share = within(curve.passed(k, eStep.lambda[i]), 0, 1);
    const squared = eStep.squared[i] + beyond * beyond;
    const z = squared / (variance[k] + share * (variance[next] - variance[k]));
    const odds = logOdds[k] + share * (logOdds[next] - logOdds[k]) - 0.5 * nuPlusQ * Math.log(1 + z / NU);
    const minor = Math.exp(-abs(odds));
    const rate = greater(tube.density[k], 1 / length) * rows.observations;
    const cornered = greater(squared, variance[k]) * rate * rate < CORNER_SPACINGS * CORNER_SPACINGS;
    const member = rows.weights[i] < MIN_WEIGHT * rows.unit ? 0 : cornered ? 1 : (odds > 0 ? 1 : minor) / (1 + minor);
    eStep.member[i] = member;
    eStep.robustWeight[i] = rows.averaging
      ? member
      : (member * nuPlusQ) / (NU + (cornered ? lesser(z, nuPlusQ - NU) : z));
    // The series for log(1 + x) is accurate to 1e-12 in this range, which holds most rows.
    const rest = minor < 1e-3 ? minor * (1 - minor * (0.5 - minor / 3)) : Math.log(1 + minor);
    logLikelihood += rows.weights[i] * (logClutter + greater(odds, 0) + rest);
  }
  return logLikelihood;
}

/** Projects the rows, and computes each one's posterior probability of being an inlier rather than clutter. */
export function observe(): void {
  const tube = new Tube();
  const rows = new Rows(tube.curve.vertices.dim);
  const eStep = new EStep();
  const q = rows.points.dim - 1;
  const logClutter = Math.log(tube.clutter) - rows.logVolume;
  const level = Math.log(1 - tube.clutter) + logPeakOf(q, NU) - logClutter;
  const logOdds = createDoubles(tube.density.length);
  for (let k = 0; k < logOdds.length; k++) {
    logOdds[k] = level + Math.log(tube.density[k]) - 0.5 * q * Math.log(tube.variance[k]);
  }
  const projector = new Projector(tube.curve, rows.n);
  let logLikelihood: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    projector.findFeet(rows.points, n, Infinity, eStep.lambda, eStep.squared, eStep.segment);
    logLikelihood += weighBatch(tube, rows, n, eStep, logOdds, logClutter);
  }
  give("logLikelihood", [logLikelihood]);
}
