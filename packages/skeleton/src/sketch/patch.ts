import type { Points } from "@principal-curves/core";
import { flatPoints, type WasmInputs } from "@principal-curves/core/toolkit";
import { wasm } from "../wasm.js";
import type { Field } from "./field.js";
import { Indexer, Scratch } from "./scratch.js";
import type { Segment, Vertex } from "./segment.js";

/** Number of candidate segments stored for each row, as in `assembly/sketch/candidates.ts`. */
export const CANDIDATES = 4;
/** Log-likelihood penalty per parameter, between AIC's 1 and BIC's ½·log n. A segment has two: mass and variance. */
export const PARAMETER_PENALTY = 2;

/** What a refit finds for each row, as described in `Sketch`. */
interface RowResults extends Record<"intensities" | "rowScores" | "intensity" | "ambiguous", Float64Array> {
  near: Int32Array;
}

/** The fields of `Sketch` that a refit reads and writes. */
export interface SketchState extends RowResults {
  field: Field;
  byId: Segment[];
  medianVariance: number;
}

/** Points along the segments, and the segment of each. They serve for nearest-segment queries. */
export interface Probes {
  points: Points;
  owners: Segment[];
}

/** A part of a sketch that is refitted while the rest is held fixed. */
export interface Patch {
  /** Segments whose mass and variance may change, and vertices that may move. A free vertex's segments are active. */
  active: Segment[];
  free: Vertex[];
  /** Further vertices whose penalty may change. */
  penalised: Vertex[];
  /** The rows of an edit, any of which may now be near any active segment. Without them, all the rows are refitted. */
  rows?: number[];
  /** With these, each row also gets the segments nearest to it as candidates. */
  probes?: Probes;
}

const scratches = /* @__PURE__ */ new WeakMap<object, Scratch>();

/** Copies some rows of a sketch, and adds their candidates to `segments`. */
function gatherRows(sketch: SketchState, rows: number[], segments: Indexer<Segment>, scratch: Scratch): WasmInputs {
  const { field, byId } = sketch;
  const { dim, data } = field.points;
  const points = scratch.takeDoubles(rows.length * dim);
  const weights = scratch.takeDoubles(rows.length);
  const clutter = scratch.takeDoubles(rows.length);
  const near = scratch.takeIntegers(rows.length * CANDIDATES);
  for (let r = 0; r < rows.length; r++) {
    const i = rows[r];
    for (let j = 0; j < dim; j++) points[r * dim + j] = data[i * dim + j];
    weights[r] = field.weights[i];
    clutter[r] = field.clutter[i];
    for (let k = 0; k < CANDIDATES; k++) {
      const id = sketch.near[i * CANDIDATES + k];
      near[r * CANDIDATES + k] = id;
      if (id >= 0 && byId[id].alive) segments.add(byId[id]);
    }
  }
  return { points: flatPoints(points, dim), weights, clutter, near };
}

function segmentInputs(segments: Segment[], vertices: Indexer<Vertex>, dim: number, scratch: Scratch): WasmInputs {
  const ends = scratch.takeIntegers(2 * segments.length);
  const ids = scratch.takeIntegers(segments.length);
  const mass = scratch.takeDoubles(segments.length);
  const variance = scratch.takeDoubles(segments.length);
  for (let k = 0; k < segments.length; k++) {
    ends[2 * k] = vertices.add(segments[k].ends[0]);
    ends[2 * k + 1] = vertices.add(segments[k].ends[1]);
    ids[k] = segments[k].id;
    mass[k] = segments[k].mass;
    variance[k] = segments[k].variance;
  }
  const places = scratch.takeDoubles(vertices.items.length * dim);
  for (let v = 0; v < vertices.items.length; v++) {
    for (let j = 0; j < dim; j++) places[v * dim + j] = vertices.items[v].at[j];
  }
  return { vertices: flatPoints(places, dim), ends, ids, mass, variance };
}

