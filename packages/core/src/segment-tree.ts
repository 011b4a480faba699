import { type Curve, segmentCount } from "./curve.js";
import type { Points } from "./points.js";

/** Covers the rounding in a bound, relative to the squared distances that it is made from. */
const BOUND_SLACK = 1e-13;
/** Squared distances this close, relatively, are a tie. */
const TIE = 2e-15;

/**
 * Finds the nearest point of a polyline, exactly.
 *
 * Each node is a run of consecutive segments, which lies within `radius` of the chord between its end vertices.
 * That bound is tight in any dimension, since the radius of a smooth run falls with the square of its length.
 * The distance to a chord follows from the distances to its ends, so descending one level reads one vertex.
 */
export class SegmentTree {
  /** The segment, the share of it and the squared distance that the last search found. */
  segment = 0;
  share = 0;
  squared = 0;

  private readonly dim: number;
  private readonly count: number;
  /** The vertices; a loop repeats its first at the end. */
  private readonly vertices: Float64Array;
  /** Per node, in heap order: the chord's squared length, half the inverse of that, and the radius. */
  private readonly nodes: Float64Array;
  /** Runs set aside: node, first and last vertex. */
  private readonly pending = new Int32Array(3 * 32);
  /** For those runs: the squared distances to their two ends and to their chord. */
  private readonly pendingSquares = new Float64Array(3 * 32);

  constructor(curve: Curve) {
    const { data, dim } = curve.vertices;
    this.dim = dim;
    this.count = Math.max(1, segmentCount(curve));
    this.vertices = new Float64Array((this.count + 1) * dim);
    this.vertices.set(data.subarray(0, dim), this.count * dim);
    this.vertices.set(data);
    this.nodes = new Float64Array(3 * 4 * this.count);
    this.build(1, 0, this.count);
  }

  private build(node: number, first: number, last: number): void {
    const chord = this.toVertex(this.vertices, first * this.dim, last);
    const halfInverse = chord > 0 ? 0.5 / chord : 0;
    let farthest = 0;
    for (let k = first + 1; k < last; k++) {
      const share = this.shareOf(this.vertices, k * this.dim, first, last, halfInverse);
      farthest = Math.max(farthest, this.toFoot(this.vertices, k * this.dim, first, last, share));
    }
    this.nodes[3 * node] = chord;
    this.nodes[3 * node + 1] = halfInverse;
    this.nodes[3 * node + 2] = Math.sqrt(farthest);
    if (last - first < 2) return;
    const middle = (first + last) >> 1;
    this.build(2 * node, first, middle);
    this.build(2 * node + 1, middle, last);
  }

  private toVertex(x: Float64Array, at: number, vertex: number): number {
    const { vertices, dim } = this;
    let squared = 0;
    for (let j = 0, v = vertex * dim; j < dim; j++) {
      const offset = x[at + j] - vertices[v + j];
      squared += offset * offset;
    }
    return squared;
  }

  private shareOf(x: Float64Array, at: number, first: number, last: number, halfInverse: number): number {
    const { vertices, dim } = this;
    let along = 0;
    for (let j = 0, a = first * dim, b = last * dim; j < dim; j++) {
      along += (x[at + j] - vertices[a + j]) * (vertices[b + j] - vertices[a + j]);
    }
    const share = 2 * along * halfInverse;
    return Math.max(0, Math.min(1, share));
  }

  private toFoot(x: Float64Array, at: number, first: number, last: number, share: number): number {
    const { vertices, dim } = this;
    let squared = 0;
    for (let j = 0, a = first * dim, b = last * dim; j < dim; j++) {
      const offset = x[at + j] - vertices[a + j] - share * (vertices[b + j] - vertices[a + j]);
      squared += offset * offset;
    }
    return squared;
  }

  /**
   * Looks for the foot of row `i` no farther than the root of `limit`, and says whether there is one.
   * On a tie the later segment wins.
   */
  search(points: Points, i: number, limit: number = Infinity): boolean {
    const { nodes, pending, pendingSquares } = this;
    const x = points.data;
    const at = i * this.dim;
    let best = limit;
    let reach = Math.sqrt(limit);
    let found = -1;
    let top = 0;
    let node = 1;
    let first = 0;
    let last = this.count;
    let toFirst = this.toVertex(x, at, first);
    let toLast = this.toVertex(x, at, last);
    let bound = toChord(nodes, 1, toFirst, toLast);
    for (;;) {
      const range = reach + nodes[3 * node + 2];
      if (bound <= range * range) {
        if (last - first > 1) {
          const middle = (first + last) >> 1;
          const toMiddle = this.toVertex(x, at, middle);
          const left = toChord(nodes, 2 * node, toFirst, toMiddle);
          const right = toChord(nodes, 2 * node + 1, toMiddle, toLast);
          if (left < right) {
            pending[top] = 2 * node + 1;
            pending[top + 1] = middle;
            pending[top + 2] = last;
            pendingSquares[top] = toMiddle;
            pendingSquares[top + 1] = toLast;
            pendingSquares[top + 2] = right;
            node = 2 * node;
            last = middle;
            toLast = toMiddle;
            bound = left;
          } else {
            pending[top] = 2 * node;
            pending[top + 1] = first;
            pending[top + 2] = middle;
            pendingSquares[top] = toFirst;
            pendingSquares[top + 1] = toMiddle;
            pendingSquares[top + 2] = left;
            node = 2 * node + 1;
            first = middle;
            toFirst = toMiddle;
            bound = right;
          }
          top += 3;
          continue;
        }
        const share = this.shareOf(x, at, first, last, nodes[3 * node + 1]);
        const squared = this.toFoot(x, at, first, last, share);
        if (first > found ? squared <= best * (1 + TIE) : squared < best * (1 - TIE)) {
          best = squared;
          reach = Math.sqrt(squared);
          found = first;
          this.share = share;
        }
      }
      if (top === 0) break;
      top -= 3;
      node = pending[top];
      first = pending[top + 1];
      last = pending[top + 2];
      toFirst = pendingSquares[top];
      toLast = pendingSquares[top + 1];
      bound = pendingSquares[top + 2];
    }
    this.segment = found;
    this.squared = best;
    return found >= 0;
  }
}

/** A lower bound on the squared distance to a node's chord, from the squared distances to its ends. */
function toChord(nodes: Float64Array, node: number, toFirst: number, toLast: number): number {
  const chord = nodes[3 * node];
  const twiceAlong = toFirst - toLast + chord;
  // Clamps to [0, 2·chord] without a branch, which the processor could not predict.
  const clamped = 0.5 * (Math.abs(twiceAlong) - Math.abs(twiceAlong - 2 * chord)) + chord;
  const share = clamped * nodes[3 * node + 1];
  return (
    toFirst - share * (twiceAlong - share * chord) - BOUND_SLACK * (toFirst + toLast + share * Math.abs(twiceAlong))
  );
}
