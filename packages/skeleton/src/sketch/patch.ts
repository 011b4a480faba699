import { flatPoints, type WasmInputs } from "@principal-curves/core/toolkit";
import { wasm } from "../wasm.js";
import type { Field } from "./field.js";
import { Roll, Scratch } from "./scratch.js";
import type { Segment, Vertex } from "./segment.js";

/** A row remembers this many segments, as in `assembly/sketch/merit.ts`. */
export const KEPT = 4;
/** The price of a parameter in log-likelihood: between Akaike's and Schwarz's. A segment has two. */
export const PARAMETER_PRICE = 2;

/** What a refit reads and writes of a sketch, whose class describes these. */
export interface Settling extends Record<"intensities" | "merits" | "intensity" | "ambiguous", Float64Array> {
  field: Field;
  byId: Segment[];
  near: Int32Array;
  usualVariance: number;
}

/** A part of a sketch that is refitted while the rest stands still. */
export interface Patch {
  /** The segments whose mass and noise may change, and the vertices that may move. All of theirs are loose. */
  loose: Segment[];
  free: Vertex[];
  /** Further vertices whose price may change. */
  priced: Vertex[];
  rows: ArrayLike<number>;
  /** For each of the sketch's rows, the ids of equally many segments that it may belong to, or −1. */
  near: Int32Array;
  /** Whether the loose segments may now be near any of the rows. */
  moved: boolean;
}

const scratches = /* @__PURE__ */ new WeakMap<object, Scratch>();

function rowInputs({ field, byId }: Settling, patch: Patch, segments: Roll<Segment>, scratch: Scratch): WasmInputs {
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

function segmentInputs(segments: Segment[], vertices: Roll<Vertex>, dim: number, scratch: Scratch): WasmInputs {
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

type Settled = ReturnType<typeof wasm<"settle">>;

function keepRows(sketch: Settling, { rows, loose }: Patch, segments: Segment[], settled: Settled): void {
  for (const segment of loose) segment.rows = [];
  for (let r = 0; r < rows.length; r++) {
    const i = rows[r];
    sketch.merits[i] = settled.rows[3 * r];
    sketch.intensity[i] = settled.rows[3 * r + 1];
    sketch.ambiguous[i] = settled.rows[3 * r + 2];
    for (let k = 0; k < KEPT; k++) {
      const slot = settled.near[r * KEPT + k];
      sketch.near[i * KEPT + k] = slot < 0 ? -1 : segments[slot].id;
      sketch.intensities[i * KEPT + k] = settled.intensities[r * KEPT + k];
      if (slot >= 0 && slot < loose.length) loose[slot].rows.push(i);
    }
  }
}

/**
 * Refits a patch for up to so many rounds, and returns its merit: that of its rows, less the masses and prices of its
 * loose segments and the prices of its vertices. The sketch is changed only if that is above `goal`.
 */
export function settle(sketch: Settling, patch: Patch, rounds: number, goal = -Infinity): number {
  const { field } = sketch;
  const { dim } = field.points;
  const scratch = scratches.get(field) ?? new Scratch();
  scratches.set(field, scratch);
  scratch.clear();
  const [segments, vertices] = [new Roll<Segment>(), new Roll<Vertex>()];
  for (const segment of patch.loose) segments.add(segment);
  for (const vertex of patch.free) vertices.add(vertex);
  for (const vertex of patch.priced) vertices.add(vertex);
  for (const vertex of vertices.items) for (const segment of vertex.segments) segments.add(segment);
  const priced = vertices.items.length;
  const ofRows = rowInputs(sketch, patch, segments, scratch);
  const ofSegments = segmentInputs(segments.items, vertices, dim, scratch);
  segments.clear();
  vertices.clear();
  const settled = wasm(
    "settle",
    Object.assign(ofRows, ofSegments, {
      q: field.q,
      loose: patch.loose.length,
      free: patch.free.length,
      priced,
      moved: patch.moved,
      usualVariance: sketch.usualVariance,
      leastVariance: field.leastVariance,
      parameterPrice: PARAMETER_PRICE,
      ambiguityPrice: field.ambiguityPrice,
      logCount: Math.log(Math.max(2, field.observations)),
      rounds,
      goal,
    }),
  );
  const [merit] = settled.merit;
  if (!(merit > goal)) return merit;
  keepRows(sketch, patch, segments.items, settled);
  for (const [k, segment] of patch.loose.entries()) {
    segment.mass = settled.sizes[2 * k];
    segment.variance = settled.sizes[2 * k + 1];
  }
  for (const [v, vertex] of patch.free.entries()) vertex.at = vertex.at.map((_, j) => settled.vertices[v * dim + j]);
  for (let v = 0; v < priced; v++) vertices.items[v].price = settled.prices[v];
  return merit;
}
