import { createDoubles, createIntegers, Doubles, Integers, takeDoubles } from "@principal-curves/core/assembly/host";
import { greater, sumOfPair } from "@principal-curves/core/assembly/numbers";
import { Points, takePoints } from "@principal-curves/core/assembly/points";
import { listCandidates } from "./candidates";
import { addressOf, Segment, Segments, studentCdf } from "./segments";

/** The rows of a patch, each paired with the segments that it may belong to. */
export class Pairs {
  readonly points: Points = takePoints("points");
  readonly weights: Doubles = takeDoubles("weights");
  /** The intensity of the clutter at each row. */
  readonly clutter: Doubles = takeDoubles("clutter");
  /** The pairs of row `i` run from `firsts[i]` up to `firsts[i + 1]`. */
  readonly firsts: Integers;
  readonly segment: Integers;
  /** For each pair: position along the segment, squared distance from its line, and its intensity at the row. */
  readonly position: Doubles;
  readonly squared: Doubles;
  readonly intensity: Doubles;
  /** Derivatives of the log-intensity as the start and the end move outwards, at a fixed number of rows per length. */
  readonly toStart: Doubles;
  readonly toEnd: Doubles;

  constructor(private readonly segments: Segments) {
    const n = takeDoubles("weights").length;
    const firsts = createIntegers(n + 1);
    this.segment = listCandidates(takePoints("points"), segments, firsts);
    this.firsts = firsts;
    const count = firsts[n];
    this.position = createDoubles(count);
    this.squared = createDoubles(count);
    this.intensity = createDoubles(count);
    this.toStart = createDoubles(count);
    this.toEnd = createDoubles(count);
  }

  /** Updates pair `p`, whose row is at address `x`. Returns its intensity: F(t) − F(t − length) times `across`. */
  measure(p: i32, x: usize, segment: Segment): f64 {
    const bytes = this.segments.bytes;
    const q = this.segments.q;
    let lengthwise = f64x2.splat(0);
    let squares = f64x2.splat(0);
    for (let j: usize = 0; j < bytes; j += 16) {
      const offset = f64x2.sub(v128.load(x + j), v128.load(segment.start + j));
      lengthwise = f64x2.add(lengthwise, f64x2.mul(offset, v128.load(segment.heading + j)));
      squares = f64x2.add(squares, f64x2.mul(offset, offset));
    }
    const t = inline.always(sumOfPair(lengthwise));
    const squared = inline.always(greater(0, inline.always(sumOfPair(squares)) - t * t));
    this.position[p] = t;
    this.squared[p] = squared;
    this.intensity[p] = 0;
    if (abs(2 * t - segment.length) > segment.span) return 0;
    // One lane is for the start, and the other for the end.
    const inside = f64x2(t, segment.length - t);
    const scales = f64x2.div(
      f64x2.splat(1),
      f64x2.sqrt(f64x2.add(f64x2.splat(segment.spread), f64x2.mul(inside, inside))),
    );
    const sines = f64x2.mul(inside, scales);
    const fromStart = f64x2.extract_lane(sines, 0);
    const fromEnd = f64x2.extract_lane(sines, 1);
    const nearer = fromStart < fromEnd;
    const window =
      1e-30 +
      inline.always(
        greater(
          0,
          inline.always(studentCdf(select<f64>(fromStart, fromEnd, nearer))) -
            inline.always(studentCdf(-select<f64>(fromEnd, fromStart, nearer))),
        ),
      );
    const cosines = f64x2.sub(f64x2.splat(1), f64x2.mul(sines, sines));
    const slopes = f64x2.mul(
      f64x2.mul(f64x2.mul(cosines, cosines), f64x2.mul(cosines, scales)),
      f64x2.splat(0.9375 / window),
    );
    const intensity = window * inline.always(segment.across(squared, q));
    this.intensity[p] = intensity;
    this.toStart[p] = f64x2.extract_lane(slopes, 0);
    this.toEnd[p] = f64x2.extract_lane(slopes, 1);
    return intensity;
  }

  /** Measures the pairs of the first `count` segments. */
  measureAll(count: i32): void {
    const all = this.segments.all;
    for (let i = 0; i < this.points.n; i++) {
      const x = addressOf(this.points, i);
      for (let p = this.firsts[i], end = this.firsts[i + 1]; p < end; p++) {
        const segment = all[this.segment[p]];
        if (this.segment[p] < count) inline.always(this.measure(p, x, segment));
      }
    }
  }
}
