import { createDoubles, Doubles, Integers, Kind, takeAs, takeDoubles } from "./host";
import { at } from "./memory";
import { sumOfPair } from "./numbers";

/** Points row by row, as in `src/geometry/points.ts`. */
export class Points {
  readonly n: i32;

  constructor(
    readonly data: Doubles,
    readonly dim: i32,
  ) {
    this.n = data.length / dim;
  }
}

export function createPoints(n: i32, dim: i32): Points {
  return new Points(createDoubles(n * dim), dim);
}

export function takePoints(name: string): Points {
  return new Points(changetype<Doubles>(takeAs(name, Kind.Points) as usize), takeAs(name, Kind.Dim) as i32);
}

/** The buffer for a batch of rows that have `dim` values each. */
export function takeBatch(name: string, dim: i32): Points {
  return new Points(takeDoubles(name), dim);
}

export function selectRows(points: Points, rows: Integers): Points {
  const dim = points.dim;
  const selected = createPoints(rows.length, dim);
  for (let k = 0; k < rows.length; k++) {
    for (let j = 0; j < dim; j++) selected.data[k * dim + j] = points.data[rows[k] * dim + j];
  }
  return selected;
}

/** Adds `factor` times row `i` of `points` to row `k` of `sums`. */
export function addRow(sums: Points, k: i32, factor: f64, points: Points, i: i32): void {
  const dim = points.dim;
  const from = at(changetype<usize>(points.data), i * dim);
  const to = at(changetype<usize>(sums.data), k * dim);
  const paired = ((dim >> 1) as usize) << 4;
  const factors = f64x2.splat(factor);
  for (let j: usize = 0; j < paired; j += 16) {
    v128.store(to + j, f64x2.add(v128.load(to + j), f64x2.mul(factors, v128.load(from + j))));
  }
  if (dim & 1) store<f64>(to + paired, load<f64>(to + paired) + factor * load<f64>(from + paired));
}

/** The squared distance from row `i` of `a` to row `k` of `b`. */
export function squaredDistance(a: Points, i: i32, b: Points, k: i32): f64 {
  const dim = a.dim;
  const x = at(changetype<usize>(a.data), i * dim);
  const y = at(changetype<usize>(b.data), k * dim);
  const paired = ((dim >> 1) as usize) << 4;
  let squares = f64x2.splat(0);
  for (let j: usize = 0; j < paired; j += 16) {
    const offset = f64x2.sub(v128.load(x + j), v128.load(y + j));
    squares = f64x2.add(squares, f64x2.mul(offset, offset));
  }
  const odd = dim & 1 ? load<f64>(x + paired) - load<f64>(y + paired) : 0;
  return sumOfPair(squares) + odd * odd;
}
