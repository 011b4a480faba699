import { type Curve, createCurve } from "./curve.js";
import { InputError, messageOf } from "./errors.js";
import type { FitterInput } from "./fitter.js";
import { toPoints, toWeights } from "./input.js";
import type { Model } from "./model.js";
import { type CheckedOptions, checkSupport } from "./options.js";
import { indicesWhere, type Points, type PointsLike, selectRows, selectValues } from "./points.js";
import { createSpace, enterSpace, type Space } from "./space.js";

/** The caller's data, checked and moved to the fitting space. */
export interface Problem {
  space: Space;
  /** Every row, and its weight. */
  points: Points;
  weights: Float64Array;
  /** What the fitter sees: only the rows that have weight. */
  input: FitterInput;
  /** Which rows those are, unless they are all. */
  kept?: Int32Array;
}

/** Checks the rows and the options that depend on them. */
export function createProblem(rows: PointsLike, options: CheckedOptions): Problem {
  const points = toPoints(rows);
  if (points.n === 0) throw new InputError("there are no rows; a curve needs at least 2 distinct points");
  const weights = toWeights(options.weights, points.n);
  const kept = weights.includes(0) ? indicesWhere(points.n, (i) => weights[i] > 0) : undefined;
  const used = kept ? selectRows(points, kept) : points;
  const usedWeights = kept ? selectValues(weights, kept) : weights;
  if (used.data.every((x, k) => x === used.data[k % used.dim])) {
    throw new InputError(`a curve needs at least 2 distinct points${kept ? " of positive weight" : ""}; got 1`);
  }

  const space = createSpace(used, usedWeights, options.scale);
  enterSpace(space, points);
  if (kept) enterSpace(space, used);
  const start = options.start === undefined ? undefined : toStart(options.start, space, options.closed);
  const closed = options.closed ?? (start?.closed || undefined);
  checkSupport(options.method, { closed, start, weights: options.weights });
  return {
    space,
    points,
    weights,
    kept,
    input: { points: used, weights: usedWeights, closed, start, seed: options.seed },
  };
}

function toStart(start: PointsLike | Model, space: Space, closed: boolean | undefined): Curve {
  const curves = (start as Model | null)?.curves;
  if (curves && curves.length !== 1) throw new InputError(`start must hold one curve; got ${curves.length}`);
  let vertices: Points;
  try {
    vertices = toPoints(curves ? curves[0].vertices : (start as PointsLike));
  } catch (error) {
    throw new InputError(`start: ${messageOf(error)}`);
  }
  const dim = space.centre.length;
  if (vertices.dim !== dim) throw new InputError(`start must have ${dim} columns, like the rows; got ${vertices.dim}`);
  const curve = createCurve(enterSpace(space, vertices), closed ?? curves?.[0].closed);
  if (curve.vertices.n < 2) throw new InputError("start must have at least 2 distinct vertices; got 1");
  return curve;
}
