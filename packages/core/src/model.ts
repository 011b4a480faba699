import { type Curve, createCurve, pointsAlong, vertexPositions, writePointAt } from "./curve.js";
import { InputError } from "./errors.js";
import type { Json, Junction } from "./fitter.js";
import { MISSING_OPTION, readRows } from "./input.js";
import type { PluginSpec } from "./plugin.js";
import { createPoints, flatPoints, type Points, type PointsLike } from "./points.js";
import { type Assignment, assignPoints, createProjection, type Projection, projectPoints } from "./projection.js";
import { settle } from "./schema.js";
import { distanceIn, enterSpace, fromSpace, type Space, toSpace } from "./space.js";
import { linspace } from "./statistics.js";

/** All that is needed to place new rows. It is plain data. */
export interface Model {
  /** Vertices are in the user's units; arc lengths are in the fitting space. */
  curves: Curve[];
  junctions: Junction[];
  space: Space;
  /** The method and its options. */
  method: PluginSpec<"fitter">;
  /** What the method chose or learned. */
  details: Record<string, Json>;
  /** For a method that calls some rows noise. */
  assignment?: Assignment;
  /** The names of the columns, in a loaded model that was saved with them. */
  columns?: string[];
}

/** What a bootstrap found. Lengths are in the fitting space. */
export interface Uncertainty {
  level: number;
  replicates: number;
  /** At each position, the distance within which that share of the refitted curves pass. */
  band: { lambda: Float64Array; radius: Float64Array };
  /** For each row, where on this curve it would lie without its noise. On a loop these may pass 0 or the length. */
  lambdaLow: Float64Array;
  lambdaHigh: Float64Array;
}

/** A model, the projection of the rows that it was fitted to, and how the fit went. It is plain data. */
export interface Fit extends Model, Projection {
  /** Whether the method's stopping rule was met. It says that the curve has settled, not that it is the best one. */
  converged: boolean;
  iterations: number;
  /** The weighted mean of the squared distances. */
  meanSquaredDistance: number;
  /** The mean squared distance after each iteration. */
  history: number[];
  /** What else the method says of each row, by name. It is NaN for a row that was not fitted. */
  perRow: Record<string, Float64Array>;
  /** Present after `bootstrap`. */
  uncertainty?: Uncertainty;
}

/** Under `geo`, no segment is longer than this many metres, so that it is as good as straight on the sphere too. */
const LONGEST_GEO_SEGMENT = 25_000;

function withShortSegments(curve: Curve): Curve {
  const ends = vertexPositions(curve);
  const cuts = Array.from(ends.subarray(1), (end, k) => [
    ...linspace(ends[k], end, 1 + Math.ceil((end - ends[k]) / LONGEST_GEO_SEGMENT)).subarray(1),
  ]);
  return createCurve(pointsAlong(curve, [ends[0], ...cuts.flat()]), curve.closed);
}

/** A curve whose vertices are in the user's units, with its space if λ is in others. */
export function measuredIn(space: Space, curve: Curve): Curve {
  return space.geo || space.scale.some((scale) => scale !== 1) ? { ...curve, space } : curve;
}

/** A fitted curve in the user's units, with enough vertices to stay true in them. */
export function curveFromSpace(space: Space, curve: Curve): Curve {
  return inUserUnits(space, space.geo ? { ...curve, vertices: withShortSegments(curve).vertices } : curve);
}

/** A curve of the fitting space, with its vertices in the user's units. It keeps the position at which it begins. */
export function inUserUnits(space: Space, curve: Curve): Curve {
  // Lengths are those of the vertices as stored, which a large offset rounds.
  const stored = fromSpace(space, curve.vertices);
  const { vertices, closed, arcLength } = createCurve(toSpace(space, stored), curve.closed);
  const step = (k: number): number => distanceIn(space, vertices, k, vertices, (k + 1) % vertices.n);
  let length = 0;
  for (let k = 0; k < vertices.n; k++) {
    arcLength[k] = curve.arcLength[0] + length;
    if (closed || k < vertices.n - 1) length += step(k);
  }
  const kept = vertices.n === stored.n ? stored : fromSpace(space, vertices);
  return measuredIn(space, { vertices: kept, arcLength, length, closed });
}

