// Finds the nearest point of the polyline, exactly.
//
// Each node is a run of consecutive segments, which lies within some radius of the chord between its end vertices.
// That bound is tight in any dimension, since the radius of a smooth run falls with the square of its length.
// The distance to a chord follows from the distances to its ends, so descending one level reads one vertex.
import { allocate, at, get, getInteger, set, setInteger } from "./memory";
import { bytes, count, vector, vertices } from "./polyline";
import { along, apart, clamp, toFoot } from "./vectors";

/** Covers the rounding in a bound, relative to the squared distances that it is made from. */
const BOUND_SLACK: f64 = 1e-13;
/** Squared distances this close, relatively, are a tie. */
const TIE: f64 = 2e-15;

/** What the last search found. */
export let segment: i32 = 0;
export let share: f64 = 0;
export let squared: f64 = 0;

/** Per node, in heap order: the chord's squared length, half the inverse of that, and the radius. */
let nodes: usize = 0;
/** Per segment: the inverse of its squared length. */
let inverses: usize = 0;
/** Per run set aside, in six doubles' room: the squares to its ends and chord, then its node and end vertices. */
let pending: usize = 0;

export function buildTree(): void {
  nodes = allocate(3 * 4 * count);
  inverses = allocate(count);
  pending = allocate(6 * 32);
  build(1, 0, count);
}

function build(node: i32, first: i32, last: i32): void {
  const a = vector(vertices, first);
  const b = vector(vertices, last);
  const chord = apart(a, b, bytes);
  const inverse = chord > 0 ? 1 / chord : 0;
  let farthest: f64 = 0;
  for (let k = first + 1; k < last; k++) {
    const x = vector(vertices, k);
    farthest = max(farthest, toFoot(x, a, b, clamp(along(x, a, b, bytes) * inverse, 1), bytes));
  }
  set(nodes, 3 * node, chord);
  set(nodes, 3 * node + 1, inverse / 2);
  set(nodes, 3 * node + 2, sqrt(farthest));
  set(inverses, first, inverse);
  if (last - first < 2) return;
  build(2 * node, first, (first + last) >> 1);
  build(2 * node + 1, (first + last) >> 1, last);
}

/** Takes segment `k` as the one found for `x`, and returns the squared distance to it. */
export function measure(x: usize, k: i32): f64 {
  const a = vector(vertices, k);
  segment = k;
  share = inline.always(clamp(inline.always(along(x, a, a + bytes, bytes)) * get(inverses, k), 1));
  squared = inline.always(toFoot(x, a, a + bytes, share, bytes));
  return squared;
}

/** A lower bound on the squared distance to a node's chord, from the squared distances to its ends. */
function toChord(node: i32, toFirst: f64, toLast: f64): f64 {
  const chord = get(nodes, 3 * node);
  const twiceAlong = toFirst - toLast + chord;
  const part = inline.always(clamp(twiceAlong * get(nodes, 3 * node + 1), 1));
  return toFirst - part * (twiceAlong - part * chord) - BOUND_SLACK * (toFirst + toLast + chord);
}

function setAside(run: usize, node: i32, first: i32, last: i32, toFirst: f64, toLast: f64, bound: f64): void {
  set(run, 0, toFirst);
  set(run, 1, toLast);
  set(run, 2, bound);
  setInteger(run, 6, node);
  setInteger(run, 7, first);
  setInteger(run, 8, last);
}

/** Finds the foot of `x`. On a tie the later segment wins. */
export function search(x: usize): void {
  let best: f64 = Infinity;
  let reach: f64 = Infinity;
  let found = -1;
  let run = pending;
  let node = 1;
  let first = 0;
  let last = count;
  let toFirst = inline.always(apart(x, vertices, bytes));
  let toLast = inline.always(apart(x, vector(vertices, last), bytes));
  let bound: f64 = 0;
  while (true) {
    const range = reach + get(nodes, 3 * node + 2);
    if (bound <= range * range) {
      if (last - first > 1) {
        const middle = (first + last) >> 1;
        const toMiddle = inline.always(apart(x, vector(vertices, middle), bytes));
        const left = inline.always(toChord(2 * node, toFirst, toMiddle));
        const right = inline.always(toChord(2 * node + 1, toMiddle, toLast));
        if (left < right) {
          inline.always(setAside(run, 2 * node + 1, middle, last, toMiddle, toLast, right));
          node = 2 * node;
          last = middle;
          toLast = toMiddle;
          bound = left;
        } else {
          inline.always(setAside(run, 2 * node, first, middle, toFirst, toMiddle, left));
          node = 2 * node + 1;
          first = middle;
          toFirst = toMiddle;
          bound = right;
        }
        run = at(run, 6);
        continue;
      }
      inline.always(measure(x, first));
      if (first > found ? squared <= best * (1 + TIE) : squared < best * (1 - TIE)) {
        best = squared;
        reach = sqrt(squared);
        found = first;
      }
    }
    if (run === pending) break;
    run = at(run, -6);
    toFirst = get(run, 0);
    toLast = get(run, 1);
    bound = get(run, 2);
    node = getInteger(run, 6);
    first = getInteger(run, 7);
    last = getInteger(run, 8);
  }
  // Only a point that is not finite has no foot.
  if (found !== segment) measure(x, max(0, found));
}
