// Finds the nearest point of the polyline, exactly.
//
// Each node is a run of consecutive segments, which lies within some radius of the chord between its end vertices.
// That bound is tight in any dimension, since the radius of a smooth run falls with the square of its length.
// The distance to a chord follows from the distances to its ends, so descending one level reads one vertex.

import { allocate, at, get, getInteger, set, setInteger } from "../memory";
import { within } from "../numbers";
import { along, apart, squaredToSegmentPoint } from "../vectors";
import { Polyline } from "./polyline";

/** Covers the rounding in a bound, relative to the squared distances that it is made from. */
const BOUND_SLACK: f64 = 1e-13;
/** Squared distances this close, relatively, are a tie. */
const TIE: f64 = 2e-15;

function pushNode(run: usize, node: i32, first: i32, last: i32, toFirst: f64, toLast: f64, bound: f64): void {
  set(run, 0, toFirst);
  set(run, 1, toLast);
  set(run, 2, bound);
  setInteger(run, 6, node);
  setInteger(run, 7, first);
  setInteger(run, 8, last);
}

export class SegmentTree {
  /** Per node, in heap order: the chord's squared length, half the inverse of that, and the radius. */
  private readonly nodes: usize;
  /** Per segment: the inverse of its squared length. */
  private readonly inverses: usize;
  /**
   * With `owners`, per node: the least and greatest of the first two coordinates. A run through several curves is far
   * from its chord, so this box bounds it better.
   */
  private readonly boxes: usize;
  /** The search stack, six doubles per entry: squared distances to the ends and chord, then node and end vertices. */
  private readonly pending: usize = allocate(6 * 32);

  /** `owners`, unless 0, is the address of an integer per segment, which is negative if the segment is ignored. */
  constructor(
    private readonly line: Polyline,
    private readonly owners: usize = 0,
  ) {
    this.nodes = allocate(3 * 4 * line.count);
    this.inverses = allocate(line.count);
    this.boxes = owners ? allocate(4 * 4 * line.count) : 0;
    this.build(1, 0, line.count);
  }

  private build(node: i32, first: i32, last: i32): void {
    const line = this.line;
    const bytes = line.bytes;
    const a = line.vertex(first);
    const b = line.vertex(last);
    const chord = apart(a, b, bytes);
    const inverse = chord > 0 ? 1 / chord : 0;
    let farthest: f64 = 0;
    for (let k = first + 1; k < last; k++) {
      const x = line.vertex(k);
      farthest = max(farthest, squaredToSegmentPoint(x, a, b, within(along(x, a, b, bytes) * inverse, 0, 1), bytes));
    }
    set(this.nodes, 3 * node, chord);
    set(this.nodes, 3 * node + 1, inverse / 2);
    set(this.nodes, 3 * node + 2, sqrt(farthest));
    set(this.inverses, first, inverse);
    for (let j = 0; this.boxes && j < 2; j++) {
      let low: f64 = Infinity;
      let high: f64 = -Infinity;
      for (let k = first; k <= last; k++) {
        low = min(low, get(line.vertex(k), j));
        high = max(high, get(line.vertex(k), j));
      }
      set(this.boxes, 4 * node + 2 * j, low);
      set(this.boxes, 4 * node + 2 * j + 1, high);
    }
    if (last - first < 2) return;
    this.build(2 * node, first, (first + last) >> 1);
    this.build(2 * node + 1, (first + last) >> 1, last);
  }

  /** The fraction along segment `k` of the projection of `x`. */
  private shareOf(x: usize, k: i32, size: usize): f64 {
    const vertices = this.line.vertices;
    const a = vertices + (k as usize) * size;
    const share = inline.always(along(x, a, a + size, size)) * get(this.inverses, k);
    return inline.always(within(share, 0, 1));
  }

