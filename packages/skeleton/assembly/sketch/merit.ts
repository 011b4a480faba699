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
import { along, combine, dot, toFoot } from "@principal-curves/core/assembly/vectors";
import { Pairs } from "./pairs";
import { addressOf, Segment, Segments } from "./segments";

/** A row remembers this many segments. */
export const KEPT = 4;
/** It forgets one with under this share of its intensity. */
const FORGOTTEN: f64 = 0.02;
/** Two feet that are within this many standard deviations of each other along the sketch are one place. */
const ONE_PLACE: f64 = 4;
/** So are two for which that way is under this many times their distance, as in the crook of a junction. */
const DETOUR: f64 = 1.7;
/** Prices in units of log n: for each segment past two at a vertex, and for an end. */
const JUNCTION_PRICE: f64 = 0.5;
const END_PRICE: f64 = 1.5;

/** The penalised likelihood of a patch, and its parts. */
export class Merit {
  /** For each row: its part of the merit, the intensity of all its segments, and 1 if it is ambiguous. */
  readonly rows: Points;
  /** For each vertex that has all its segments in the patch. Those come first. */
  readonly prices: Doubles = createDoubles(takeInteger("priced"));
  private readonly parameterPrice: f64 = takeNumber("parameterPrice");
  private readonly ambiguityPrice: f64 = takeNumber("ambiguityPrice");
  private readonly logCount: f64 = takeNumber("logCount");
  /** For each row, the pair that is strongest and one that makes it ambiguous, or −1. */
  private readonly strongest: Integers;
  private readonly rival: Integers;
  private readonly degrees: Integers;
  /** For each priced vertex, the end of the segment that is densest there. */
  private readonly densest: Integers;
  private readonly pushed: Points;

  constructor(
    private readonly segments: Segments,
    private readonly pairs: Pairs,
  ) {
    this.rows = createPoints(pairs.points.n, 3);
    this.strongest = createIntegers(pairs.points.n);
    this.rival = createIntegers(pairs.points.n);
    this.degrees = createIntegers(takeInteger("priced"));
    this.densest = createIntegers(takeInteger("priced"));
    this.pushed = createPoints(1, pairs.points.dim);
  }

  /** The pairs must be freshly measured. */
  total(): f64 {
    let total = this.priceVertices();
    for (let k = 0; k < this.segments.loose; k++) total -= this.segments.all[k].mass + 2 * this.parameterPrice;
    for (let i = 0; i < this.rows.n; i++) total += this.weighRow(i);
    return total;
  }

  private toSegment(p: i32, segment: Segment): f64 {
    const beyond = this.pairs.position[p] - within(this.pairs.position[p], 0, segment.length);
    return this.pairs.squared[p] + beyond * beyond;
  }

