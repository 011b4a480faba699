// The segments of a patch, as passed by `src/sketch/patch.ts`. Vectors are padded to an even length for SIMD.
import {
  createDoubles,
  Doubles,
  Integers,
  takeDoubles,
  takeInteger,
  takeIntegers,
} from "@principal-curves/core/assembly/host";
import { at } from "@principal-curves/core/assembly/memory";
import { Points, takePoints } from "@principal-curves/core/assembly/points";
import { apart, combine } from "@principal-curves/core/assembly/vectors";
import { logPeakOf } from "../student";

/** Degrees of freedom ν of the Student-t noise. `studentCdf` and `Segment.across` assume ν = 6. */
export const NU: f64 = 6;

/** A segment's intensity is truncated this many σ beyond each end. */
const SUPPORT_SIGMAS: f64 = 6;

export function addressOf(points: Points, row: i32): usize {
  return at(changetype<usize>(points.data), row * points.dim);
}

/** The distribution function F(t) of Student's t with ν = 6 and scale σ, in terms of x = t / √(6σ² + t²). */
export function studentCdf(x: f64): f64 {
  return (1 + x) * (1 + x) * (1 + x) * (0.5 + x * (0.1875 * x - 0.5625));
}

/** A mixture component: rows uniform on a line segment, plus Student-t noise. */
export class Segment {
  length: f64 = 0;
  /** νσ² and its reciprocal. */
  spread: f64 = 0;
  inverseSpread: f64 = 0;
  /** Length of its support along its line. */
  span: f64 = 0;
  /** The intensity on the axis, far from the ends. */
  peak: f64 = 0;
  /** The addresses of its ends, and of the unit vector from the first to the last. */
  start: usize = 0;
  end: usize = 0;
  heading: usize = 0;
  first: i32 = 0;
  last: i32 = 0;
  mass: f64 = 0;
  variance: f64 = 0;

  /** Intensity at squared distance d² from the axis, in `q` dimensions: peak·(1 + d²/νσ²)^(−(ν + q)/2). */
  across(squared: f64, q: i32): f64 {
    const base = 1 / (1 + squared * this.inverseSpread);
    let power = base * base * base;
    for (let k = 1; k < q; k += 2) power *= base;
    return this.peak * (q & 1 ? power * sqrt(base) : power);
  }

  /** The vertex that it shares with another, or −1. */
  sharedWith(other: Segment): i32 {
    if (this.first === other.first || this.first === other.last) return this.first;
    return this.last === other.first || this.last === other.last ? this.last : -1;
  }
}

export class Segments {
  readonly vertices: Points = takePoints("vertices");
  /** Dimension of the space normal to a segment. */
  readonly q: i32 = takeInteger("q");
  /** Number of segments that are refitted. They are listed first. */
  readonly active: i32 = takeInteger("active");
  readonly all: StaticArray<Segment>;
  readonly bytes: usize = (takePoints("vertices").dim as usize) << 3;
  private readonly peak: f64 = Math.exp(logPeakOf(takeInteger("q"), NU));

  constructor() {
    const ends: Integers = takeIntegers("ends");
    const mass: Doubles = takeDoubles("mass");
    const variance: Doubles = takeDoubles("variance");
    this.all = new StaticArray<Segment>(mass.length);
    const headings = new Points(createDoubles(mass.length * this.vertices.dim), this.vertices.dim);
    for (let k = 0; k < mass.length; k++) {
      const segment = new Segment();
      segment.first = ends[2 * k];
      segment.last = ends[2 * k + 1];
      segment.start = addressOf(this.vertices, segment.first);
      segment.end = addressOf(this.vertices, segment.last);
      segment.heading = addressOf(headings, k);
      segment.mass = mass[k];
      segment.variance = variance[k];
      this.all[k] = segment;
      this.measure(segment);
    }
  }

  /** Recomputes a segment's derived fields from its ends, mass and variance. */
  measure(segment: Segment): void {
    const noise = sqrt(segment.variance);
    segment.length = max(0.01 * noise, sqrt(apart(segment.start, segment.end, this.bytes)));
    combine(segment.heading, 1 / segment.length, segment.end, -1 / segment.length, segment.start, this.bytes);
    segment.span = segment.length + 2 * SUPPORT_SIGMAS * noise;
    segment.spread = NU * segment.variance;
    segment.inverseSpread = 1 / segment.spread;
    segment.peak = (this.peak * segment.mass) / segment.length;
    for (let k = 0; k < this.q; k++) segment.peak /= noise;
  }
}
