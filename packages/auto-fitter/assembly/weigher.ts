import { expPair, logPair } from "@principal-curves/core/assembly/elementary";
import { createDoubles, Doubles } from "@principal-curves/core/assembly/host";
import { at } from "@principal-curves/core/assembly/memory";
import { greater, lesser, within } from "@principal-curves/core/assembly/numbers";
import { logPeakOf } from "@principal-curves/skeleton/assembly/student";
import { EStep, Rows, Tube } from "./model";
import { NU } from "./noise";

/** A row that counts for less than this fraction of an observation is never an inlier. */
const MIN_WEIGHT: f64 = 1e-5;

/** Smoothing cuts corners by up to this fraction of the row spacing. If σ is smaller, rows that near are inliers. */
const CORNER_SPACINGS: f64 = 0.5;

/** Probabilities are kept above e to this power, so that their products do not underflow, which is slow. */
const MIN_LOG_ODDS: f64 = -300;

/** The E step for batches of projected rows. */
export class Weigher {
  /** The log-odds of a row on the curve at each vertex, against clutter. */
  private readonly logOdds: Doubles;
  private readonly logClutter: f64;
  /**
   * Per row of a batch, with one to spare: its squared distance in σ², its log-odds of being an inlier, and the odds of
   * whichever class is less likely.
   */
  private readonly z: Doubles;
  private readonly odds: Doubles;
  private readonly minor: Doubles;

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
    this.minor = createDoubles(rows.points.n + 1);
  }

  /** Lowers each row's log-odds by its distance from the curve. The processor overlaps short loops best. */
  private weighPairs(n: i32): void {
    const exponent = f64x2.splat(0.5 * (NU + (this.rows.points.dim - 1)));
    const squares = changetype<usize>(this.z);
    const odds = changetype<usize>(this.odds);
    const minor = changetype<usize>(this.minor);
    for (let i = 0; i < n; i += 2) {
      const z = v128.load(at(squares, i));
      const fall = inline.always(logPair(f64x2.add(f64x2.splat(1), f64x2.mul(z, f64x2.splat(1 / NU)))));
      // Adding z − z passes on a NaN, which the logarithm would lose.
      v128.store(at(odds, i), f64x2.sub(v128.load(at(odds, i)), f64x2.mul(exponent, f64x2.add(fall, f64x2.sub(z, z)))));
    }
    for (let i = 0; i < n; i += 2) {
      const bounded = f64x2.pmax(f64x2.splat(MIN_LOG_ODDS), f64x2.neg(f64x2.abs(v128.load(at(odds, i)))));
      v128.store(at(minor, i), inline.always(expPair(bounded)));
    }
  }

  /** The log-likelihood of the batch that was last weighed. */
  logLikelihood(n: i32): f64 {
    const weights = this.rows.weights;
    const odds = this.odds;
    const minor = this.minor;
    for (let i = 0; i < n; i += 2) {
      const pair = at(changetype<usize>(minor), i);
      v128.store(pair, inline.always(logPair(f64x2.add(f64x2.splat(1), v128.load(pair)))));
    }
    let total: f64 = 0;
    for (let i = 0; i < n; i++) total += weights[i] * (this.logClutter + inline.always(greater(odds[i], 0)) + minor[i]);
    return total;
  }

  /** Writes a batch's probabilities and weights. */
  weigh(n: i32, eStep: EStep): void {
    const rows = this.rows;
    const curve = this.tube.curve;
    const variance = this.tube.variance;
    const density = this.tube.density;
    const logOdds = this.logOdds;
    const length = curve.length;
    const meanDensity = 1 / length;
    const z = this.z;
    const odds = this.odds;
    const member = eStep.member;
    for (let i = 0; i < n; i++) {
      const k = eStep.segment[i];
      const next = inline.always(curve.next(k));
      const position = eStep.lambda[i];
      const beyond = position - inline.always(within(position, 0, length));
      const passed = inline.always(curve.passed(k, position));
      const share = inline.always(within(passed, 0, 1));
      const squared = eStep.squared[i] + beyond * beyond;
      const rate = inline.always(greater(density[k], meanDensity)) * rows.observations;
      z[i] = squared / (variance[k] + share * (variance[next] - variance[k]));
      odds[i] = logOdds[k] + share * (logOdds[next] - logOdds[k]);
      // The row's squared distance in spacings, which is kept here until its probability is known.
      member[i] = inline.always(greater(squared, variance[k])) * rate * rate;
    }
    this.weighPairs(n);
    const nuPlusQ = NU + (rows.points.dim - 1);
    const minWeight = MIN_WEIGHT * rows.unit;
    const minor = this.minor;
    for (let i = 0; i < n; i++) {
      const cornered = member[i] < CORNER_SPACINGS * CORNER_SPACINGS;
      member[i] = rows.weights[i] < minWeight ? 0 : cornered ? 1 : (odds[i] > 0 ? 1 : minor[i]) / (1 + minor[i]);
      const bounded = cornered ? lesser(z[i], nuPlusQ - NU) : z[i];
      eStep.robustWeight[i] = rows.averaging ? member[i] : (member[i] * nuPlusQ) / (NU + bounded);
    }
  }
}
