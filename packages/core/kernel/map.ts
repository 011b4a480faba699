// A shortcut past the tree, with the same answers. A coarse map remembers the segment last found near each place.
// From there a point walks to the segment between whose bisecting planes it lies, which is the nearest if the point
// is within its safe radius.
import { allocate, get, getInteger, set, setInteger } from "./memory";
import { allocateVectors, bytes, closed, count, vector, vertices } from "./polyline";
import { directions, findSafeRadii, safeSquares, wrapped } from "./safe-radius";
import { measure, search, segment } from "./tree";
import { along, apart, clamp, combine, dot } from "./vectors";

/** A guess that is more segments off than this is left to the tree. */
const LONGEST_WALK = 24;

/** The planes: one through each vertex, then the two from which a point's place on the map is measured. */
let normals: usize = 0;
let offsets: usize = 0;
let map: usize = 0;
let side: i32 = 0;

function height(x: usize, plane: i32): f64 {
  return inline.always(dot(x, vector(normals, plane), bytes)) + get(offsets, plane);
}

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

export function buildMap(rows: i32): void {
  findSafeRadii();
  normals = allocateVectors(count + 3);
  offsets = allocate(count + 3);
  for (let k = 0; k <= count; k++) {
    const normal = vector(normals, k);
    combine(normal, 1, vector(directions, wrapped(k - 1)), 1, vector(directions, wrapped(k)), bytes);
    set(offsets, k, -dot(normal, vector(vertices, k), bytes));
  }

  side = ceil(min(256, sqrt((rows as f64) / 4))) as i32;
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

/** The segment near `guess` between whose planes `x` lies, or −1. */
function walk(x: usize, guess: i32): i32 {
  let k = guess;
  if (inline.always(height(x, k)) >= 0) {
    for (let step = 0; step < LONGEST_WALK && k >= 0; step++) {
      if (inline.always(height(x, k + 1)) < 0) return k;
      k = k + 1 < count ? k + 1 : closed ? 0 : -1;
    }
  } else {
    for (let step = 0; step < LONGEST_WALK; step++) {
      k = k > 0 ? k - 1 : closed ? count - 1 : -1;
      if (k < 0 || inline.always(height(x, k)) >= 0) return k;
    }
  }
  return -1;
}

/** Finds the foot of `x`, as the tree's `search` does. */
export function searchByMap(x: usize): void {
  const across = inline.always(clamp(inline.always(height(x, count + 1)), (side - 1) as f64)) as i32;
  const down = inline.always(clamp(inline.always(height(x, count + 2)), (side - 1) as f64)) as i32;
  const guess = getInteger(map, down * side + across);
  const k = guess < 0 ? -1 : walk(x, guess);
  if (k >= 0 && inline.always(measure(x, k)) < get(safeSquares, k)) return;
  search(x);
  setInteger(map, down * side + across, segment);
}
