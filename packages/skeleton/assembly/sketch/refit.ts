import { createDoubles, Doubles, takeInteger, takeNumber } from "@principal-curves/core/assembly/host";
import { within } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points } from "@principal-curves/core/assembly/points";
import { combine, dot } from "@principal-curves/core/assembly/vectors";
import { Pairs } from "./pairs";
import { addressOf, NU, Segments } from "./segments";

/** A pair whose responsibility is below this is skipped until the patch is next scored. */
const MIN_RESPONSIBILITY: f64 = 1e-3;
/** Each segment's variance is shrunk towards the median variance, with the weight of this many rows. */
const PRIOR_ROWS: f64 = 2;
/** Minimum RMS residual of a segment, as a fraction of its row spacing. It prevents interpolating a few rows. */
const MIN_NOISE: f64 = 0.1;

function addOffset(sum: usize, weight: f64, x: usize, origin: usize, bytes: usize): void {
  for (let j: usize = 0; j < bytes; j += 16) {
    const offset = f64x2.sub(v128.load(x + j), v128.load(origin + j));
    v128.store(sum + j, f64x2.add(v128.load(sum + j), f64x2.mul(f64x2.splat(weight), offset)));
  }
}

/** EM iterations for the active segments and the free vertices. */
export class Refit {
  /** Number of vertices that may move. They are listed first. */
  private readonly free: i32 = takeInteger("free");
  private readonly medianVariance: f64 = takeNumber("medianVariance");
  private readonly minVariance: f64 = takeNumber("minVariance");
  /** For each segment: Σ r, Σ r·u and Σ r·u·d², for responsibilities r, Student-t weights u and distances d. */
  private readonly sums: Points;
  /** For each segment end: the gradient of the log-likelihood, and its Hessian across and along the segment. */
  private readonly gradients: Points;
  private readonly outwards: Doubles;
  private readonly across: Doubles;
  private readonly lengthwise: Doubles;
  /** For each free vertex: the state of the conjugate gradient solver, and the maximum length of its step. */
  private readonly residual: Points;
  private readonly direction: Points;
  private readonly image: Points;
  private readonly step: Points;
  private readonly maxStep: Doubles;

  constructor(
    private readonly segments: Segments,
    private readonly pairs: Pairs,
  ) {
    const dim = segments.vertices.dim;
    const free = takeInteger("free");
    this.sums = createPoints(segments.active, 3);
    this.gradients = createPoints(2 * segments.active, dim);
    this.outwards = createDoubles(2 * segments.active);
    this.across = createDoubles(2 * segments.active);
    this.lengthwise = createDoubles(2 * segments.active);
    this.residual = createPoints(free, dim);
    this.direction = createPoints(free, dim);
    this.image = createPoints(free, dim);
    this.step = createPoints(free, dim);
    this.maxStep = createDoubles(free);
  }

  /** One EM iteration. Unless the pairs are `fresh`, it first updates those that are not negligible. */
  round(fresh: bool): void {
    this.expectation(fresh);
    this.moveVertices();
    const segments = this.segments;
    const sums = this.sums.data;
    for (let k = 0; k < segments.active; k++) {
      const segment = segments.all[k];
      segment.mass = max(1e-3, sums[3 * k]);
      const variance =
        (sums[3 * k + 2] / segments.q + PRIOR_ROWS * this.medianVariance) / (sums[3 * k + 1] + PRIOR_ROWS);
      const least = (MIN_NOISE * segment.length) / (segment.mass + PRIOR_ROWS);
      segment.variance = max(variance, max(this.minVariance, (least * least) / segments.q));
      segments.measure(segment);
    }
  }

