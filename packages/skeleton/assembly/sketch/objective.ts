import {
  createDoubles,
  createIntegers,
  Doubles,
  Integers,
  takeInteger,
  takeNumber,
} from "@principal-curves/core/assembly/host";
import { within } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points } from "@principal-curves/core/assembly/points";
import { along, combine, dot, squaredToSegmentPoint } from "@principal-curves/core/assembly/vectors";
import { CANDIDATES } from "./candidates";
import { Pairs } from "./pairs";
import { addressOf, Segment, Segments } from "./segments";

/** A segment is not stored if its intensity is below this fraction of the clutter plus the strongest segment. */
const MIN_CANDIDATE_SHARE: f64 = 0.02;
/** Two projections are distinct only if their geodesic distance on the sketch exceeds this many σ. */
const MIN_GEODESIC_SIGMAS: f64 = 4;
/** It must also exceed this multiple of their Euclidean distance, which excludes the inside of a junction. */
const MIN_DETOUR: f64 = 1.7;
/** Penalties in units of log n: for each segment beyond two at a vertex, and for a free end. */
const JUNCTION_PENALTY: f64 = 0.5;
const END_PENALTY: f64 = 1.5;

/** The penalised log-likelihood of a patch, as a Poisson process: Σ wᵢ·log(intensity at row i) − Σ mass − penalties. */
export class Objective {
  /** Three values per row: its term of the score, the total intensity of its segments, and its ambiguity in [0, 1]. */
  readonly rows: Points;
  /** Penalty of each vertex whose segments are all in the patch. Those vertices are listed first. */
  readonly penalties: Doubles = createDoubles(takeInteger("penalised"));
  private readonly parameterPenalty: f64 = takeNumber("parameterPenalty");
  private readonly ambiguityPenalty: f64 = takeNumber("ambiguityPenalty");
  private readonly logCount: f64 = takeNumber("logCount");
  /** For each row, the pair of highest intensity, and a pair that makes the row ambiguous; −1 if none. */
  private readonly strongest: Integers;
  private readonly rival: Integers;
  private readonly degrees: Integers;
  /** For each penalised vertex, the end (2k or 2k + 1) of its densest segment k. */
  private readonly densest: Integers;
  private readonly doubled: Points;

  constructor(
    private readonly segments: Segments,
    private readonly pairs: Pairs,
  ) {
    this.rows = createPoints(pairs.points.n, 3);
    this.strongest = createIntegers(pairs.points.n);
    this.rival = createIntegers(pairs.points.n);
    this.degrees = createIntegers(takeInteger("penalised"));
    this.densest = createIntegers(takeInteger("penalised"));
    this.doubled = createPoints(1, pairs.points.dim);
  }

  /** The score. The pairs must have been measured since the segments last changed. */
  total(): f64 {
    let total = this.penaliseVertices();
    for (let k = 0; k < this.segments.active; k++) total -= this.segments.all[k].mass + 2 * this.parameterPenalty;
    for (let i = 0; i < this.rows.n; i++) total += this.scoreRow(i);
    return total;
  }

  private toSegment(p: i32, segment: Segment): f64 {
    const beyond = this.pairs.position[p] - within(this.pairs.position[p], 0, segment.length);
    return this.pairs.squared[p] + beyond * beyond;
  }

  /**
   * Row `i`'s term of the score. Its intensity is that of its strongest segment plus those adjacent to it, each times
   * sin² of their angle if that is acute. Parallel segments thus do not add up, and splitting a band gains nothing.
   */
  private scoreRow(i: i32): f64 {
    const pairs = this.pairs;
    const all = this.segments.all;
    const intensity = pairs.intensity;
    const from = pairs.firsts[i];
    const to = pairs.firsts[i + 1];
    let best = from;
    let sum: f64 = 0;
    for (let p = from; p < to; p++) {
      sum += intensity[p];
      best = select<i32>(p, best, intensity[p] > intensity[best]);
    }
    let counted = to > from ? intensity[best] : 0;
    let rival = -1;
    for (let p = from; p < to; p++) {
      if (p === best) continue;
      const segment = all[pairs.segment[best]];
      const other = all[pairs.segment[p]];
      const shared = inline.always(segment.sharedWith(other));
      if (shared >= 0) {
        const cosine = dot(segment.heading, other.heading, this.segments.bytes);
        const acute = ((shared === segment.first) === (shared === other.first)) === cosine > 0;
        counted += intensity[p] * (acute ? 1 - cosine * cosine : 1);
      }
      const near = inline.always(this.toSegment(p, other)) < 9 * inline.always(this.toSegment(best, segment));
      if (near && rival < 0 && this.isRival(i, best, p, shared)) rival = p;
    }
    const ambiguity = rival < 0 ? 0 : (this.rivalWeight(rival, best) * sum) / (sum + pairs.clutter[i]);
    const value = pairs.weights[i] * (Math.log(pairs.clutter[i] + counted) - this.ambiguityPenalty * ambiguity);
    this.strongest[i] = to > from ? best : -1;
    this.rival[i] = rival;
    this.rows.data[3 * i] = value;
    this.rows.data[3 * i + 1] = sum;
    this.rows.data[3 * i + 2] = ambiguity;
    return value;
  }

