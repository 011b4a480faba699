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
import { Rows, Seen, Tube } from "./model";
import { logPeak, TAILS } from "./noise";

/** A row that counts for less than this share of an observation does not extend the curve. */
const FAINT: f64 = 1e-5;

/**
 * Smoothing cuts a corner by up to this share of the spacing of the rows, so in finer noise one that near counts in
 * full.
 */
const CORNER: f64 = 0.5;

/** Projects rows on a curve whose open ends run on. */
export function place(): void {
  const curve = new Curve();
  const projector = new Projector(curve, takeInteger("n"));
  const points = takeBatch("points", curve.vertices.dim);
  const lambda = takeDoubles("lambda");
  const squared = takeDoubles("squared");
  const segment = takeIntegers("segment");
  for (let n = nextRows(); n > 0; n = nextRows()) projector.findFeet(points, n, Infinity, lambda, squared, segment);
}

/** Weighs a batch of placed rows, and returns their log-likelihood. `logOdds` are those of a row on each vertex. */
function weighBatch(tube: Tube, rows: Rows, n: i32, seen: Seen, logOdds: Doubles, logClutter: f64): f64 {
  const curve = tube.curve;
  const variance = tube.variance;
  const freedom = TAILS + (rows.points.dim - 1);
  const length = curve.length;
  let logLikelihood: f64 = 0;
  for (let i = 0; i < n; i++) {
    const k = seen.segment[i];
    const next = curve.next(k);
    const beyond = seen.lambda[i] - within(seen.lambda[i], 0, length);
    const share = within(curve.passed(k, seen.lambda[i]), 0, 1);
    const squared = seen.squared[i] + beyond * beyond;
    const z = squared / (variance[k] + share * (variance[next] - variance[k]));
    const odds = logOdds[k] + share * (logOdds[next] - logOdds[k]) - 0.5 * freedom * Math.log(1 + z / TAILS);
    const minor = Math.exp(-abs(odds));
    const rate = greater(tube.density[k], 1 / length) * rows.observations;
    const cornered = greater(squared, variance[k]) * rate * rate < CORNER * CORNER;
    const member = rows.weights[i] < FAINT * rows.unit ? 0 : cornered ? 1 : (odds > 0 ? 1 : minor) / (1 + minor);
    seen.member[i] = member;
    seen.pull[i] = rows.averaging ? member : (member * freedom) / (TAILS + (cornered ? lesser(z, freedom - TAILS) : z));
    // The series is exact to 1e-12 here, where most rows are.
    const rest = minor < 1e-3 ? minor * (1 - minor * (0.5 - minor / 3)) : Math.log(1 + minor);
    logLikelihood += rows.weights[i] * (logClutter + greater(odds, 0) + rest);
  }
  return logLikelihood;
}

/** Places the rows, and weighs each one's chance of belonging to the tube against that of being clutter. */
export function observe(): void {
  const tube = new Tube();
  const rows = new Rows(tube.curve.vertices.dim);
  const seen = new Seen();
  const q = rows.points.dim - 1;
  const logClutter = Math.log(tube.clutter) - rows.logVolume;
  const level = Math.log(1 - tube.clutter) + logPeak(q) - logClutter;
  const logOdds = createDoubles(tube.density.length);
  for (let k = 0; k < logOdds.length; k++) {
    logOdds[k] = level + Math.log(tube.density[k]) - 0.5 * q * Math.log(tube.variance[k]);
  }
  const projector = new Projector(tube.curve, rows.n);
  let logLikelihood: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    projector.findFeet(rows.points, n, Infinity, seen.lambda, seen.squared, seen.segment);
    logLikelihood += weighBatch(tube, rows, n, seen, logOdds, logClutter);
  }
  give("logLikelihood", [logLikelihood]);
}
