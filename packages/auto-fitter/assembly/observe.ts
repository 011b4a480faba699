import { Curve } from "@principal-curves/core/assembly/curve";
import { expPair, logPair } from "@principal-curves/core/assembly/elementary";
import {
  createDoubles,
  Doubles,
  give,
  nextRows,
  takeDoubles,
  takeInteger,
  takeIntegers,
} from "@principal-curves/core/assembly/host";
import { at } from "@principal-curves/core/assembly/memory";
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

/** Probabilities are kept above e to this power, so that their products do not underflow, which is slow. */
const MIN_LOG_ODDS: f64 = -300;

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

/** The E step for batches of projected rows. */
class Weigher {
  /** The log-odds of a row on the curve at each vertex, against clutter. */
  private readonly logOdds: Doubles;
  private readonly logClutter: f64;
  /** Per row of a batch, with one to spare: its squared distance in σ², and two values that `weighPairs` works on. */
  private readonly z: Doubles;
  private readonly odds: Doubles;
  private readonly member: Doubles;

  constructor(
    private readonly tube: Tube,
    private readonly rows: Rows,
  ) {
    const q = rows.points.dim - 1;
    const logClutter = Math.log(tube.clutter) - rows.logVolume;
    const level = Math.log(1 - tube.clutter) + logPeakOf(q, NU) - logClutter;
    const logOdds = createDoubles(tube.density.length);
    for (let k = 0; k < logOdds.length; k++) {
      logOdds[k] = level + Math.log(tube.density[k]) - 0.5 * q * Math.log(tube.variance[k]);
    }
    this.logOdds = logOdds;
    this.logClutter = logClutter;
    this.z = createDoubles(rows.points.n + 1);
    this.odds = createDoubles(rows.points.n + 1);
    this.member = createDoubles(rows.points.n + 1);
  }

  /** Replaces each row's log-odds on the curve by its log-density over the clutter's, and writes its probability. */
  private weighPairs(n: i32): void {
    const exponent = f64x2.splat(0.5 * (NU + (this.rows.points.dim - 1)));
    const zero = f64x2.splat(0);
    const one = f64x2.splat(1);
    for (let i = 0; i < n; i += 2) {
      const z = v128.load(at(changetype<usize>(this.z), i));
      const oddsAt = at(changetype<usize>(this.odds), i);
      // Adding z − z passes on a NaN, which the logarithm would lose.
      const fall = f64x2.add(
        inline.always(logPair(f64x2.add(one, f64x2.mul(z, f64x2.splat(1 / NU))))),
        f64x2.sub(z, z),
      );
      const odds = f64x2.sub(v128.load(oddsAt), f64x2.mul(exponent, fall));
      const minor = inline.always(expPair(f64x2.pmax(f64x2.splat(MIN_LOG_ODDS), f64x2.neg(f64x2.abs(odds)))));
      const total = f64x2.add(one, minor);
      v128.store(
        at(changetype<usize>(this.member), i),
        f64x2.div(v128.bitselect(one, minor, f64x2.gt(odds, zero)), total),
      );
      v128.store(oddsAt, f64x2.add(f64x2.pmax(odds, zero), inline.always(logPair(total))));
    }
  }

  /** Writes a batch's probabilities and weights, and returns its log-likelihood. */
  weigh(n: i32, eStep: EStep): f64 {
    const rows = this.rows;
    const curve = this.tube.curve;
    const variance = this.tube.variance;
    const density = this.tube.density;
    const logOdds = this.logOdds;
    const length = curve.length;
    for (let i = 0; i < n; i++) {
      const k = eStep.segment[i];
      const next = curve.next(k);
      const position = eStep.lambda[i];
      const beyond = position - inline.always(within(position, 0, length));
      const passed = inline.always(curve.passed(k, position));
      const share = inline.always(within(passed, 0, 1));
      const squared = eStep.squared[i] + beyond * beyond;
      const rate = inline.always(greater(density[k], 1 / length)) * rows.observations;
      this.z[i] = squared / (variance[k] + share * (variance[next] - variance[k]));
      this.odds[i] = logOdds[k] + share * (logOdds[next] - logOdds[k]);
      // The row's squared distance in spacings, which is kept here until its probability is known.
      eStep.member[i] = inline.always(greater(squared, variance[k])) * rate * rate;
    }
    this.weighPairs(n);
    const nuPlusQ = NU + (rows.points.dim - 1);
    let logLikelihood: f64 = 0;
    for (let i = 0; i < n; i++) {
      const cornered = eStep.member[i] < CORNER_SPACINGS * CORNER_SPACINGS;
      const member = rows.weights[i] < MIN_WEIGHT * rows.unit ? 0 : cornered ? 1 : this.member[i];
      const z = cornered ? lesser(this.z[i], nuPlusQ - NU) : this.z[i];
      eStep.member[i] = member;
      eStep.robustWeight[i] = rows.averaging ? member : (member * nuPlusQ) / (NU + z);
      logLikelihood += rows.weights[i] * (this.logClutter + this.odds[i]);
    }
    return logLikelihood;
  }
}

/** Projects the rows, and computes each one's posterior probability of being an inlier rather than clutter. */
export function observe(): void {
  const tube = new Tube();
  const rows = new Rows(tube.curve.vertices.dim);
  const eStep = new EStep();
  const weigher = new Weigher(tube, rows);
  const projector = new Projector(tube.curve, rows.n);
  let logLikelihood: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    projector.findFeet(rows.points, n, Infinity, eStep.lambda, eStep.squared, eStep.segment);
    logLikelihood += weigher.weigh(n, eStep);
  }
  give("logLikelihood", [logLikelihood]);
}