  /** Weight of a rival in the ambiguity: twice the ratio of peak intensities, capped at 1. */
  private rivalWeight(rival: i32, best: i32): f64 {
    const all = this.segments.all;
    return min(1, (2 * all[this.pairs.segment[rival]].peak) / all[this.pairs.segment[best]].peak);
  }

  /** Whether doubling row `i`'s residual from pair `best` would move its projection to a distinct point on pair `p`. */
  private isRival(i: i32, best: i32, p: i32, shared: i32): bool {
    const pairs = this.pairs;
    const bytes = this.segments.bytes;
    const segment = this.segments.all[pairs.segment[best]];
    const other = this.segments.all[pairs.segment[p]];
    const foot = within(pairs.position[best], 0, segment.length);
    if (foot !== pairs.position[best] && shared >= 0) return false;
    const doubled = addressOf(this.doubled, 0);
    combine(doubled, 2, addressOf(pairs.points, i), -1, segment.start, bytes);
    combine(doubled, 1, doubled, -pairs.position[best], segment.heading, bytes);
    const share = within(along(doubled, other.start, other.end, bytes) / (other.length * other.length), 0, 1);
    if (squaredToSegmentPoint(doubled, other.start, other.end, share, bytes) >= 4 * pairs.squared[best]) return false;
    const geodesic =
      (shared === segment.first ? foot : segment.length - foot) +
      other.length * (shared === other.first ? share : 1 - share);
    if (shared < 0) return true;
    combine(doubled, 1, segment.start, foot, segment.heading, bytes);
    return (
      geodesic * geodesic >
      max(
        MIN_GEODESIC_SIGMAS * MIN_GEODESIC_SIGMAS * segment.variance,
        MIN_DETOUR * MIN_DETOUR * squaredToSegmentPoint(doubled, other.start, other.end, share, bytes),
      )
    );
  }

  private densityOf(segment: Segment): f64 {
    const noise = sqrt(segment.variance);
    return segment.mass / ((segment.length + noise) * noise);
  }

  /**
   * Sets the vertex penalties, and returns minus their sum. A vertex pays the end penalty to the extent that no other
   * segment continues its densest one, so an empty segment cannot hide an end.
   */
  private penaliseVertices(): f64 {
    const all = this.segments.all;
    const continued = this.penalties.fill(0);
    const densest = this.densest.fill(-1);
    const degrees = this.degrees.fill(0);
    for (let end = 0; end < 2 * all.length; end++) {
      const v = end & 1 ? all[end >> 1].last : all[end >> 1].first;
      if (v >= degrees.length) continue;
      degrees[v]++;
      if (densest[v] < 0 || this.densityOf(all[end >> 1]) > this.densityOf(all[densest[v] >> 1])) densest[v] = end;
    }
    for (let end = 0; end < 2 * all.length; end++) {
      const segment = all[end >> 1];
      const v = end & 1 ? segment.last : segment.first;
      if (v >= degrees.length || end === densest[v]) continue;
      const leader = all[densest[v] >> 1];
      const straightness =
        dot(segment.heading, leader.heading, this.segments.bytes) * ((end ^ densest[v]) & 1 ? 1 : -1);
      continued[v] += ((this.densityOf(segment) / this.densityOf(leader)) * (3 + straightness)) / 4;
    }
    let total: f64 = 0;
    for (let v = 0; v < degrees.length; v++) {
      const open = max(0, 1 - continued[v]);
      const shape = JUNCTION_PENALTY * max(0, degrees[v] - 2) + END_PENALTY * open * sqrt(open);
      this.penalties[v] = degrees[v] > 0 ? this.parameterPenalty * (this.segments.q + 1) + this.logCount * shape : 0;
      total -= this.penalties[v];
    }
    return total;
  }

  /**
   * Writes the pairs of each row's candidate segments, padded with −1: first the strongest, the nearest and the rival,
   * then others by decreasing intensity.
   */
  chooseCandidates(chosen: Integers): void {
    const pairs = this.pairs;
    const all = this.segments.all;
    for (let i = 0; i < this.rows.n; i++) {
      const best = this.strongest[i];
      const end = (i + 1) * CANDIDATES;
      let next = i * CANDIDATES;
      for (let k = next; k < end; k++) chosen[k] = -1;
      if (best < 0) continue;
      let nearest = best;
      for (let p = pairs.firsts[i]; p < pairs.firsts[i + 1]; p++) {
        if (this.toSegment(p, all[pairs.segment[p]]) < this.toSegment(nearest, all[pairs.segment[nearest]]))
          nearest = p;
      }
      const rival = this.rival[i];
      chosen[next++] = best;
      if (nearest !== best) chosen[next++] = nearest;
      if (rival >= 0 && rival !== nearest) chosen[next++] = rival;
      const fixed = next;
      const least = MIN_CANDIDATE_SHARE * (pairs.clutter[i] + pairs.intensity[best]);
      for (let p = pairs.firsts[i]; p < pairs.firsts[i + 1]; p++) {
        if (p === best || p === nearest || p === rival || pairs.intensity[p] < least) continue;
        let place = next < end ? next++ : end;
        for (; place > fixed && pairs.intensity[chosen[place - 1]] < pairs.intensity[p]; place--) {
          if (place < end) chosen[place] = chosen[place - 1];
        }
        if (place < end) chosen[place] = p;
      }
    }
  }
}
