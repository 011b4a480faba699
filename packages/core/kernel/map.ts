// A shortcut past the tree, with the same answers. A coarse map remembers the segment first found near each place.
// From there a point walks to the segment between whose bisecting planes it lies, which is the nearest if the point
// is within its safe radius. Rows go through each stage together, and without branches, so that the processor
// overlaps their work.

import { allocate, at, get, getInteger, set, setInteger } from "./memory";
import { allocateVectors, bytes, closed, count, positions, vector, vertices } from "./polyline";
import { directions, findSafeRadii, safeSquares, wrapped } from "./safe-radius";
import { measure, nearestSegment } from "./tree";
import { along, apart, combine, dot, twoDots, wholeParts } from "./vectors";

/** A guess that is more segments off than this is left to the tree. */
const LONGEST_WALK = 24;
/** Covers the rounding in the height of a row over a plane, relative to the size of the curve. */
const LEAN: f64 = 2e-15;

/** The planes: one through each vertex, then the two from which a point's place on the map is measured. */
let normals: usize = 0;
let offsets: usize = 0;
let map: usize = 0;
let side: i32 = 0;

/** The rows that are still walking. */
let walking: usize = 0;

/** The vertex farthest from the line through `a` and `b`, or from `a` if they are one. */
function farthest(a: usize, b: usize): usize {
  const chord = apart(a, b, bytes);
  let found = a;
  let record: f64 = 0;
  for (let k = 0; k <= count; k++) {
    const x = vector(vertices, k);
    const lengthwise = along(x, a, b, bytes);
    const away = apart(x, a, bytes) - (chord > 0 ? (lengthwise * lengthwise) / chord : 0);
    if (away <= record) continue;
    record = away;
    found = x;
  }
  return found;
}

/** Scales a plane so that the vertices, and a margin about them, span the map. */
function spanMap(plane: i32, margin: f64): void {
  const normal = vector(normals, plane);
  let low: f64 = Infinity;
  let high: f64 = -Infinity;
  for (let k = 0; k <= count; k++) {
    low = min(low, dot(normal, vector(vertices, k), bytes));
    high = max(high, dot(normal, vector(vertices, k), bytes));
  }
  const spare = margin * sqrt(dot(normal, normal, bytes));
  const scale = spare > 0 ? (side as f64) / (high - low + 2 * spare) : 0;
  combine(normal, scale, normal, 0, normal, bytes);
  set(offsets, plane, (spare - low) * scale);
}

/** Prepares for so many rows in all, which come at most `run` at a time. */
export function buildMap(rows: i32, run: i32): void {
  walking = allocate(run);
  findSafeRadii();
  normals = allocateVectors(count + 3);
  offsets = allocate(count + 3);
  for (let k = 0; k <= count; k++) {
    const normal = vector(normals, k);
    combine(normal, 1, vector(directions, wrapped(k - 1)), 1, vector(directions, wrapped(k)), bytes);
    const vertex = vector(vertices, k);
    // A row on a plane is a tie, which goes to the larger position whatever the rounding.
    const lean = LEAN * (sqrt(dot(vertex, vertex, bytes)) + get(positions, count) - get(positions, 0));
    set(offsets, k, (k % count ? lean : -lean) - dot(normal, vertex, bytes));
  }

  if (!closed) {
    // Past an open end, the end segment is as safe as beside it.
    set(offsets, 0, Infinity);
    set(offsets, count, -Infinity);
  }
  side = ceil(min(128, sqrt((rows as f64) / 4))) as i32;
  map = allocate(side * side);
  memory.fill(map, 0xff, (side * side) << 2);
  const a = farthest(vertices, vertices);
  const b = farthest(a, a);
  const c = farthest(a, b);
  const chord = apart(a, b, bytes);
  const first = vector(normals, count + 1);
  const second = first + bytes;
  combine(first, -1, a, 1, b, bytes);
  combine(second, -1, a, 1, c, bytes);
  combine(second, 1, second, -along(c, a, b, bytes) / chord, first, bytes);
  spanMap(count + 1, 0.1 * sqrt(chord));
  spanMap(count + 2, 0.1 * sqrt(chord));
}

/** Writes to `found` the segment that the map holds for each row. */
function guess(rows: usize, n: i32, found: usize, size: usize): void {
  const planes = normals + ((count + 1) as usize) * size;
  const shift = v128.load(at(offsets, count + 1));
  const last = f64x2.splat(side - 1);
  for (let i = 0; i < n; i++) {
    const x = rows + (i as usize) * size;
    const place = f64x2.add(inline.always(twoDots(x, planes, size)), shift);
    const cell = inline.always(wholeParts(f64x2.pmin(last, f64x2.pmax(f64x2.splat(0), place))));
    const slot = i32x4.extract_lane(cell, 2) * side + i32x4.extract_lane(cell, 0);
    if (getInteger(map, slot) < 0) setInteger(map, slot, nearestSegment(x));
    setInteger(found, i, getInteger(map, slot));
    setInteger(walking, i, i);
  }
}

/** Moves each of the first `n` walking rows on by a segment if it is not between its planes, and counts those that were not. */
function step(rows: usize, n: i32, found: usize, size: usize): i32 {
  const list = walking;
  const planes = normals;
  const shifts = offsets;
  const segments = count;
  let moved = 0;
  for (let w = 0; w < n; w++) {
    const i = getInteger(list, w);
    const k = getInteger(found, i);
    const dots = inline.always(twoDots(rows + (i as usize) * size, planes + (k as usize) * size, size));
    const behind = i64x2.bitmask(f64x2.lt(f64x2.add(dots, v128.load(at(shifts, k))), f64x2.splat(0)));
    const next = k + ((behind === 0) as i32) - (behind & 1);
    setInteger(found, i, select<i32>(segments - 1, select<i32>(0, next, next === segments), next < 0));
    setInteger(list, moved, i);
    moved += (behind !== 2) as i32;
  }
  return moved;
}

function searchRun(rows: usize, n: i32, found: usize, shares: usize, squares: usize, size: usize): void {
  inline.always(guess(rows, n, found, size));
  let left = n;
  for (let round = 0; round < LONGEST_WALK && left > 0; round++) left = inline.always(step(rows, left, found, size));
  for (let w = 0; w < left; w++) {
    const i = getInteger(walking, w);
    setInteger(found, i, nearestSegment(rows + (i as usize) * size));
  }
  const safe = safeSquares;
  for (let i = 0; i < n; i++) {
    const x = rows + (i as usize) * size;
    const k = getInteger(found, i);
    if (inline.always(measure(x, k, at(shares, i), at(squares, i), size)) < get(safe, k)) continue;
    setInteger(found, i, nearestSegment(x));
    measure(x, getInteger(found, i), at(shares, i), at(squares, i), size);
  }
}

/** Finds for each of `n` rows its nearest segment, the share of that at its foot, and its squared distance. */
export function searchByMap(rows: usize, n: i32, found: usize, shares: usize, squares: usize): void {
  // The plane gets a copy of the code with no loops over the columns.
  if (bytes === 16) inline.always(searchRun(rows, n, found, shares, squares, 16));
  else inline.always(searchRun(rows, n, found, shares, squares, bytes));
}
