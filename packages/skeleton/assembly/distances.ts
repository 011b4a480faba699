// The routine behind `Terms.distances`.

import {
  createDoubles,
  Doubles,
  give,
  Integers,
  nextRows,
  takeDoubles,
  takeIntegers,
} from "@principal-curves/core/assembly/host";
import { at } from "@principal-curves/core/assembly/memory";
import { greater, sumOfPair } from "@principal-curves/core/assembly/numbers";
import { Points, takePoints } from "@principal-curves/core/assembly/points";

/** Loads two coordinates at a byte offset or, unless `whole`, the last coordinate and a zero. */
function pairAt(row: usize, offset: usize, whole: bool): v128 {
  return whole ? v128.load(row + offset) : v128.load64_zero(row + offset);
}

function subtractFrom(row: usize, offset: usize, whole: bool, pair: v128): void {
  const result = f64x2.sub(pairAt(row, offset, whole), pair);
  if (whole) v128.store(row + offset, result);
  else v128.store64_lane(row + offset, result, 0);
}

function addBatch(
  vertices: Points,
  gradient: Doubles,
  data: Doubles,
  weights: Doubles,
  from: Integers,
  to: Integers,
  n: i32,
): f64 {
  const dim = vertices.dim;
  const bytes = (dim as usize) << 3;
  const first = changetype<usize>(vertices.data);
  const slopes = changetype<usize>(gradient) - first;
  let squares = f64x2.splat(0);
  for (let i = 0; i < n; i++) {
    const x = at(changetype<usize>(data), i * dim);
    const a = at(first, from[i] * dim);
    const b = at(first, to[i] * dim);
    let along = f64x2.splat(0);
    let length = f64x2.splat(0);
    for (let j: usize = 0; j < bytes; j += 16) {
      const whole = j + 8 < bytes;
      const start = inline.always(pairAt(a, j, whole));
      const step = f64x2.sub(inline.always(pairAt(b, j, whole)), start);
      along = f64x2.add(along, f64x2.mul(f64x2.sub(inline.always(pairAt(x, j, whole)), start), step));
      length = f64x2.add(length, f64x2.mul(step, step));
    }
    // If the two vertices coincide both sums are 0, and t must be 0.
    const t = f64x2.splat(sumOfPair(along) / greater(sumOfPair(length), f64.MIN_NORMAL_VALUE));
    for (let j: usize = 0; j < bytes; j += 16) {
      const whole = j + 8 < bytes;
      const start = inline.always(pairAt(a, j, whole));
      const step = f64x2.sub(inline.always(pairAt(b, j, whole)), start);
      const error = f64x2.sub(f64x2.sub(inline.always(pairAt(x, j, whole)), start), f64x2.mul(t, step));
      const pull = f64x2.mul(f64x2.splat(weights[i]), error);
      squares = f64x2.add(squares, f64x2.mul(pull, error));
      inline.always(subtractFrom(a + slopes, j, whole, f64x2.sub(pull, f64x2.mul(t, pull))));
      inline.always(subtractFrom(b + slopes, j, whole, f64x2.mul(t, pull)));
    }
  }
  return sumOfPair(squares);
}

/** Computes Σ wᵢ·dᵢ² and half its gradient, with dᵢ the distance of row i from the line through its two vertices. */
export function distances(): void {
  const vertices = takePoints("vertices");
  const data = takeDoubles("points");
  const weights = takeDoubles("weights");
  const from = takeIntegers("from");
  const to = takeIntegers("to");
  const gradient = createDoubles(vertices.data.length);
  let value: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) value += addBatch(vertices, gradient, data, weights, from, to, n);
  give("slopes", gradient);
  give("total", [value]);
}
