// A sketch is straight segments between vertices. Its lengths are in units of the cloud's radius.

/** The mass of a segment that only spans a gap. */
export const NO_ROWS = 1e-3;

export class Vertex {
  segments: Segment[] = [];
  /** What it cost when it was last scored. */
  price = 0;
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

/** Rows that lie evenly along a straight line, and are moved off it by noise. */
export class Segment {
  /** The rows that remember it, and perhaps some that have since forgotten it. */
  rows: number[] = [];
  alive = true;
  /** Whether moves have been tried on it since its surroundings last changed. */
  tried = false;
  /** Its index in the patch that is being gathered, or −1. */
  slot = -1;

  constructor(
    readonly id: number,
    readonly ends: readonly [Vertex, Vertex],
    /** The number of its rows. */
    public mass: number,
    public variance: number,
  ) {}

  get length(): number {
    return distance(this.ends[0].at, this.ends[1].at);
  }

  get noise(): number {
    return Math.sqrt(this.variance);
  }

  /** The finest detail that its rows can show: their noise or, if that is more, their spacing. */
  get grain(): number {
    return Math.max(this.noise, this.length / (this.mass + 1));
  }

  /** Its rows to a unit of length. */
  get rate(): number {
    return this.mass / (this.length + this.noise);
  }

  otherEnd(vertex: Vertex): Vertex {
    return this.ends[Number(this.ends[0] === vertex)];
  }

  /** The point at a share of the way from its first end to its last. */
  pointAt(share: number): number[] {
    return between(this.ends[0].at, this.ends[1].at, share);
  }

  /** The share of the way at which it is nearest to a point. */
  shareOf(point: ArrayLike<number>): number {
    const [from, to] = [this.ends[0].at, this.ends[1].at];
    let [along, squared] = [0, Number.MIN_VALUE];
    for (let j = 0; j < from.length; j++) {
      along += (point[j] - from[j]) * (to[j] - from[j]);
      squared += (to[j] - from[j]) ** 2;
    }
    return Math.max(0, Math.min(1, along / squared));
  }

  squaredDistance(point: ArrayLike<number>): number {
    const share = this.shareOf(point);
    const [from, to] = [this.ends[0].at, this.ends[1].at];
    let squared = 0;
    for (let j = 0; j < from.length; j++) squared += (point[j] - from[j] - share * (to[j] - from[j])) ** 2;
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

/** The cosine of the angle between the ways from `a` to `b` and from `c` to `d`. */
export function cosine(a: number[], b: number[], c: number[], d: number[]): number {
  const product = a.reduce((total, x, j) => total + (b[j] - x) * (d[j] - c[j]), 0);
  return Math.max(-1, Math.min(1, product / (distance(a, b) * distance(c, d) || 1)));
}
