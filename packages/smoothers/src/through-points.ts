import { InputError, type Points, type PointsLike, toPoints } from "@principal-curves/core";
import { indicesWhere, selectRows, squaredDistance, sum, validate } from "@principal-curves/core/internal";
import type { BSpline } from "./b-spline.js";
import { knotsFor, solveSpline, splineOf } from "./spline-solve.js";
import { placeBreaks, SplineSystem } from "./spline-system.js";

const EXPONENTS = { chord: 1, centripetal: 0.5, uniform: 0 };
const PATH = {
  spacing: { type: "choice", choices: ["chord", "centripetal", "uniform"], default: "chord", description: "" },
  closed: { type: "boolean", default: false, description: "" },
} as const;
const INTERPOLATING = { ...PATH, degree: { type: "number", integer: true, min: 1, max: 7, description: "" } } as const;
const LEAST_SQUARES = {
  ...INTERPOLATING,
  controlPoints: { type: "number", integer: true, min: 2, description: "" },
} as const;
const SMOOTHING = {
  ...PATH,
  df: { type: "number", min: 2, description: "" },
  penalty: { type: "number", above: 0, description: "" },
} as const;
/** Maximum number of knots in a smoothing spline. Up to this limit there is a knot at each point. */
const MAX_KNOTS = 400;

/** How parameter values are assigned to the points. */
export interface PathOptions {
  /** Parameter steps proportional to the distance between points (the default) or to its square root, or all equal. */
  spacing?: "chord" | "centripetal" | "uniform";
  closed?: boolean;
}

/** A spline, and the parameter of each point. A point that repeats the one before it is left out. */
export interface FittedSpline extends BSpline {
  parameters: Float64Array;
}

function parametrise(
  rows: PointsLike,
  spacing: keyof typeof EXPONENTS,
  closed: boolean,
): { points: Points; u: Float64Array } {
  const all = toPoints(rows);
  const distinct = indicesWhere(all.n, (i) => i === 0 || squaredDistance(all, i - 1, all, i) > 0);
  const repeatsStart = closed && squaredDistance(all, 0, all, all.n - 1) === 0;
  const points = selectRows(all, repeatsStart ? distinct.subarray(0, -1) : distinct);
  const { n } = points;
  if (n < (closed ? 4 : 2)) throw new InputError(`a spline needs 2 distinct points, and a loop 4; got ${n}`);
  const u = new Float64Array(closed ? n + 1 : n);
  for (let i = 1; i < u.length; i++)
    u[i] = u[i - 1] + squaredDistance(points, i - 1, points, i % n) ** (EXPONENTS[spacing] / 2);
  return { points, u: u.map((at) => at / u[u.length - 1]).subarray(0, n) };
}

function degreeFor(count: number, degree = Math.min(3, count - 1)): number {
  if (degree >= count) throw new InputError(`degree ${degree} needs more than ${count} points and control points`);
  return degree;
}

/** The B-spline that passes through ordered points. */
export function interpolatingSpline(rows: PointsLike, options: PathOptions & { degree?: number } = {}): FittedSpline {
  const settings = validate("interpolatingSpline", INTERPOLATING, options);
  const { points, u } = parametrise(rows, settings.spacing, settings.closed);
  const [degree, { closed }] = [degreeFor(points.n, settings.degree), settings];
  if (closed && degree % 2 === 0) throw new InputError(`a loop through points needs an odd degree; got ${degree}`);
  const inner = closed
    ? u.subarray(1)
    : u.subarray(1, -degree).map((_, j) => sum(u.subarray(j + 1, j + 1 + degree)) / degree);
  return { ...solveSpline(points, u, knotsFor([0, ...inner, 1], degree, closed), degree, closed), parameters: u };
}

/** The least squares B-spline for ordered points, with `controlPoints` coefficients. If open, it meets both ends. */
export function leastSquaresSpline(
  rows: PointsLike,
  options: PathOptions & { degree?: number; controlPoints?: number } = {},
): FittedSpline {
  const settings = validate("leastSquaresSpline", LEAST_SQUARES, options);
  const { points, u } = parametrise(rows, settings.spacing, settings.closed);
  const { closed, controlPoints: size = Math.min(points.n, 4 + Math.floor(Math.cbrt(points.n))) } = settings;
  if (size > points.n) throw new InputError(`controlPoints cannot exceed the ${points.n} distinct points; got ${size}`);
  const degree = degreeFor(size, settings.degree);
  const spans = closed ? size : size - degree;
  const inner = Array.from({ length: spans - 1 }, (_, j) => {
    const place = ((j + 1) * points.n) / spans + Number(closed);
    const i = Math.floor(place);
    return u[i - 1] + (place - i) * ((u[i] ?? 1) - u[i - 1]);
  });
  return { ...solveSpline(points, u, knotsFor([0, ...inner, 1], degree, closed), degree, closed), parameters: u };
}

/**
 * The cubic spline minimising Σ‖x − g(u)‖² + `penalty`·∫‖g″‖². The penalty is given, set by `df`, or cross-validated.
 */
export function smoothingSpline(
  rows: PointsLike,
  options: PathOptions & { df?: number; penalty?: number } = {},
): FittedSpline {
  const { spacing, closed, df, penalty } = validate("smoothingSpline", SMOOTHING, options);
  if (df && penalty) throw new InputError("smoothingSpline: df and penalty each set the smoothness; give one");
  const { points, u } = parametrise(rows, spacing, closed);
  const sites = { t: u, w: u.map(() => 1 / points.n), periodic: closed };
  const breaks = points.n > MAX_KNOTS ? placeBreaks(sites, MAX_KNOTS) : Float64Array.from(closed ? [...u, 1] : u);
  const system = new SplineSystem(sites, breaks);
  system.setPenalty(penalty ? penalty / points.n : df ? system.penaltyFor(df) : system.crossValidate(points));
  return { ...splineOf(system.basis.knots, 3, system.solve(points), closed), parameters: u };
}