  private expectation(fresh: bool): void {
    const pairs = this.pairs;
    const all = this.segments.all;
    const active = this.segments.active;
    const bytes = this.segments.bytes;
    const intensity = pairs.intensity;
    const nuPlusQ = NU + this.segments.q;
    const sums = this.sums.data.fill(0);
    const outwards = this.outwards.fill(0);
    const across = this.across.fill(0);
    const gradients = changetype<usize>(this.gradients.data.fill(0));
    for (let i = 0; i < pairs.points.n; i++) {
      const x = addressOf(pairs.points, i);
      const from = pairs.firsts[i];
      const to = pairs.firsts[i + 1];
      let total = pairs.clutter[i];
      for (let p = from; p < to; p++) total += intensity[p];
      const negligible = MIN_RESPONSIBILITY * total;
      for (let p = from; !fresh && p < to; p++) {
        const before = intensity[p];
        const segment = all[pairs.segment[p]];
        if (before > negligible && pairs.segment[p] < active)
          total += inline.always(pairs.measure(p, x, segment)) - before;
      }
      const perIntensity = pairs.weights[i] / max(total, pairs.clutter[i]);
      for (let p = from; p < to; p++) {
        const k = pairs.segment[p];
        if (intensity[p] <= negligible || k >= active) continue;
        const segment = all[k];
        const share = intensity[p] * perIntensity;
        const weight = (share * nuPlusQ) / (NU + NU * pairs.squared[p] * segment.inverseSpread);
        const b = within(pairs.position[p] / segment.length, 0, 1);
        const start = segment.start;
        sums[3 * k] += share;
        sums[3 * k + 1] += weight;
        sums[3 * k + 2] += weight * pairs.squared[p];
        outwards[2 * k] += share * pairs.toStart[p];
        outwards[2 * k + 1] += share * pairs.toEnd[p];
        across[2 * k] += weight * (1 - b) * (1 - b);
        across[2 * k + 1] += weight * b * b;
        inline.always(addOffset(gradients + ((2 * k) as usize) * bytes, weight * (1 - b), x, start, bytes));
        inline.always(addOffset(gradients + ((2 * k + 1) as usize) * bytes, weight * b, x, start, bytes));
      }
    }
  }

  /** Sums the gradient at each free vertex, and sets the approximate Hessians. */
  private sumGradients(): void {
    const segments = this.segments;
    const bytes = segments.bytes;
    this.residual.data.fill(0);
    this.maxStep.fill(Infinity);
    for (let end = 0; end < 2 * segments.active; end++) {
      const segment = segments.all[end >> 1];
      const v = end & 1 ? segment.last : segment.first;
      if (v >= this.free) continue;
      const noise = sqrt(segment.variance);
      const mass = this.sums.data[3 * (end >> 1)];
      const gradient = addressOf(this.gradients, end);
      const outwards = this.outwards[end] - mass / segment.length;
      const along = (end & 1 ? outwards : -outwards) - dot(gradient, segment.heading, bytes) / segment.variance;
      combine(gradient, 1 / segment.variance, gradient, along, segment.heading, bytes);
      combine(addressOf(this.residual, v), 1, addressOf(this.residual, v), 1, gradient, bytes);
      // A small ridge term stabilises a vertex with few rows.
      this.across[end] = (this.across[end] + 0.3) / segment.variance;
      this.lengthwise[end] = (mass + 0.3) / (1.2 * noise * (segment.length + noise));
      this.maxStep[v] = min(this.maxStep[v], 0.4 * segment.length + 0.6 * noise);
    }
  }

  /** Writes to `image` the product of each vertex's Hessian and its `direction`. */
  private multiply(): void {
    const segments = this.segments;
    const bytes = segments.bytes;
    this.image.data.fill(0);
    for (let end = 0; end < 2 * segments.active; end++) {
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

  /** One Newton step per free vertex. Its Hessian has few distinct eigenvalues, so three CG iterations suffice. */
  private moveVertices(): void {
    const bytes = this.segments.bytes;
    this.sumGradients();
    this.step.data.fill(0);
    memory.copy(
      changetype<usize>(this.direction.data),
      changetype<usize>(this.residual.data),
      (this.free as usize) * bytes,
    );
    for (let iteration = 0; iteration < min(3, this.segments.q + 1); iteration++) {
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
      combine(vertex, 1, vertex, min(1, this.maxStep[v] / sqrt(dot(step, step, bytes))), step, bytes);
    }
  }
}
