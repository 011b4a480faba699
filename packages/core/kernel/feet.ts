// Projects batches of rows on a curve. The other files of the projection work on bare addresses, for speed.

import { Curve } from "./curve";
import { Doubles, Integers } from "./host";
import { buildMap, searchByMap } from "./map";
import { at, get, getInteger, set, setInteger } from "./memory";
import { greater, lesser, within } from "./numbers";
import { Points } from "./points";
import { allocateVectors, bytes, closed, count, positions, setPolyline, vector, vertices } from "./polyline";
import { buildTree, measure, nearestSegment } from "./tree";
import { along, apart } from "./vectors";

/** Setting up the map compares every pair of segments; it pays from this many rows to a pair. */
const ROWS_PER_PAIR: f64 = 0.04;
/** Rows are searched in runs of about this many bytes, which stay in the nearest cache. */
const RUN_BYTES: usize = 8192;

let mapped = false;
let run: i32 = 0;
/** Room for a run of rows, if they need padding. */
let padded: usize = 0;

/** Prepares to project `n` rows in all. */
export function aimAt(curve: Curve, n: i32): void {
  setPolyline(curve);
  buildTree();
  run = (RUN_BYTES / bytes + 1) as i32;
  mapped = count >= 4 && (n as f64) >= (count as f64) * (4 + ROWS_PER_PAIR * (count as f64));
  if (mapped) buildMap(n, run);
  padded = curve.vertices.dim & 1 ? allocateVectors(run) : 0;
  if (padded) memory.fill(padded, 0, (run as usize) * bytes);
}

function vectorsOf(points: Points, first: i32, n: i32): usize {
  if (!padded) return vector(changetype<usize>(points.data), first);
  const data = points.data;
  const dim = points.dim;
  for (let i = 0; i < n; i++) {
    for (let j = 0, to = vector(padded, i); j < dim; j++) set(to, j, data[(first + i) * dim + j]);
  }
  return padded;
}

/** Lets a foot on an open end run straight on past it, by at most `limit`. */
function runOn(x: usize, atStart: bool, limit: f64, position: usize, squared: usize): void {
  const end = vector(vertices, atStart ? 0 : count);
  const inner = atStart ? end + bytes : end - bytes;
  const length = sqrt(apart(end, inner, bytes));
  if (length === 0) return;
  const beyond = -along(x, end, inner, bytes) / length;
  const step = within(beyond, -limit, limit);
  store<f64>(position, load<f64>(position) + (atStart ? -step : step));
  store<f64>(squared, greater(0, load<f64>(squared) - step * (2 * beyond - step)));
}

function projectRun(rows: usize, n: i32, limit: f64, lambda: usize, squares: usize, found: usize): void {
  if (mapped) searchByMap(rows, n, found, lambda, squares);
  for (let i = 0; !mapped && i < n; i++) {
    setInteger(found, i, nearestSegment(vector(rows, i)));
    measure(vector(rows, i), getInteger(found, i), at(lambda, i), at(squares, i), bytes);
  }
  const ends = positions;
  const first = get(ends, 0);
  const last = get(ends, count);
  for (let i = 0; i < n; i++) {
    const share = get(lambda, i);
    const from = get(ends, getInteger(found, i));
    const to = get(ends, getInteger(found, i) + 1);
    // A share of 1 gives the vertex's own position, whatever the rounding.
    const position = lesser(to, from + share * (to - from) + floor(share) * (to - from));
    set(lambda, i, position);
    if (position > first && position < last) continue;
    if (closed) {
      set(lambda, i, first);
      setInteger(found, i, 0);
    } else if (limit > 0) runOn(vector(rows, i), position === first, limit, at(lambda, i), at(squares, i));
  }
}

/** Projects the first `n` rows. A position may run on past an open end by `limit`; the distance is then across the curve. */
export function findFeet(
  points: Points,
  n: i32,
  limit: f64,
  lambda: Doubles,
  squared: Doubles,
  segment: Integers,
): void {
  for (let first = 0; first < n; first += run) {
    const size = min(run, n - first);
    const found = changetype<usize>(segment) + ((first as usize) << 2);
    projectRun(
      vectorsOf(points, first, size),
      size,
      limit,
      at(changetype<usize>(lambda), first),
      at(changetype<usize>(squared), first),
      found,
    );
  }
}
