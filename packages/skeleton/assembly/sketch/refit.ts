import { createDoubles, Doubles, takeInteger, takeNumber } from "@principal-curves/core/assembly/host";
import { within } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points } from "@principal-curves/core/assembly/points";
import { combine, dot } from "@principal-curves/core/assembly/vectors";
import { Pairs } from "./pairs";
import { addressOf, Segments, TAILS } from "./segments";

/** A pair with under this share of its row is not measured again until the next scoring. */
const SLIGHT: f64 = 1e-3;
/** The usual variance counts as this many rows towards that of each segment. */
const PRIOR_ROWS: f64 = 2;
/** A segment's noise is at least this share of the spacing of its rows, or it would thread a few of them exactly. */
const LEAST_NOISE: f64 = 0.1;

function addOffset(sum: usize, weight: f64, x: usize, origin: usize, bytes: usize): void {
  for (let j: usize = 0; j < bytes; j += 16) {
    const offset = f64x2.sub(v128.load(x + j), v128.load(origin + j));
    v128.store(sum + j, f64x2.add(v128.load(sum + j), f64x2.mul(f64x2.splat(weight), offset)));
  }
}

/** Rounds of EM for the loose segments and the free vertices. */
export class Refit {
  /** The first so many vertices may move. */
  private readonly free: i32 = takeInteger("free");
  private readonly usualVariance: f64 = takeNumber("usualVariance");
  private readonly leastVariance: f64 = takeNumber("leastVariance");
  /** For each segment: its share of the rows, their pull, and their squared distances by that pull. */
  private readonly sums: Points;
  /** For each end of a segment: the gradient of the likelihood, and its curvature across and along the segment. */
  private readonly forces: Points;
  private readonly outwards: Doubles;
  private readonly across: Doubles;
  private readonly lengthwise: Doubles;
  /** For each free vertex: the vectors and numbers of the conjugate gradients. */
  private readonly residual: Points;
  private readonly direction: Points;
  private readonly image: Points;
  private readonly step: Points;
  private readonly reach: Doubles;

  constructor(
    private readonly segments: Segments,
    private readonly pairs: Pairs,
  ) {
    const dim = segments.vertices.dim;
    const free = takeInteger("free");
    this.sums = createPoints(segments.loose, 3);
    this.forces = createPoints(2 * segments.loose, dim);
    this.outwards = createDoubles(2 * segments.loose);
    this.across = createDoubles(2 * segments.loose);
    this.lengthwise = createDoubles(2 * segments.loose);
    this.residual = createPoints(free, dim);
    this.direction = createPoints(free, dim);
    this.image = createPoints(free, dim);
    this.step = createPoints(free, dim);
    this.reach = createDoubles(free);
  }

  /** One round. Unless the pairs are `fresh`, it first measures those that matter. */
  round(fresh: bool): void {
    this.gather(fresh);
    this.moveVertices();
    const segments = this.segments;
    const sums = this.sums.data;
    for (let k = 0; k < segments.loose; k++) {
      const segment = segments.all[k];
      segment.mass = max(1e-3, sums[3 * k]);
      const variance =
        (sums[3 * k + 2] / segments.q + PRIOR_ROWS * this.usualVariance) / (sums[3 * k + 1] + PRIOR_ROWS);
      const least = (LEAST_NOISE * segment.length) / (segment.mass + PRIOR_ROWS);
      segment.variance = max(variance, max(this.leastVariance, (least * least) / segments.q));
      segments.measure(segment);
    }
  }