  /** Stores that fraction and the squared distance to the segment, and returns the latter. */
  measure(x: usize, k: i32, shareAt: usize, squaredAt: usize, size: usize): f64 {
    const vertices = this.line.vertices;
    const a = vertices + (k as usize) * size;
    const share = inline.always(this.shareOf(x, k, size));
    const squared = inline.always(squaredToSegmentPoint(x, a, a + size, share, size));
    store<f64>(shareAt, share);
    store<f64>(squaredAt, squared);
    return squared;
  }

  /** A lower bound on the squared distance to a node's chord, from the squared distances to its ends. */
  private toChord(node: i32, toFirst: f64, toLast: f64): f64 {
    const chord = get(this.nodes, 3 * node);
    const twiceAlong = toFirst - toLast + chord;
    const share = twiceAlong * get(this.nodes, 3 * node + 1);
    const part = inline.always(within(share, 0, 1));
    return toFirst - part * (twiceAlong - part * chord) - BOUND_SLACK * (toFirst + toLast + chord);
  }

  /** Whether `x` is farther than `reach` from a node's box, along either axis. */
  private missesBox(x: usize, node: i32, reach: f64): bool {
    const box = at(this.boxes, 4 * node);
    const margin = reach * (1 + 1e-9);
    return (
      get(box, 0) - get(x, 0) > margin ||
      get(x, 0) - get(box, 1) > margin ||
      get(box, 2) - get(x, 1) > margin ||
      get(x, 1) - get(box, 3) > margin
    );
  }

  private isSearchable(k: i32): bool {
    return !this.owners || getInteger(this.owners, k) >= 0;
  }

  private winsTie(k: i32, other: i32): bool {
    return this.owners && other >= 0 ? get(this.line.positions, k) > get(this.line.positions, other) : k > other;
  }

  /** The segment nearest to `x`, which is known to be within `limit`. On a tie the later along the curve wins. */
  nearestSegment(x: usize, limit: f64 = Infinity): i32 {
    const line = this.line;
    const count = line.count;
    const bytes = line.bytes;
    const vertices = line.vertices;
    let best: f64 = Infinity;
    let reach = limit;
    let found = -1;
    let run = this.pending;
    let node = 1;
    let first = 0;
    let last = count;
    let toFirst = inline.always(apart(x, vertices, bytes));
    let toLast = inline.always(apart(x, line.vertex(last), bytes));
    let bound: f64 = 0;
    while (true) {
      const range = reach + get(this.nodes, 3 * node + 2);
      if (bound <= range * range && !(this.boxes && inline.always(this.missesBox(x, node, reach)))) {
        if (last - first > 1) {
          const middle = (first + last) >> 1;
          const toMiddle = inline.always(apart(x, line.vertex(middle), bytes));
          const left = inline.always(this.toChord(2 * node, toFirst, toMiddle));
          const right = inline.always(this.toChord(2 * node + 1, toMiddle, toLast));
          if (left < right) {
            inline.always(pushNode(run, 2 * node + 1, middle, last, toMiddle, toLast, right));
            node = 2 * node;
            last = middle;
            toLast = toMiddle;
            bound = left;
          } else {
            inline.always(pushNode(run, 2 * node, first, middle, toFirst, toMiddle, left));
            node = 2 * node + 1;
            first = middle;
            toFirst = toMiddle;
            bound = right;
          }
          run = at(run, 6);
          continue;
        }
        const a = line.vertex(first);
        const squared = inline.always(
          squaredToSegmentPoint(x, a, a + bytes, inline.always(this.shareOf(x, first, bytes)), bytes),
        );
        if (
          squared <= best * (1 + TIE) &&
          (squared < best * (1 - TIE) || this.winsTie(first, found)) &&
          this.isSearchable(first)
        ) {
          best = squared;
          reach = min(reach, sqrt(squared));
          found = first;
        }
      }
      if (run === this.pending) break;
      run = at(run, -6);
      toFirst = get(run, 0);
      toLast = get(run, 1);
      bound = get(run, 2);
      node = getInteger(run, 6);
      first = getInteger(run, 7);
      last = getInteger(run, 8);
    }
    // Nothing is found only for a point that is not finite.
    return max(0, found);
  }
}
