import { type Curve, createCurve } from "./curve.js";
import { InputError } from "./errors.js";
import type { Json } from "./fitter.js";
import { toPoints } from "./input.js";
import type { PluginSpec } from "./plugin.js";
import type { Points, PointsLike } from "./points.js";
import { type Projection, projectPoints } from "./projection.js";
import { enterSpace, fromSpace, type Space, toSpace } from "./space.js";

/** A place where curves meet. */
export interface Junction {
  point: number[];
  /** Indices into the model's curves. */
  curves: number[];
}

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
}

/** A curve of the fitting space, with its vertices in the user's units. */
export function curveFromSpace(space: Space, curve: Curve): Curve {
  // Lengths are those of the vertices as stored, which a large offset rounds.
  const stored = createCurve(toSpace(space, fromSpace(space, curve.vertices)), curve.closed);
  return { ...stored, vertices: fromSpace(space, stored.vertices) };
}

/** The curves of a model, with their vertices in the fitting space. */
export function curvesInSpace({ curves, space }: Pick<Model, "curves" | "space">): Curve[] {
  return curves.map((curve) => ({ ...curve, vertices: toSpace(space, curve.vertices) }));
}

/** Throws unless `model` looks like the result of a fit. */
export function checkModel(model: Model): void {
  if (!Array.isArray(model?.curves) || !Array.isArray(model.space?.centre)) {
    throw new InputError("expected a model, such as the result of fit, as the first argument");
  }
}

/** A checked copy of `rows` in the fitting space of a model. */
export function rowsInSpace(model: Model, rows: PointsLike): Points {
  checkModel(model);
  const points = toPoints(rows);
  const dim = model.space.centre.length;
  if (points.n > 0 && points.dim !== dim) {
    throw new InputError(`expected rows of ${dim} values, as in the fit; got ${points.dim}`);
  }
  return enterSpace(model.space, points);
}

/** Places rows on a fitted curve, on the same scale as the fit's own `lambda`. */
export function project(model: Model, rows: PointsLike): Projection {
  const points = rowsInSpace(model, rows);
  return projectPoints(curvesInSpace(model), points);
}
