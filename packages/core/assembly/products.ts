import { createDoubles, Doubles, give, nextRows, takeDoubles } from "./host";
import { at } from "./memory";
import { sumOfPair } from "./numbers";
import { createPoints, Points, takeBatch } from "./points";

/** Allocates vectors of `dim` values, zero-padded to an even length. */
function createPadded(n: i32, dim: i32): Points {
  return createPoints(n, dim + (dim & 1));
}

function addressOf(points: Points, i: i32): usize {
  return at(changetype<usize>(points.data), i * points.dim);
}

/** Writes row `i` less `origin` to row `k` of `out`. */
function offsetRow(points: Points, i: i32, origin: Doubles, out: Points, k: i32): void {
  const from = points.data;
  const to = out.data;
  for (let j = 0, dim = points.dim, first = k * out.dim; j < dim; j++) to[first + j] = from[i * dim + j] - origin[j];
}

/** Writes each row's coordinates, about an origin, along some axes. */
export function scores(): void {
  const origin = takeDoubles("origin");
  const given = takeBatch("axes", origin.length);
  const points = takeBatch("points", origin.length);
  const out = takeDoubles("scores");
  const axes = createPadded(given.n, given.dim);
  const zero = createDoubles(given.dim);
  for (let k = 0; k < given.n; k++) offsetRow(given, k, zero, axes, k);
  const four = createPadded(4, given.dim);
  for (let n = nextRows(); n > 0; n = nextRows()) scoreBatch(points, n, origin, axes, four, out);
}

/** Four rows at a time share each load of an axis, which is what takes the time when there are many columns. */
function scoreBatch(points: Points, n: i32, origin: Doubles, axes: Points, four: Points, out: Doubles): void {
  const bytes = (axes.dim as usize) << 3;
  const rows = addressOf(four, 0);
  const count = axes.n;
  for (let i = 0; i < n; i += 4) {
    const last = min(3, n - 1 - i);
    for (let r = 0; r <= last; r++) inline.always(offsetRow(points, i + r, origin, four, r));
    for (let k = 0; k < count; k++) {
      let a = f64x2.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let j: usize = 0, axis = addressOf(axes, k); j < bytes; j += 16) {
        const pair = v128.load(axis + j);
        a = f64x2.add(a, f64x2.mul(pair, v128.load(rows + j)));
        b = f64x2.add(b, f64x2.mul(pair, v128.load(rows + bytes + j)));
        c = f64x2.add(c, f64x2.mul(pair, v128.load(rows + 2 * bytes + j)));
        d = f64x2.add(d, f64x2.mul(pair, v128.load(rows + 3 * bytes + j)));
      }
      out[i * count + k] = sumOfPair(a);
      if (last > 0) out[(i + 1) * count + k] = sumOfPair(b);
      if (last > 1) out[(i + 2) * count + k] = sumOfPair(c);
      if (last > 2) out[(i + 3) * count + k] = sumOfPair(d);
    }
  }
}

/** Adds the batch's weighted cross products (factors − centre)ᵀ·W·(points − origin) to `sums`. */
function addProducts(
  sums: Points,
  factors: Points,
  centre: Doubles,
  points: Points,
  origin: Doubles,
  weights: Doubles,
  n: i32,
  two: Points,
): void {
  const bytes = (sums.dim as usize) << 3;
  const first = addressOf(two, 0);
  // Two rows at a time halve the traffic on the sums.
  for (let i = 0; i < n; i += 2) {
    const next = min(i + 1, n - 1);
    inline.always(offsetRow(points, i, origin, two, 0));
    inline.always(offsetRow(points, next, origin, two, 1));
    for (let k = 0; k < sums.n; k++) {
      const a = f64x2.splat(weights[i] * (factors.data[i * sums.n + k] - centre[k]));
      const b = f64x2.splat(next > i ? weights[next] * (factors.data[next * sums.n + k] - centre[k]) : 0);
      for (let j: usize = 0, to = addressOf(sums, k); j < bytes; j += 16) {
        const both = f64x2.add(f64x2.mul(a, v128.load(first + j)), f64x2.mul(b, v128.load(first + bytes + j)));
        v128.store(to + j, f64x2.add(v128.load(to + j), both));
      }
    }
  }
}

/** Gives the weighted sums of products of the columns of two tables, each about its own origin. */
export function products(): void {
  const centre = takeDoubles("centre");
  const origin = takeDoubles("origin");
  const factors = takeBatch("factors", centre.length);
  const points = takeBatch("points", origin.length);
  const weights = takeDoubles("weights");
  const sums = createPadded(factors.dim, points.dim);
  const two = createPadded(2, points.dim);
  for (let n = nextRows(); n > 0; n = nextRows()) addProducts(sums, factors, centre, points, origin, weights, n, two);
  const out = createPoints(factors.dim, points.dim);
  for (let k = 0; k < out.data.length; k++) out.data[k] = sums.data[(k / out.dim) * sums.dim + (k % out.dim)];
  give("sums", out.data);
}