  private gather(fresh: bool): void {
    const pairs = this.pairs;
    const all = this.segments.all;
    const loose = this.segments.loose;
    const bytes = this.segments.bytes;
    const intensity = pairs.intensity;
    const freedom = TAILS + this.segments.q;
    const sums = this.sums.data.fill(0);
    const outwards = this.outwards.fill(0);
    const across = this.across.fill(0);
    const forces = changetype<usize>(this.forces.data.fill(0));
    for (let i = 0; i < pairs.points.n; i++) {
      const x = addressOf(pairs.points, i);
      const from = pairs.firsts[i];
      const to = pairs.firsts[i + 1];
      let total = pairs.clutter[i];
      for (let p = from; p < to; p++) total += intensity[p];
      const slight = SLIGHT * total;
      for (let p = from; !fresh && p < to; p++) {
        const before = intensity[p];
        const segment = all[pairs.segment[p]];
        if (before > slight && pairs.segment[p] < loose) total += inline.always(pairs.measure(p, x, segment)) - before;
      }
      const perIntensity = pairs.weights[i] / max(total, pairs.clutter[i]);
      for (let p = from; p < to; p++) {
        const k = pairs.segment[p];
        if (intensity[p] <= slight || k >= loose) continue;
        const segment = all[k];
        const share = intensity[p] * perIntensity;
        const pull = (share * freedom) / (TAILS + TAILS * pairs.squared[p] * segment.sharpness);
        const b = within(pairs.position[p] / segment.length, 0, 1);
        const start = segment.start;
        sums[3 * k] += share;
        sums[3 * k + 1] += pull;
        sums[3 * k + 2] += pull * pairs.squared[p];
        outwards[2 * k] += share * pairs.toStart[p];
        outwards[2 * k + 1] += share * pairs.toEnd[p];
        across[2 * k] += pull * (1 - b) * (1 - b);
        across[2 * k + 1] += pull * b * b;
        inline.always(addOffset(forces + ((2 * k) as usize) * bytes, pull * (1 - b), x, start, bytes));
        inline.always(addOffset(forces + ((2 * k + 1) as usize) * bytes, pull * b, x, start, bytes));
      }
    }
  }

  /** Sums the gradient at each free vertex, and sets the curvatures. */
  private sumForces(): void {
    const segments = this.segments;
    const bytes = segments.bytes;
    this.residual.data.fill(0);
    this.reach.fill(Infinity);
    for (let end = 0; end < 2 * segments.loose; end++) {
      const segment = segments.all[end >> 1];
      const v = end & 1 ? segment.last : segment.first;
      if (v >= this.free) continue;
      const noise = sqrt(segment.variance);
      const mass = this.sums.data[3 * (end >> 1)];
      const force = addressOf(this.forces, end);
      const outwards = this.outwards[end] - mass / segment.length;
      const along = (end & 1 ? outwards : -outwards) - dot(force, segment.heading, bytes) / segment.variance;
      combine(force, 1 / segment.variance, force, along, segment.heading, bytes);
      combine(addressOf(this.residual, v), 1, addressOf(this.residual, v), 1, force, bytes);
      // A little curvature in every direction keeps a vertex with few rows from flying off.
      this.across[end] = (this.across[end] + 0.3) / segment.variance;
      this.lengthwise[end] = (mass + 0.3) / (1.2 * noise * (segment.length + noise));
      this.reach[v] = min(this.reach[v], 0.4 * segment.length + 0.6 * noise);
    }
  }

  /** Writes to `image` the product of each vertex's curvature and its `direction`. */
  private multiply(): void {
    const segments = this.segments;
    const bytes = segments.bytes;
    this.image.data.fill(0);
    for (let end = 0; end < 2 * segments.loose; end++) {
      const segment = segments.all[end >> 1];
      const v = end & 1 ? segment.last : segment.first;
      if (v >= this.free) continue;
      const image = addressOf(this.image, v);
      const direction = addressOf(this.direction, v);
      const along = (this.lengthwise[end] - this.across[end]) * dot(direction, segment.heading, bytes);
      combine(image, 1, image, this.across[end], direction, bytes);
      combine(image, 1, image, along, segment.heading, bytes);
    }
  }

  /** A Newton step for each free vertex by itself. Its curvature has few distinct eigenvalues, so conjugate gradients end soon. */
  private moveVertices(): void {
    const bytes = this.segments.bytes;
    this.sumForces();
    this.step.data.fill(0);
    memory.copy(
      changetype<usize>(this.direction.data),
      changetype<usize>(this.residual.data),
      (this.free as usize) * bytes,
    );
    for (let turn = 0; turn < min(3, this.segments.q + 1); turn++) {
      this.multiply();
      for (let v = 0; v < this.free; v++) {
        const residual = addressOf(this.residual, v);
        const direction = addressOf(this.direction, v);
        const image = addressOf(this.image, v);
        const before = dot(residual, residual, bytes);
        const size = before / dot(direction, image, bytes);
        if (!(size > 0 && size < Infinity)) continue;
        combine(addressOf(this.step, v), 1, addressOf(this.step, v), size, direction, bytes);
        combine(residual, 1, residual, -size, image, bytes);
        combine(direction, 1, residual, dot(residual, residual, bytes) / before, direction, bytes);
      }
    }
    for (let v = 0; v < this.free; v++) {
      const step = addressOf(this.step, v);
      const vertex = addressOf(this.segments.vertices, v);
      combine(vertex, 1, vertex, min(1, this.reach[v] / sqrt(dot(step, step, bytes))), step, bytes);
    }
  }
}
