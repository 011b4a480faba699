import { dot, flatPoints, quantile, sum } from "@principal-curves/core/internal";
import { Field, type SketchRows } from "./field.js";
import { CANDIDATES, PARAMETER_PENALTY, type Probes, settle } from "./patch.js";
import { Segment, Vertex } from "./segment.js";

/** Spacing of probe points along a segment, in RMS residuals. */
const PROBE_SPACING = 4;
/** Ambiguous fraction above which a sketch is taken to tile a sheet. It is doubled in the plane. */
const MAX_AMBIGUITY = 0.13;
/** The rows are a blob if the Gaussian clutter exceeds this proportion, or the effective length in σ is below this. */
const BLOB = { clutter: 0.35, length: 12 };

/**
 * A sketch: a graph of straight segments, fitted as a mixture model with background clutter. It only has to find the
 * topology of the curves. A row is ambiguous if it is nearly as close to a distant part of the graph as to its own.
 */
export class Sketch {
  /** All segments ever added, including removed ones. */
  readonly byId: Segment[] = [];
  /** For each row, the ids of its candidate segments (strongest first, padded with −1) and their intensities. */
  readonly near: Int32Array;
  readonly intensities: Float64Array;
  /** For each row: its term of the score, the total intensity of its segments, and its ambiguity in [0, 1]. */
  readonly rowScores: Float64Array;
  readonly intensity: Float64Array;
  readonly ambiguous: Float64Array;
  /** Mass-weighted median of the segments' variances. */
  medianVariance = 1;
  /** The penalised log-likelihood, as of the last `relax`. */
  score = -Infinity;
  /** `rowsOf` has already visited row i if `marks[i]` equals `mark`. */
  private mark = 0;
  private readonly marks: Int32Array;

  constructor(readonly field: Field) {
    const { n } = field.points;
    this.near = new Int32Array(CANDIDATES * n).fill(-1);
    this.marks = new Int32Array(n);
    this.intensities = new Float64Array(CANDIDATES * n);
    [this.rowScores, this.intensity, this.ambiguous] = [n, n, n].map((size) => new Float64Array(size));
  }

  get segments(): Segment[] {
    return this.byId.filter(({ alive }) => alive);
  }

  get vertices(): Vertex[] {
    return [...new Set(this.segments.flatMap(({ ends }) => ends))];
  }

  /** Total penalty for its parameters. */
  get parameterPenalty(): number {
    return PARAMETER_PENALTY * (2 * this.segments.length + (this.field.q + 1) * this.vertices.length);
  }

  /** Fraction of the inliers that are ambiguous. */
  get ambiguity(): number {
    return dot(this.ambiguous, this.field.weights) / (sum(this.segments.map(({ mass }) => mass)) || 1);
  }

  /** Whether it only tiles a sheet or a blob. */
  get isTiling(): boolean {
    return this.ambiguity > (this.field.q > 1 ? MAX_AMBIGUITY : 2 * MAX_AMBIGUITY);
  }

  /** Whether the rows fill a region, and so have no sketch. */
  get isShapeless(): boolean {
    const { segments } = this;
    // Effective length in σ: (Σ mass)² / Σ mass·rate·σ.
    const effectiveLength =
      sum(segments.map(({ mass }) => mass)) ** 2 / sum(segments.map(({ mass, rate, noise }) => mass * rate * noise));
    return this.isTiling || this.field.shares[1] > BLOB.clutter || effectiveLength < BLOB.length;
  }

  /** Score for comparing sketches. It adds a steep ambiguity penalty, since tiling a sheet gains much likelihood. */
  get comparisonScore(): number {
    const { ambiguity, field } = this;
    return this.score - field.ambiguityPenalty * field.observations * ambiguity * (ambiguity / MAX_AMBIGUITY) ** 4;
  }

  /** Mass-weighted quantile of a statistic of the segments. */
  quantileOf(measure: (segment: Segment) => number, share: number): number {
    const { segments } = this;
    const masses = segments.map(({ mass }) => mass);
    return quantile(segments.map(measure), share, masses);
  }

  /** The rows whose most probable component, the clutter included, is this segment. */
  assignedRows({ rows, id }: Segment): Int32Array {
    return rows.filter(
      (i) => this.near[i * CANDIDATES] === id && this.intensities[i * CANDIDATES] > this.field.clutter[i],
    );
  }

  /** The rows of some segments, each once. */
  rowsOf(segments: readonly Segment[]): number[] {
    const { marks } = this;
    const mark = ++this.mark;
    const found: number[] = [];
    for (const { rows } of segments) {
      for (let k = 0; k < rows.length; k++) {
        if (marks[rows[k]] !== mark) found.push(rows[k]);
        marks[rows[k]] = mark;
      }
    }
    return found;
  }

  /** Log-likelihood that would be lost by removing some segments without refitting. */
  likelihoodGain(segments: readonly Segment[]): number {
    const { near, intensities, intensity, field } = this;
    const ids = segments.map(({ id }) => id);
    let gain = -sum(segments.map(({ mass }) => mass));
    for (const i of this.rowsOf(segments)) {
      let rest = intensity[i];
      for (let k = i * CANDIDATES; k < (i + 1) * CANDIDATES; k++) if (ids.includes(near[k])) rest -= intensities[k];
      gain += field.weights[i] * Math.log((field.clutter[i] + intensity[i]) / (field.clutter[i] + Math.max(0, rest)));
    }
    return gain;
  }

  add(first: Vertex, last: Vertex, mass: number, variance: number): Segment {
    const segment = new Segment(this.byId.length, [first, last], mass, variance);
    this.byId.push(segment);
    this.restore(segment);
    return segment;
  }

  remove(segment: Segment): void {
    segment.alive = false;
    for (const end of segment.ends) end.segments = end.segments.filter((other) => other !== segment);
  }

  restore(segment: Segment): void {
    segment.alive = true;
    for (const end of segment.ends) end.segments = [...end.segments, segment];
  }

  /** A copy, scored on other rows in the same view. */
  among(rows: SketchRows): Sketch {
    const other = new Field(rows, this.field.shares);
    const copy = new Sketch(other);
    const vertices = new Map(this.vertices.map((vertex) => [vertex, new Vertex(vertex.at, vertex.isNode)]));
    for (const { ends, mass, variance } of this.segments) {
      const [first, last] = ends.map((end) => vertices.get(end) as Vertex);
      copy.add(first, last, (mass * other.observations) / this.field.observations, variance);
    }
    copy.relax(0);
    return copy;
  }

  /** Probe points along all the segments. */
  probes(): Probes {
    const [data, owners]: [number[], Segment[]] = [[], []];
    for (const segment of this.segments) {
      const step = PROBE_SPACING * segment.noise * Math.sqrt(this.field.q);
      const count = Math.ceil(Math.min(segment.length / step, 2 + segment.mass / 2)) || 1;
      for (let k = 0; k < count; k++) {
        data.push(...segment.pointAt((k + 0.5) / count));
        owners.push(segment);
      }
    }
    return { points: flatPoints(Float64Array.from(data), this.field.points.dim), owners };
  }

  /** Refits the clutter and all segments by EM. With `afresh`, each row's candidate segments are first updated. */
  relax(rounds: number, afresh = true): void {
    const { segments, field } = this;
    if (this.score > -Infinity) for (let round = 0; round < 2; round++) field.refit(this.intensity);
    if (segments.length > 0) this.medianVariance = this.quantileOf(({ variance }) => variance, 0.5);
    const whole = { active: segments, free: this.vertices, penalised: [], probes: afresh ? this.probes() : undefined };
    this.score = settle(this, whole, rounds) - field.mass;
  }
}
