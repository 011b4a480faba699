import { flatPoints, type WasmInputs } from "@principal-curves/core/toolkit";
import { wasm } from "../wasm.js";
import type { Field } from "./field.js";
import { Indexer, Scratch } from "./scratch.js";
import type { Segment, Vertex } from "./segment.js";

/** Number of candidate segments stored for each row, as in `assembly/sketch/objective.ts`. */
export const CANDIDATES = 4;
/** Log-likelihood penalty per parameter, between AIC's 1 and BIC's ½·log n. A segment has two: mass and variance. */
export const PARAMETER_PENALTY = 2;

/** The fields of `Sketch` that a refit reads and writes. */
export interface SketchState extends Record<"intensities" | "rowScores" | "intensity" | "ambiguous", Float64Array> {
  field: Field;
  byId: Segment[];
  near: Int32Array;
  medianVariance: number;
}

/** A part of a sketch that is refitted while the rest is held fixed. */
export interface Patch {
  /** Segments whose mass and variance may change, and vertices that may move. A free vertex's segments are active. */
  active: Segment[];
  free: Vertex[];
  /** Further vertices whose penalty may change. */
  penalised: Vertex[];
  rows: ArrayLike<number>;
  /** A fixed number of candidate segment ids for each row of the sketch, padded with −1. */
  near: Int32Array;
  /** Whether the active segments have been edited, so that any row may now be near them. */
  moved: boolean;
}

const scratches = /* @__PURE__ */ new WeakMap<object, Scratch>();

function rowInputs(
  { field, byId }: SketchState,
  patch: Patch,
  segments: Indexer<Segment>,
  scratch: Scratch,
): WasmInputs {
  const { rows } = patch;
  const { dim, data, n } = field.points;
  const each = patch.near.length / n;
  const points = scratch.takeDoubles(rows.length * dim);
  const weights = scratch.takeDoubles(rows.length);
  const clutter = scratch.takeDoubles(rows.length);
  const near = scratch.takeIntegers(rows.length * each);
  for (let r = 0; r < rows.length; r++) {
    const i = rows[r];
    for (let j = 0; j < dim; j++) points[r * dim + j] = data[i * dim + j];
    weights[r] = field.weights[i];
    clutter[r] = field.clutter[i];
    for (let k = 0; k < each; k++) {
      const id = patch.near[i * each + k];
      near[r * each + k] = id >= 0 && byId[id].alive ? segments.add(byId[id]) : -1;
    }
  }
  return { points: flatPoints(points, dim), weights, clutter, near };
}

function segmentInputs(segments: Segment[], vertices: Indexer<Vertex>, dim: number, scratch: Scratch): WasmInputs {
  const ends = scratch.takeIntegers(2 * segments.length);
  const mass = scratch.takeDoubles(segments.length);
  const variance = scratch.takeDoubles(segments.length);
  for (let k = 0; k < segments.length; k++) {
    ends[2 * k] = vertices.add(segments[k].ends[0]);
    ends[2 * k + 1] = vertices.add(segments[k].ends[1]);
    mass[k] = segments[k].mass;
    variance[k] = segments[k].variance;
  }
  const places = scratch.takeDoubles(vertices.items.length * dim);
  for (let v = 0; v < vertices.items.length; v++) {
    for (let j = 0; j < dim; j++) places[v * dim + j] = vertices.items[v].at[j];
  }
  return { vertices: flatPoints(places, dim), ends, mass, variance };
}

type RefitResult = ReturnType<typeof wasm<"settle">>;

function keepRows(sketch: SketchState, { rows, active }: Patch, segments: Segment[], settled: RefitResult): void {
  for (const segment of active) segment.rows = [];
  for (let r = 0; r < rows.length; r++) {
    const i = rows[r];
    sketch.rowScores[i] = settled.rows[3 * r];
    sketch.intensity[i] = settled.rows[3 * r + 1];
    sketch.ambiguous[i] = settled.rows[3 * r + 2];
    for (let k = 0; k < CANDIDATES; k++) {
      const slot = settled.near[r * CANDIDATES + k];
      sketch.near[i * CANDIDATES + k] = slot < 0 ? -1 : segments[slot].id;
      sketch.intensities[i * CANDIDATES + k] = settled.intensities[r * CANDIDATES + k];
      if (slot >= 0 && slot < active.length) active[slot].rows.push(i);
    }
  }
}

/**
 * Refits a patch by up to `rounds` EM iterations. Returns its score: the rows' terms, minus the masses and penalties of
 * its active segments and the penalties of its vertices. The sketch is updated only if that exceeds `goal`.
 */
export function settle(sketch: SketchState, patch: Patch, rounds: number, goal = -Infinity): number {
  const { field } = sketch;
  const { dim } = field.points;
  const scratch = scratches.get(field) ?? new Scratch();
  scratches.set(field, scratch);
  scratch.clear();
  const [segments, vertices] = [new Indexer<Segment>(), new Indexer<Vertex>()];
  for (const segment of patch.active) segments.add(segment);
  for (const vertex of patch.free) vertices.add(vertex);
  for (const vertex of patch.penalised) vertices.add(vertex);
  for (const vertex of vertices.items) for (const segment of vertex.segments) segments.add(segment);
  const penalised = vertices.items.length;
  const ofRows = rowInputs(sketch, patch, segments, scratch);
  const ofSegments = segmentInputs(segments.items, vertices, dim, scratch);
  segments.clear();
  vertices.clear();
  const settled = wasm(
    "settle",
    Object.assign(ofRows, ofSegments, {
      q: field.q,
      active: patch.active.length,
      free: patch.free.length,
      penalised,
      moved: patch.moved,
      medianVariance: sketch.medianVariance,
      minVariance: field.minVariance,
      parameterPenalty: PARAMETER_PENALTY,
      ambiguityPenalty: field.ambiguityPenalty,
      logCount: Math.log(Math.max(2, field.observations)),
      rounds,
      goal,
    }),
  );
  const [score] = settled.score;
  if (!(score > goal)) return score;
  keepRows(sketch, patch, segments.items, settled);
  for (const [k, segment] of patch.active.entries()) {
    segment.mass = settled.sizes[2 * k];
    segment.variance = settled.sizes[2 * k + 1];
  }
  for (const [v, vertex] of patch.free.entries()) vertex.at = vertex.at.map((_, j) => settled.vertices[v * dim + j]);
  for (let v = 0; v < penalised; v++) vertices.items[v].penalty = settled.penalties[v];
  return score;
}
