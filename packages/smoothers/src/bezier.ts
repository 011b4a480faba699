import { type Curve, createCurve, InputError, toRows } from "@principal-curves/core";
import {
  extent,
  locate,
  pointsAlong,
  squaredDistance,
  validate,
  vertexPositions,
} from "@principal-curves/core/internal";
import { type BSpline, splineDerivative, splinePoints } from "./b-spline.js";
import { knotsFor, solveSpline } from "./spline-solve.js";

const SCHEMA = { tolerance: { type: "number", above: 0, description: "" } } as const;
/** The default tolerance, as a share of the length. */
const TOLERANCE = 1e-3;
const SAMPLES_PER_SPAN = 12;
/** Fraction of the tolerance allowed at the sample points, since the error between them can be larger. */
const MARGIN = 0.9;
const [MAX_SPANS, MAX_ITERATIONS] = [20_000, 200];

/** A cubic B-spline that is nowhere farther than `tolerance` from a curve, with few knots. */
export function toBSpline({ vertices, closed }: Curve, options: { tolerance?: number } = {}): BSpline {
  const curve = createCurve(vertices, closed);
  const { tolerance = TOLERANCE * curve.length } = validate("toBSpline", SCHEMA, options);
  if (!(curve.length > 0)) throw new InputError("toBSpline: the curve has no length");
  const corners = vertexPositions(curve).map((at) => at / curve.length);
  let breaks = closed ? [0, 0.25, 0.5, 0.75, 1] : [0, 1];
  for (let round = 0; round < MAX_ITERATIONS && breaks.length <= MAX_SPANS; round++) {
    const spans = breaks.slice(1).map((end, k) => [breaks[k], end]);
    const even = spans.flatMap(([a, b]) =>
      Array.from({ length: SAMPLES_PER_SPAN }, (_, k) => a + ((b - a) * k) / SAMPLES_PER_SPAN),
    );
    const u = Float64Array.from([...even, ...corners, 1]).sort();
    const points = pointsAlong(
      curve,
      u.map((at) => at * curve.length),
    );
    const spline = solveSpline(points, u, knotsFor(breaks, 3, closed), 3, closed);
    const [fitted, errors] = [splinePoints(spline, u), new Float64Array(spans.length)];
    for (const [i, at] of u.entries()) {
      const k = Math.min(spans.length - 1, locate(breaks, at));
      errors[k] = Math.max(errors[k], Math.sqrt(squaredDistance(points, i, fitted, i)));
    }
    const [, worst] = extent(errors);
    if (worst <= MARGIN * tolerance) return spline;
    const limit = Math.max(MARGIN * tolerance, worst / 2);
    breaks = [0, ...spans.flatMap(([a, b], k) => (errors[k] > limit ? [(a + b) / 2, b] : [b]))];
  }
  throw new InputError(`toBSpline: a tolerance of ${tolerance} is too fine for this curve's corners`);
}

/** A spline of degree 3 or less as cubic Bézier pieces, each of four points. */
export function toBezier(spline: BSpline): number[][][] {
  const { degree, knots } = spline;
  if (degree > 3) throw new InputError(`toBezier: a spline of degree ${degree} is not made of cubics`);
  const breaks = knots.subarray(degree, knots.length - degree);
  const ends = toRows(splinePoints(spline, breaks));
  const slopes = toRows(splinePoints(splineDerivative(spline), breaks));
  return ends.slice(1).map((end, k) => {
    const third = (breaks[k + 1] - breaks[k]) / 3;
    // A spline of degree 1 has a discontinuous derivative, so use this piece's slope at both ends.
    const arriving = slopes[degree === 1 ? k : k + 1];
    return [ends[k], ends[k].map((x, j) => x + third * slopes[k][j]), end.map((x, j) => x - third * arriving[j]), end];
  });
}

/** The `d` attribute of an SVG path for a spline in the plane. */
export function toSvgPath(spline: BSpline): string {
  const { dim } = spline.controlPoints;
  if (dim !== 2) throw new InputError(`toSvgPath: a path has 2 coordinates; this spline has ${dim}`);
  const pieces = toBezier(spline);
  return `M${pieces[0][0]}${pieces.map((piece) => `C${piece.slice(1).join(" ")}`).join("")}${spline.closed ? "Z" : ""}`;
}