  /**
   * A row counts its strongest segment, and those that carry on from it. Segments side by side do not add up, so that
   * nothing is gained by splitting a band.
   */
  private weighRow(i: i32): f64 {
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
      const own = all[pairs.segment[best]];
      const other = all[pairs.segment[p]];
      const shared = inline.always(own.sharedWith(other));
      if (shared >= 0) {
        const cosine = dot(own.heading, other.heading, this.segments.bytes);
        const acute = ((shared === own.first) === (shared === other.first)) === cosine > 0;
        counted += intensity[p] * (acute ? 1 - cosine * cosine : 1);
      }
      const near = inline.always(this.toSegment(p, other)) < 9 * inline.always(this.toSegment(best, own));
      if (near && rival < 0 && this.isRival(i, best, p, shared)) rival = p;
    }
    const ambiguity = rival < 0 ? 0 : (this.claimOf(rival, best) * sum) / (sum + pairs.clutter[i]);
    const value = pairs.weights[i] * (Math.log(pairs.clutter[i] + counted) - this.ambiguityPrice * ambiguity);
    this.strongest[i] = to > from ? best : -1;
    this.rival[i] = rival;
    this.rows.data[3 * i] = value;
    this.rows.data[3 * i + 1] = sum;
    this.rows.data[3 * i + 2] = ambiguity;
    return value;
  }

  /** A rival that is far fainter than the row's own segment has little claim to it. */
  private claimOf(rival: i32, best: i32): f64 {
    const all = this.segments.all;
    return min(1, (2 * all[this.pairs.segment[rival]].peak) / all[this.pairs.segment[best]].peak);
  }

  /** Whether row `i`, at twice its offset from the segment of pair `best`, would be nearer to that of pair `p`, in another place. */
  private isRival(i: i32, best: i32, p: i32, shared: i32): bool {
    const pairs = this.pairs;
    const bytes = this.segments.bytes;
    const own = this.segments.all[pairs.segment[best]];
    const other = this.segments.all[pairs.segment[p]];
    const foot = within(pairs.position[best], 0, own.length);
    if (foot !== pairs.position[best] && shared >= 0) return false;
    const pushed = addressOf(this.pushed, 0);
    combine(pushed, 2, addressOf(pairs.points, i), -1, own.start, bytes);
    combine(pushed, 1, pushed, -pairs.position[best], own.heading, bytes);
    const share = within(along(pushed, other.start, other.end, bytes) / (other.length * other.length), 0, 1);
    if (toFoot(pushed, other.start, other.end, share, bytes) >= 4 * pairs.squared[best]) return false;
    const way =
      (shared === own.first ? foot : own.length - foot) + other.length * (shared === other.first ? share : 1 - share);
    if (shared < 0) return true;
    combine(pushed, 1, own.start, foot, own.heading, bytes);
    return (
      way * way >
      max(ONE_PLACE * ONE_PLACE * own.variance, DETOUR * DETOUR * toFoot(pushed, other.start, other.end, share, bytes))
    );
  }

  private densityOf(segment: Segment): f64 {
    const noise = sqrt(segment.variance);
    return segment.mass / ((segment.length + noise) * noise);
  }

  /**
   * Returns minus the prices of the vertices. One is an end to the extent that no other segments carry on its densest,
   * so that an empty segment cannot hide an end.
   */
  private priceVertices(): f64 {
    const all = this.segments.all;
    const carried = this.prices.fill(0);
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
      carried[v] += ((this.densityOf(segment) / this.densityOf(leader)) * (3 + straightness)) / 4;
    }
    let total: f64 = 0;
    for (let v = 0; v < degrees.length; v++) {
      const open = max(0, 1 - carried[v]);
      const shape = JUNCTION_PRICE * max(0, degrees[v] - 2) + END_PRICE * open * sqrt(open);
      this.prices[v] = degrees[v] > 0 ? this.parameterPrice * (this.segments.q + 1) + this.logCount * shape : 0;
      total -= this.prices[v];
    }
    return total;
  }

  /** For each row: its strongest segment, and then its nearest, a rival and any others that matter, or −1; and their intensities. */
  remember(near: Integers, intensities: Doubles): void {
    const pairs = this.pairs;
    const all = this.segments.all;
    const chosen = createIntegers(KEPT);
    near.fill(-1);
    for (let i = 0; i < this.rows.n; i++) {
      const best = this.strongest[i];
      if (best < 0) continue;
      let nearest = best;
      for (let p = pairs.firsts[i]; p < pairs.firsts[i + 1]; p++) {
        if (this.toSegment(p, all[pairs.segment[p]]) < this.toSegment(nearest, all[pairs.segment[nearest]]))
          nearest = p;
      }
      const rival = this.rival[i];
      let count = 0;
      chosen[count++] = best;
      if (nearest !== best) chosen[count++] = nearest;
      if (rival >= 0 && rival !== nearest) chosen[count++] = rival;
      const fixed = count;
      const least = FORGOTTEN * (pairs.clutter[i] + pairs.intensity[best]);
      for (let p = pairs.firsts[i]; p < pairs.firsts[i + 1]; p++) {
        if (p === best || p === nearest || p === rival || pairs.intensity[p] < least) continue;
        let place = count < KEPT ? count++ : KEPT;
        for (; place > fixed && pairs.intensity[chosen[place - 1]] < pairs.intensity[p]; place--) {
          if (place < KEPT) chosen[place] = chosen[place - 1];
        }
        if (place < KEPT) chosen[place] = p;
      }
      for (let k = 0; k < count; k++) {
        near[i * KEPT + k] = pairs.segment[chosen[k]];
        intensities[i * KEPT + k] = pairs.intensity[chosen[k]];
      }
    }
  }
}
