import { createDoubles, Doubles, give, nextRows, takeDoubles } from "./host";
import { at } from "./memory";
import { sumOfPair } from "./numbers";
import { Points, takeBatch } from "./points";

/** The weighted sum of column `j` of a batch about `origin`, or of the squares. Two rows are summed at once. */
function columnSum(points: Points, weights: Doubles, n: i32, j: i32, origin: f64, squares: bool): f64 {
  const step = (points.dim as usize) << 3;
  const origins = f64x2.splat(origin);
  let cell = at(changetype<usize>(points.data), j);
  let sums = f64x2.splat(0);
  for (let i = 0; i + 1 < n; i += 2, cell += 2 * step) {
    const offsets = f64x2.sub(v128.load64_lane(cell + step, v128.load64_zero(cell), 1), origins);
    const weighted = f64x2.mul(offsets, v128.load(at(changetype<usize>(weights), i)));
    sums = f64x2.add(sums, squares ? f64x2.mul(weighted, offsets) : weighted);
  }
  const odd = n & 1 ? load<f64>(cell) - origin : 0;
  return sumOfPair(sums) + weights[n - 1] * odd * (squares ? odd : 1);
}

/** The weighted mean and variance of one column. Batches are merged by Chan, Golub and LeVeque's rule. */
export class Moments {
  variance: f64 = 0;
  private offset: f64 = 0;
  private total: f64 = 0;

  /** Summing about one of its values avoids cancellation for a large offset, and keeps a constant column exact. */
  constructor(
    private readonly j: i32,
    private readonly origin: f64,
  ) {}

  get mean(): f64 {
    return this.origin + this.offset;
  }

  /** Adds a batch of `n` rows, whose weights sum to `weight`. */
  add(points: Points, weights: Doubles, n: i32, weight: f64): void {
    if (weight === 0) return;
    const j = this.j;
    const origin = this.origin;
    const mean = inline.always(columnSum(points, weights, n, j, origin, false)) / weight;
    const variance = inline.always(columnSum(points, weights, n, j, origin + mean, true)) / weight;
    this.total += weight;
    const share = weight / this.total;
    const apart = mean - this.offset;
    this.variance += share * (variance - this.variance + (1 - share) * apart * apart);
    this.offset += share * apart;
  }
}

/** Gives each column's weighted mean, then its variance. `origin` is one of the rows. */
export function moments(): void {
  const origin = takeDoubles("origin");
  const points = takeBatch("points", origin.length);
  const weights = takeDoubles("weights");
  const columns = new StaticArray<Moments>(points.dim);
  for (let j = 0; j < points.dim; j++) columns[j] = new Moments(j, origin[j]);
  for (let n = nextRows(); n > 0; n = nextRows()) {
    let weight: f64 = 0;
    for (let i = 0; i < n; i++) weight += weights[i];
    for (let j = 0; j < points.dim; j++) columns[j].add(points, weights, n, weight);
  }
  const means = createDoubles(points.dim);
  const variances = createDoubles(points.dim);
  for (let j = 0; j < points.dim; j++) {
    means[j] = columns[j].mean;
    variances[j] = columns[j].variance;
  }
  give("means", means);
  give("variances", variances);
}

/** Computes (x − centre)·factor for each column. */
export function shiftAndScale(): void {
  const centre = takeDoubles("centre");
  const factors = takeDoubles("factors");
  const from = takeDoubles("from");
  const to = takeDoubles("to");
  const dim = centre.length;
  // Two rows hold a whole number of pairs, so the centre and the factors are laid out for two.
  const pattern = createDoubles(4 * dim);
  for (let k = 0; k < 2 * dim; k++) {
    pattern[2 * k - (k & 1)] = centre[k % dim];
    pattern[2 * k - (k & 1) + 2] = factors[k % dim];
  }
  const bytes = (dim as usize) << 4;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i + 1 < n; i += 2) {
      const source = at(changetype<usize>(from), i * dim);
      const target = at(changetype<usize>(to), i * dim);
      for (let j: usize = 0, pair = changetype<usize>(pattern); j < bytes; j += 16, pair += 32) {
        v128.store(target + j, f64x2.mul(f64x2.sub(v128.load(source + j), v128.load(pair)), v128.load(pair, 16)));
      }
    }
    for (let j = 0, last = (n - 1) * dim; n & 1 && j < dim; j++)
      to[last + j] = (from[last + j] - centre[j]) * factors[j];
  }
}
