import { Curve } from "../curve";
import { allocate, set } from "../memory";

/** A curve laid out for projection. The files of this folder work on bare addresses, for speed. */
export class Polyline {
  /** The number of segments. */
  readonly count: i32;
  readonly closed: bool;
  /** The size of one vector. An odd number of coordinates is padded with a zero. */
  readonly bytes: usize;
  /** `count + 1` vertices, of which a loop's last repeats its first, and their positions. */
  readonly vertices: usize;
  readonly positions: usize;

  constructor(curve: Curve) {
    const given = curve.vertices;
    this.count = curve.segments;
    this.closed = curve.closed;
    this.bytes = (((given.dim + 1) >> 1) as usize) << 4;
    this.positions = changetype<usize>(curve.positions);
    this.vertices = this.createVectors(this.count + 1);
    for (let k = 0; k <= this.count; k++) {
      for (let j = 0; j < given.dim; j++) set(this.vertex(k), j, given.data[(k % given.n) * given.dim + j]);
    }
  }

  /** Allocates `n` vectors of zeros. */
  createVectors(n: i32): usize {
    const vectors = allocate(n * ((this.bytes >> 3) as i32));
    memory.fill(vectors, 0, (n as usize) * this.bytes);
    return vectors;
  }

  /** The address of vector `k` of an array. */
  vector(array: usize, k: i32): usize {
    return array + (k as usize) * this.bytes;
  }

  vertex(k: i32): usize {
    return this.vertices + (k as usize) * this.bytes;
  }

  /** The segment index `k`, wrapped on a loop and clamped at open ends. */
  wrapped(k: i32): i32 {
    const count = this.count;
    if (this.closed) return k < 0 ? k + count : k < count ? k : k - count;
    return max(0, min(count - 1, k));
  }
}