function createResults(n: number, scratch: Scratch): RowResults {
  return {
    near: scratch.takeIntegers(CANDIDATES * n),
    intensities: scratch.takeDoubles(CANDIDATES * n),
    rowScores: scratch.takeDoubles(n),
    intensity: scratch.takeDoubles(n),
    ambiguous: scratch.takeDoubles(n),
  };
}

/** Copies the results for some rows to the sketch, and renumbers `members` as rows of the sketch. */
function keepRows(sketch: RowResults, rows: number[], results: RowResults, members: Int32Array): void {
  for (let r = 0; r < rows.length; r++) {
    const i = rows[r];
    sketch.rowScores[i] = results.rowScores[r];
    sketch.intensity[i] = results.intensity[r];
    sketch.ambiguous[i] = results.ambiguous[r];
    for (let k = 0; k < CANDIDATES; k++) {
      sketch.near[i * CANDIDATES + k] = results.near[r * CANDIDATES + k];
      sketch.intensities[i * CANDIDATES + k] = results.intensities[r * CANDIDATES + k];
    }
  }
  for (let k = 0; k < members.length; k++) members[k] = rows[members[k]];
}

/**
 * Refits a patch by up to `rounds` EM iterations. Returns its score: the rows' terms, minus the masses and penalties of
 * its active segments and the penalties of its vertices. The sketch is updated only if that exceeds `goal`.
 */
export function settle(sketch: SketchState, patch: Patch, rounds: number, goal = -Infinity): number {
  const { field } = sketch;
  const [{ points, weights, clutter }, { rows, probes }] = [field, patch];
  const { dim } = points;
  const scratch = scratches.get(field) ?? new Scratch();
  scratches.set(field, scratch);
  scratch.clear();
  const [segments, vertices] = [new Indexer<Segment>(), new Indexer<Vertex>()];
  for (const segment of patch.active) segments.add(segment);
  for (const vertex of patch.free) vertices.add(vertex);
  for (const vertex of patch.penalised) vertices.add(vertex);
  for (const vertex of vertices.items) for (const segment of vertex.segments) segments.add(segment);
  const penalised = vertices.items.length;
  const ofRows = rows ? gatherRows(sketch, rows, segments, scratch) : { points, weights, clutter, near: sketch.near };
  const ofSegments = segmentInputs(segments.items, vertices, dim, scratch);
  segments.clear();
  vertices.clear();
  const results = rows ? createResults(rows.length, scratch) : sketch;
  const { near: nextNear, intensities, rowScores, intensity, ambiguous } = results;
  const settled = wasm(
    "settle",
    Object.assign(ofRows, ofSegments, {
      q: field.q,
      active: patch.active.length,
      free: patch.free.length,
      penalised,
      moved: rows !== undefined,
      probes: probes?.points ?? flatPoints(scratch.takeDoubles(0), dim),
      owners: probes ? new Int32Array(probes.owners.map(({ id }) => id)) : scratch.takeIntegers(0),
      medianVariance: sketch.medianVariance,
      minVariance: field.minVariance,
      parameterPenalty: PARAMETER_PENALTY,
      ambiguityPenalty: field.ambiguityPenalty,
      logCount: Math.log(Math.max(2, field.observations)),
      rounds,
      goal,
    }),
    { n: rowScores.length, read: {}, write: { nextNear, intensities, rowScores, intensity, ambiguous } },
  );
  const [score] = settled.score;
  if (!(score > goal)) return score;
  if (rows) keepRows(sketch, rows, results, settled.members);
  for (const [k, segment] of patch.active.entries()) {
    segment.rows = settled.members.subarray(settled.firsts[k], settled.firsts[k + 1]);
    segment.mass = settled.sizes[2 * k];
    segment.variance = settled.sizes[2 * k + 1];
  }
  for (const [v, vertex] of patch.free.entries()) vertex.at = vertex.at.map((_, j) => settled.vertices[v * dim + j]);
  for (let v = 0; v < penalised; v++) vertices.items[v].penalty = settled.penalties[v];
  return score;
}
