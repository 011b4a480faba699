import { Curve } from "@principal-curves/core/assembly/curve";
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
import { expPair } from "./exp";

/** A component whose log-density trails the best by this much changes nothing beyond 1e-13. */
const NEGLIGIBLE: f64 = 30;

/** Normal components whose means lie in order along a curve, taken from what `mixtureInput` lists. */
export class Mixture {
  readonly path: Curve = new Curve();
  readonly means: Points = takePoints("means");
  readonly masses: Doubles = takeDoubles("masses");
  readonly variances: Doubles = takeDoubles("variances");
}

/** Finds the posterior of one row after another. Components too far away to matter are stepped over. */
export class Posterior {
  /** After `find`: `count` components, the probability of each, the likeliest one, and the row's log-density. */
  count: i32 = 0;
  readonly components: Integers;
  readonly chances: Doubles;
  mode: i32 = 0;
  logDensity: f64 = 0;

  private readonly levels: Doubles;
  private readonly halfPrecisions: Doubles;
  private highest: f64 = -Infinity;
  private widest: f64 = 0;
  private longestStep: f64 = 0;
  /** A segment of the path near each row of the batch. */
  private readonly nearby: Integers;
  private readonly spare: Doubles;
  private readonly unused: Doubles;
  private readonly projector: Projector;

  /** `points` is the room for a batch, out of `n` rows in all. */
  constructor(
    private readonly mixture: Mixture,
    private readonly points: Points,
    n: i32,
  ) {
    const m = mixture.means.n;
    this.projector = new Projector(mixture.path, n);
    this.components = createIntegers(m);
    this.chances = createDoubles(m + 1);
    this.levels = createDoubles(m);
    this.halfPrecisions = createDoubles(m * points.dim);
    this.nearby = createIntegers(points.n);
    this.spare = createDoubles(points.n);
    this.unused = createDoubles(points.n);
    for (let k = 0; k < m; k++) {
      this.levels[k] = Math.log(mixture.masses[k]);
      for (let cell = k * points.dim; cell < (k + 1) * points.dim; cell++) {
        this.halfPrecisions[cell] = 0.5 / mixture.variances[cell];
        this.levels[k] -= 0.5 * Math.log(2 * Math.PI * mixture.variances[cell]);
        this.widest = max(this.widest, 2 * mixture.variances[cell]);
      }
      this.highest = max(this.highest, this.levels[k]);
      if (k > 0)
        this.longestStep = max(this.longestStep, sqrt(squaredDistance(mixture.means, k - 1, mixture.means, k)));
    }
  }

  /** Moves on to the next batch, and returns its size. */
  nextBatch(): i32 {
    const n = nextRows();
    this.projector.findFeet(this.points, n, 0, this.spare, this.unused, this.nearby);
    return n;
  }

  /** Lists the components that matter to row `i`, with their log-densities in `chances`, and returns the greatest. */
  private scan(i: i32): f64 {
    const m = this.mixture.means.n;
    const dim = this.points.dim;
    const x = at(changetype<usize>(this.points.data), i * dim);
    const paired = ((dim >> 1) as usize) << 4;
    let best: f64 = -Infinity;
    let squaredReach: f64 = Infinity;
    let count = 0;
    // The scan begins beside the row, so that the reach is soon tight.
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
      const level = this.levels[k] - f64x2.extract_lane(weighted, 0) - f64x2.extract_lane(weighted, 1);
      if (level > best) {
        best = level;
        squaredReach = (this.highest - best + NEGLIGIBLE) * this.widest;
        this.mode = k;
      }
      if (level > best - NEGLIGIBLE) {
        this.components[count] = k;
        this.chances[count++] = level;
        continue;
      }
      const squared = sumOfPair(squares);
      if (!(squared > squaredReach)) continue;
      const skipped = lesser(m - 1 - k, (sqrt(squared) - sqrt(squaredReach)) / this.longestStep) as i32;
      step += skipped;
      k += skipped;
    }
    this.count = count;
    return best;
  }

  find(i: i32): void {
    const best = this.scan(i);
    const first = changetype<usize>(this.chances);
    const end = at(first, this.count);
    store<f64>(end, -Infinity);
    let totals = f64x2.splat(0);
    for (let pair = first; pair < end; pair += 16) {
      const chances = inline.always(
        expPair(f64x2.pmax(f64x2.sub(v128.load(pair), f64x2.splat(best)), f64x2.splat(-700))),
      );
      v128.store(pair, chances);
      totals = f64x2.add(totals, chances);
    }
    const total = sumOfPair(totals);
    const inverse = f64x2.splat(1 / total);
    for (let pair = first; pair < end; pair += 16) v128.store(pair, f64x2.mul(v128.load(pair), inverse));
    this.logDensity = best + Math.log(total);
  }
}
