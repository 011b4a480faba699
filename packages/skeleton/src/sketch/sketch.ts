import type { Points } from "@principal-curves/core";
import { dot, flatPoints, nearestRows, quantile, sum } from "@principal-curves/core/internal";
import { Field, type SketchRows } from "./field.js";
import { KEPT, PARAMETER_PRICE, settle } from "./patch.js";
import { Segment, Vertex } from "./segment.js";

/** Probes stand this many times the rows' distance from a segment apart along it, and a row looks at so many. */
const PROBES = { spacing: 4, nearest: 4 };
/** With this share of its rows ambiguous, a sketch is tiling a sheet. */
const TILED = 0.13;
/** With this share of its rows in the normal cloud of its clutter, or most of them in this length, a sketch only draws the core of a blob. */
const BLOB = { clutter: 0.35, length: 12 };

/** Straight segments through a cloud, and what each row makes of them. */
export class Sketch {
  /** Every segment that it has had. */
  readonly byId: Segment[] = [];
  /** For each row, the ids of the segments that it remembers, strongest first, or −1; and their intensities. */
  readonly near: Int32Array;
  readonly intensities: Float64Array;
  /** For each row: its part of the merit, the intensity of all its segments, and how surely it is ambiguous. */
  readonly merits: Float64Array;
  readonly intensity: Float64Array;
  readonly ambiguous: Float64Array;
  /** The median variance, by rows. */
  usualVariance = 1;
  /** The penalised log-likelihood, as of the last `relax`. */
  merit = -Infinity;
  /** A row has been met already by `rowsOf` if it bears this mark. */
  private mark = 0;
  private readonly marks: Int32Array;

  constructor(readonly field: Field) {
    const { n } = field.points;
    this.near = new Int32Array(KEPT * n).fill(-1);
    this.marks = new Int32Array(n);
    this.intensities = new Float64Array(KEPT * n);
    [this.merits, this.intensity, this.ambiguous] = [n, n, n].map((size) => new Float64Array(size));
  }

  get segments(): Segment[] {
    return this.byId.filter(({ alive }) => alive);
  }

  get vertices(): Vertex[] {
    return [...new Set(this.segments.flatMap(({ ends }) => ends))];
  }

  /** The price of all its parameters. */
  get freedom(): number {
    return PARAMETER_PRICE * (2 * this.segments.length + (this.field.q + 1) * this.vertices.length);
  }

  /** The share of the segments' rows that are ambiguous. */
  get ambiguity(): number {
    return dot(this.ambiguous, this.field.weights) / (sum(this.segments.map(({ mass }) => mass)) || 1);
  }

  /** Whether it only tiles a sheet or a blob. */
  get isTiling(): boolean {
    return this.ambiguity > (this.field.q > 1 ? TILED : 2 * TILED);
  }

  /** Whether the rows fill a region, and so have no sketch. */
  get isShapeless(): boolean {
    const { segments } = this;
    // The length, in standard deviations, that its rows would fill at the density at which most of them lie.
    const filled =
      sum(segments.map(({ mass }) => mass)) ** 2 / sum(segments.map(({ mass, rate, noise }) => mass * rate * noise));
    return this.isTiling || this.field.shares[1] > BLOB.clutter || filled < BLOB.length;
  }

  /** Its merit beside other sketches. Beyond the plane, tiling a sheet gains so much that the price of ambiguity must soar. */
  get standing(): number {
    const { ambiguity, field } = this;
    return this.merit - field.ambiguityPrice * field.observations * ambiguity * (ambiguity / TILED) ** 4;
  }

  /** A quantile of some measure of its segments, by their rows. */
  quantileOf(measure: (segment: Segment) => number, share: number): number {
    const { segments } = this;
    const masses = segments.map(({ mass }) => mass);
    return quantile(segments.map(measure), share, masses);
  }

  /** The rows that more likely belong to a segment than to any other, or to the clutter. */
  ownRows({ rows, id }: Segment): number[] {
    return rows.filter((i) => this.near[i * KEPT] === id && this.intensities[i * KEPT] > this.field.clutter[i]);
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

  /** What the log-likelihood would lose without some segments, if nothing else changed. */
  evidenceFor(segments: readonly Segment[]): number {
    const { near, intensities, intensity, field } = this;
    const ids = segments.map(({ id }) => id);
    let evidence = -sum(segments.map(({ mass }) => mass));
    for (const i of this.rowsOf(segments)) {
      let rest = intensity[i];
      for (let k = i * KEPT; k < (i + 1) * KEPT; k++) if (ids.includes(near[k])) rest -= intensities[k];
      evidence +=
        field.weights[i] * Math.log((field.clutter[i] + intensity[i]) / (field.clutter[i] + Math.max(0, rest)));
    }
    return evidence;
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

  /** A copy of it among other rows of the same view. */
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

  /** Points along all the segments, and the segment of each. The nearest of them tell which segments are near. */
  probes(): { points: Points; owners: Segment[] } {
    const [data, owners]: [number[], Segment[]] = [[], []];
    for (const segment of this.segments) {
      const step = PROBES.spacing * segment.noise * Math.sqrt(this.field.q);
      const count = Math.ceil(Math.min(segment.length / step, 2 + segment.mass / 2)) || 1;
      for (let k = 0; k < count; k++) {
        data.push(...segment.pointAt((k + 0.5) / count));
        owners.push(segment);
      }
    }
    return { points: flatPoints(Float64Array.from(data), this.field.points.dim), owners };
  }

  /** For each row, the segments that it remembers and those of the probes nearest to it. */
  private candidates(): Int32Array {
    const { n } = this.field.points;
    const each = KEPT + PROBES.nearest;
    const { points, owners } = this.probes();
    const found = new Int32Array(each * n).fill(-1);
    const { rows, squared } = nearestRows(points, PROBES.nearest, this.field.points);
    const lastRow = new Int32Array(this.byId.length).fill(-1);
    for (let i = 0; i < n; i++) {
      for (let k = 0; k < KEPT + squared.dim; k++) {
        const id = k < KEPT ? this.near[i * KEPT + k] : owners[rows[i * squared.dim + k - KEPT]].id;
        if (id < 0 || lastRow[id] === i) continue;
        lastRow[id] = i;
        found[i * each + k] = id;
      }
    }
    return found;
  }

  /** Refits the clutter and all the segments. With `afresh`, each row first looks for segments near it. */
  relax(rounds: number, afresh = true): void {
    const { segments, field } = this;
    if (this.merit > -Infinity) for (let round = 0; round < 2; round++) field.refit(this.intensity);
    if (segments.length > 0) this.usualVariance = this.quantileOf(({ variance }) => variance, 0.5);
    const rows = new Int32Array(field.points.n).map((_, i) => i);
    const near = afresh ? this.candidates() : this.near;
    const whole = { loose: segments, free: this.vertices, priced: [], rows, near, moved: false };
    this.merit = settle(this, whole, rounds) - field.mass;
  }
}
