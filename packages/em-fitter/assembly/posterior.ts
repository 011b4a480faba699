import { Curve } from "@principal-curves/core/assembly/curve";
import { expPair } from "@principal-curves/core/assembly/elementary";
import {
  createDoubles,
  createIntegers,
  Doubles,
  Integers,
  nextRows,
  takeDoubles,
} from "@principal-curves/core/assembly/host";
import { at } from "@principal-curves/core/assembly/memory";
import { lesser, sumOfPair } from "@principal-curves/core/assembly/numbers";
import { Points, squaredDistance, takePoints } from "@principal-curves/core/assembly/points";
import { Projector } from "@principal-curves/core/assembly/projection/projector";

/** Components whose log-density is this far below the largest are ignored, since e⁻³⁰ < 1e-13. */
const NEGLIGIBLE: f64 = 30;

/** A Gaussian mixture whose means lie in order along a curve, read from the inputs that `mixtureInput` supplies. */
export class Mixture {
  readonly path: Curve = new Curve();
  readonly means: Points = takePoints("means");
  readonly masses: Doubles = takeDoubles("masses");
  readonly variances: Doubles = takeDoubles("variances");
}

/** Computes the responsibilities for one row at a time, skipping components too distant to contribute. */
export class Posterior {
  /** Set by `find`: `count` components, their responsibilities, the most probable one, and the row's log-density. */
  count: i32 = 0;
  readonly components: Integers;
  readonly responsibilities: Doubles;
  mode: i32 = 0;
  logDensity: f64 = 0;

  private readonly logConstants: Doubles;
  private readonly halfPrecisions: Doubles;
  private maxLogConstant: f64 = -Infinity;
  private twiceMaxVariance: f64 = 0;
  private longestStep: f64 = 0;
  /** For each row of the batch, the index of a nearby segment of the path. */
  private readonly nearby: Integers;
  private readonly spare: Doubles;
  private readonly unused: Doubles;
  private readonly projector: Projector;

  /** `points` is the buffer for one batch, and `n` is the total number of rows. */
  constructor(
    private readonly mixture: Mixture,
    private readonly points: Points,
    n: i32,
  ) {
    const m = mixture.means.n;
    this.projector = new Projector(mixture.path, n);
    this.components = createIntegers(m);
    this.responsibilities = createDoubles(m + 1);
    this.logConstants = createDoubles(m);
    this.halfPrecisions = createDoubles(m * points.dim);
    this.nearby = createIntegers(points.n);
    this.spare = createDoubles(points.n);
    this.unused = createDoubles(points.n);
    for (let k = 0; k < m; k++) {
      this.logConstants[k] = Math.log(mixture.masses[k]);
      for (let cell = k * points.dim; cell < (k + 1) * points.dim; cell++) {
        this.halfPrecisions[cell] = 0.5 / mixture.variances[cell];
        this.logConstants[k] -= 0.5 * Math.log(2 * Math.PI * mixture.variances[cell]);
        this.twiceMaxVariance = max(this.twiceMaxVariance, 2 * mixture.variances[cell]);
      }
      this.maxLogConstant = max(this.maxLogConstant, this.logConstants[k]);
      if (k > 0)
        this.longestStep = max(this.longestStep, sqrt(squaredDistance(mixture.means, k - 1, mixture.means, k)));
    }
  }

  /** Loads the next batch of rows, and returns its size. */
  nextBatch(): i32 {
    const n = nextRows();
    this.projector.findFeet(this.points, n, 0, this.spare, this.unused, this.nearby);
    return n;
  }

  /**
   * Lists row `i`'s non-negligible components, puts their log-densities in `responsibilities`, and returns the largest.
   */
  private scan(i: i32): f64 {
    const m = this.mixture.means.n;
    const dim = this.points.dim;
    const x = at(changetype<usize>(this.points.data), i * dim);
    const paired = ((dim >> 1) as usize) << 4;
    let best: f64 = -Infinity;
    let squaredCutoff: f64 = Infinity;
    let count = 0;
    // Start at a component near the row, so that the cut-off distance shrinks early.
    for (let step = 0, k = this.nearby[i]; step < m; step++, k = k + 1 < m ? k + 1 : 0) {
      const mean = at(changetype<usize>(this.mixture.means.data), k * dim);
      const precision = at(changetype<usize>(this.halfPrecisions), k * dim);
      let squares = dim & 1 ? f64x2.sub(v128.load64_zero(x + paired), v128.load64_zero(mean + paired)) : f64x2.splat(0);
      squares = f64x2.mul(squares, squares);
      let weighted = dim & 1 ? f64x2.mul(squares, v128.load64_zero(precision + paired)) : squares;
      for (let j: usize = 0; j < paired; j += 16) {
        const offset = f64x2.sub(v128.load(x + j), v128.load(mean + j));
        squares = f64x2.add(squares, f64x2.mul(offset, offset));
        weighted = f64x2.add(weighted, f64x2.mul(f64x2.mul(offset, offset), v128.load(precision + j)));
      }
      const logJoint = this.logConstants[k] - f64x2.extract_lane(weighted, 0) - f64x2.extract_lane(weighted, 1);
      if (logJoint > best) {
        best = logJoint;
        squaredCutoff = (this.maxLogConstant - best + NEGLIGIBLE) * this.twiceMaxVariance;
        this.mode = k;
      }
      if (logJoint > best - NEGLIGIBLE) {
        this.components[count] = k;
        this.responsibilities[count++] = logJoint;
        continue;
      }
      const squared = sumOfPair(squares);
      if (!(squared > squaredCutoff)) continue;
      const skipped = lesser(m - 1 - k, (sqrt(squared) - sqrt(squaredCutoff)) / this.longestStep) as i32;
      step += skipped;
      k += skipped;
    }
    this.count = count;
    return best;
  }

  find(i: i32): void {
    const best = this.scan(i);
    const first = changetype<usize>(this.responsibilities);
    const end = at(first, this.count);
    store<f64>(end, -Infinity);
    let totals = f64x2.splat(0);
    for (let pair = first; pair < end; pair += 16) {
      const responsibilities = inline.always(
        expPair(f64x2.pmax(f64x2.sub(v128.load(pair), f64x2.splat(best)), f64x2.splat(-700))),
      );
      v128.store(pair, responsibilities);
      totals = f64x2.add(totals, responsibilities);
    }
    const total = sumOfPair(totals);
    const inverse = f64x2.splat(1 / total);
    for (let pair = first; pair < end; pair += 16) v128.store(pair, f64x2.mul(v128.load(pair), inverse));
    this.logDensity = best + Math.log(total);
  }
}