/** The curves of a model, with their vertices in the fitting space. */
export function curvesInSpace({ curves, space }: Pick<Model, "curves" | "space">): Curve[] {
  return curves.map(({ vertices, arcLength, length, closed }) => ({
    vertices: toSpace(space, vertices),
    arcLength,
    length,
    closed,
  }));
}

/** Throws unless `model` looks like the result of a fit. */
export function checkModel(model: Model): void {
  if (!Array.isArray(model?.curves) || !Array.isArray(model.space?.centre)) {
    throw new InputError("expected a model, such as the result of fit, as the first argument");
  }
}

/** A checked copy of `rows` in the fitting space of a model, and those that were skipped for a missing value. */
export function rowsInSpace(model: Model, rows: PointsLike, skip = false): { points: Points; skipped: number[] } {
  checkModel(model);
  const { points, skipped } = readRows(rows, skip);
  const dim = model.space.centre.length;
  if (points.n > 0 && points.dim !== dim) {
    throw new InputError(`expected rows of ${dim} values, as in the fit; got ${points.dim}`);
  }
  return { points: points.n > 0 ? enterSpace(model.space, points) : createPoints(0, dim), skipped };
}

/** What placing rows needs of a model. */
export type Placer = Pick<Model, "curves" | "space" | "assignment">;

/** Rows are placed in blocks of at most so many rows and values, on one thread or several, so that even rounding agrees. */
const BLOCK = { rows: 1 << 19, values: 1 << 22 };

/** The first row of each block, and the one after its last. */
export function blocksOf({ n, dim }: Points): [number, number][] {
  const count = Math.ceil(Math.max(n / BLOCK.rows, (n * dim) / BLOCK.values));
  return Array.from({ length: count }, (_, k) => [Math.floor((k * n) / count), Math.floor(((k + 1) * n) / count)]);
}

/** Places one block of rows, which are in the fitting space. */
export function placeBlock(model: Placer, points: Points, out: Projection): Projection {
  const { space, assignment } = model;
  const curves = curvesInSpace(model);
  if (assignment) assignPoints(curves, points, assignment, out);
  else projectPoints(curves, points, out);
  const foot = createPoints(1, points.dim);
  for (let i = 0; space.geo && i < points.n; i++) {
    if (out.branch[i] < 0) continue;
    writePointAt(curves[out.branch[i]], out.lambda[i], foot, 0);
    out.distance[i] = distanceIn(space, points, i, foot, 0);
  }
  return out;
}

/** Takes the results from the rows that were skipped. */
export function markSkipped(out: Projection, skipped: readonly number[]): Projection {
  for (const i of skipped) [out.lambda[i], out.distance[i], out.branch[i]] = [Number.NaN, Number.NaN, -1];
  return out;
}

/** Places rows that are already in the fitting space. */
export function placeRows(model: Placer, points: Points, skipped: readonly number[]): Projection {
  const out = createProjection(points.n);
  for (const [from, to] of blocksOf(points)) {
    const part = {
      lambda: out.lambda.subarray(from, to),
      distance: out.distance.subarray(from, to),
      branch: out.branch.subarray(from, to),
    };
    placeBlock(model, flatPoints(points.data.subarray(from * points.dim, to * points.dim), points.dim), part);
  }
  return markSkipped(out, skipped);
}

/** Places rows on a fitted curve, on the same scale as the fit's own `lambda`. */
export function project(model: Model, rows: PointsLike, options: { missing?: "error" | "skip" } = {}): Projection {
  const { missing } = settle("project", { missing: MISSING_OPTION }, options);
  const { points, skipped } = rowsInSpace(model, rows, missing === "skip");
  return placeRows(model, points, skipped);
}
