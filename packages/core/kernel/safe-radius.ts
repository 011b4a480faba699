// For each segment, a distance within which it is surely the nearest to any point between its two bisecting planes.
//
// Such a point is x = f + r, with f its foot and r all but square to the segment. Another segment cannot be nearer if
// it is over 2|r| away. Nor can it if it, and every segment on the way to it, leads away from x; that holds while
// |r| times the sine of the angle turned is less than the way gone.

import { allocate, get, set } from "./memory";
import { lesser } from "./numbers";
import { allocateVectors, bytes, closed, count, vector, vertices } from "./polyline";
import { apart, combine, dot } from "./vectors";

/** A unit vector for each segment. */
export let directions: usize = 0;
/** The square of each segment's safe radius. */
export let safeSquares: usize = 0;
let middles: usize = 0;
let lengths: usize = 0;
/** The radius that the segments past each step allow by their distance alone. */
let beyond: usize = 0;

/** Segment `k`, counted round a loop and held at open ends. */
export function wrapped(k: i32): i32 {
  if (closed) return k < 0 ? k + count : k < count ? k : k - count;
  return max(0, min(count - 1, k));
}

function cosine(a: i32, b: i32): f64 {
  return min(1, dot(vector(directions, a), vector(directions, b), bytes));
}

/** How far vertex `to` lies past vertex `from`, along segment `k`. */
function advance(from: i32, to: i32, k: i32): f64 {
  const direction = vector(directions, k);
  return dot(vector(vertices, to), direction, bytes) - dot(vector(vertices, from), direction, bytes);
}

function oneWay(s: i32, sign: i32, slack: f64): f64 {
  const steps = closed ? count >> 1 : sign > 0 ? count - 1 - s : s;
  set(beyond, steps, Infinity);
  for (let step = steps; step > 1; step--) {
    const k = wrapped(s + sign * step);
    const gap = sqrt(inline.always(apart(vector(middles, s), vector(middles, k), bytes)));
    set(beyond, step - 1, lesser(get(beyond, step), gap / 2 - (get(lengths, s) + get(lengths, k)) / 4));
  }
  let leadsAway: f64 = Infinity;
  let best: f64 = steps === 0 ? Infinity : 0;
  for (let step = 1; step <= steps && leadsAway > best; step++) {
    const k = wrapped(s + sign * step);
    const cos = cosine(s, k);
    if (cos <= 0) break;
    // The bisector settles the next segment, unless the foot is at this one's far end.
    const gone = step === 1 ? get(lengths, s) * cos : sign > 0 ? advance(s + 1, k, k) : advance(k + 1, s, k);
    leadsAway = min(leadsAway, gone / (sqrt(1 - cos * cos) + slack));
    best = max(best, min(leadsAway, get(beyond, step)));
  }
  return best;
}

export function findSafeRadii(): void {
  directions = allocateVectors(count);
  middles = allocateVectors(count);
  lengths = allocate(count);
  beyond = allocate(count + 1);
  safeSquares = allocate(count);
  for (let k = 0; k < count; k++) {
    const a = vector(vertices, k);
    const length = sqrt(apart(a, a + bytes, bytes));
    set(lengths, k, length);
    combine(vector(middles, k), 0.5, a, 0.5, a + bytes, bytes);
    combine(vector(directions, k), -1, a, 1, a + bytes, bytes);
    combine(vector(directions, k), length > 0 ? 1 / length : 0, vector(directions, k), 0, a, bytes);
  }
  for (let s = 0; s < count; s++) {
    // Between the planes, r leans along the segment by at most the sine of half the turn. The rest covers rounding.
    const slack = sqrt((1 - min(cosine(s, wrapped(s - 1)), cosine(s, wrapped(s + 1)))) / 2) + 1e-7;
    const radius = 0.999 * min(oneWay(s, 1, slack), oneWay(s, -1, slack));
    set(safeSquares, s, radius * radius);
  }
}
