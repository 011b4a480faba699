// The vertices and segments of a sketch. Lengths are in units of the cloud's radius.

/** The mass of a segment that only spans a gap. */
export const NO_ROWS = 1e-3;

const NONE = /* @__PURE__ */ new Int32Array(0);

export class Vertex {
  segments: Segment[] = [];
  /** Its penalty when it was last scored. */
  penalty = 0;
  /** Its index in the patch that is being gathered, or −1. */
  slot = -1;

  constructor(
    public at: number[],
    /** Whether chains end at it even if it has two segments. */
    public isNode = false,
  ) {}

  /** Whether it lies within a chain. */
  get isInner(): boolean {
    return this.segments.length === 2 && !this.isNode;
  }
}

/** A mixture component: rows uniform on a line segment, plus Student-t noise whose scale σ is `noise`. */
export class Segment {
  /** The rows that have it as a candidate. The list may include some that no longer do. */
  rows: Int32Array = NONE;
  alive = true;
  /** Whether moves have been tried on it since its surroundings last changed. */
  tried = false;
  /** Its index in the patch that is being gathered, or −1. */
  slot = -1;

  constructor(
    readonly id: number,
    readonly ends: readonly [Vertex, Vertex],
    /** Expected number of rows. */
    public mass: number,
    public variance: number,
  ) {}

  get length(): number {
    return distance(this.ends[0].at, this.ends[1].at);
  }

  get noise(): number {
    return Math.sqrt(this.variance);
  }

  /** The smallest length that its rows resolve: the larger of σ and their spacing. */
  get scale(): number {
    return Math.max(this.noise, this.length / (this.mass + 1));
  }

  /** Rows per unit length. */
  get rate(): number {
    return this.mass / (this.length + this.noise);
  }

  otherEnd(vertex: Vertex): Vertex {
    return this.ends[Number(this.ends[0] === vertex)];
  }

  /** The point at a fraction of its length. */
  pointAt(share: number): number[] {
    return between(this.ends[0].at, this.ends[1].at, share);
  }

  /** The projection on it of the point whose coordinates begin at `first`, as a fraction of its length. */
  shareOf(point: ArrayLike<number>, first = 0): number {
    // This is called for every row before it is optimised, when destructuring would take most of its time.
    const from = this.ends[0].at;
    const to = this.ends[1].at;
    let along = 0;
    let squared = Number.MIN_VALUE;
    for (let j = 0; j < from.length; j++) {
      along += (point[first + j] - from[j]) * (to[j] - from[j]);
      squared += (to[j] - from[j]) ** 2;
    }
    return Math.max(0, Math.min(1, along / squared));
  }

  squaredDistance(point: ArrayLike<number>, first = 0): number {
    const share = this.shareOf(point, first);
    const from = this.ends[0].at;
    const to = this.ends[1].at;
    let squared = 0;
    for (let j = 0; j < from.length; j++) squared += (point[first + j] - from[j] - share * (to[j] - from[j])) ** 2;
    return squared;
  }
}

export function distance(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let squared = 0;
  for (let j = 0; j < a.length; j++) squared += (a[j] - b[j]) ** 2;
  return Math.sqrt(squared);
}

export function between(from: number[], to: number[], share: number): number[] {
  return from.map((x, j) => x + share * (to[j] - x));
}

/** Cosine of the angle between the vectors b − a and d − c. */
export function cosine(a: number[], b: number[], c: number[], d: number[]): number {
  const product = a.reduce((total, x, j) => total + (b[j] - x) * (d[j] - c[j]), 0);
  return Math.max(-1, Math.min(1, product / (distance(a, b) * distance(c, d) || 1)));
}
