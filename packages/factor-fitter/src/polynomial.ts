import {
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  type FitterStep,
  InputError,
  meanSquare,
  type Points,
  principalLine,
  projectPoints,
  type Settings,
  spanRows,
} from "@principal-curves/core";
import {
  dot,
  interpolate,
  linspace,
  minimise,
  sampleRows,
  squaredDistance,
  totalVariance,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { associationOf } from "./association.js";
import { differentiate, evaluate, regress, rescale, residuals } from "./chebyshev.js";

/** The `details` of a `polynomial` fit. */
export type PolynomialDetails = {
  degree?: number;
  /** The final value of the association measure, when `criterion` is "covariances" or "likelihood". */
  association?: number;
  note?: string;
};

const SCHEMA = {
  degree: {
    type: "number",
    integer: true,
    min: 1,
    max: 40,
    description: "The degree; by default 3, or enough to keep the shape of a start",
  },
  criterion: {
    type: "choice",
    choices: ["distance", "covariances", "likelihood"],
    default: "distance",
    description: "Carroll's squared distance, or one of two measures of correlated residuals",
  },
  tolerance: { type: "number", min: 0, default: 1e-4, description: "Stop when the relative gain is less than this" },
  maxIterations: { type: "number", integer: true, min: 1, max: 1e5, default: 500, description: "The most rounds" },
} as const;

const SAMPLE_SIZE = 5000;
const [DEGREE, MAX_DEGREE] = [3, 30];
const VERTICES = 200;
/**
 * Maximum distance from the curve, at the scores in `PROBES`, to the nearest row, as a fraction of the root total
 * variance. The initial curve's distance is the limit if that is greater.
 */
const MAX_EXCURSION = 0.25;
const PROBES = /* @__PURE__ */ linspace(-1, 1, 40);
/** The note for a fit stopped by that limit. Least squares rewards a curve that leaves the data and re-enters it. */
const EXCURSION_NOTE = "The fit was stopped before it left the data; a higher degree or a start may follow them better";
/** Maximum number of columns for the association criteria, which work on the full residual covariance matrix. */
const MAX_COLUMNS = 100;

/** Each row's distance from the polynomial at its score. */
function distances(points: Points, coefficients: Points, scores: Float64Array): Float64Array {
  const fitted = evaluate(coefficients, scores);
  return scores.map((_, i) => Math.sqrt(squaredDistance(points, i, fitted, i)));
}

/** Each row's new score: projected on a fine polyline, refined by a Gauss–Newton step, and kept only if nearer. */
function nearestScores(points: Points, coefficients: Points, before: Float64Array): Float64Array {
  // Extrapolate less at higher degrees, since a polynomial diverges quickly outside [−1, 1].
  const reach = 1 + 1 / coefficients.n ** 2;
  const grid = linspace(-reach, reach, VERTICES);
  const curve = createCurve(evaluate(coefficients, grid));
  const rough = projectPoints([curve], points).lambda.map((at) => interpolate(curve.arcLength, grid, at));
  const [e, tangent] = [residuals(points, coefficients, rough).data, evaluate(differentiate(coefficients), rough).data];
  const refined = rough.map((t, i) => {
    let [numerator, squared] = [0, 0];
    for (let at = i * points.dim; at < (i + 1) * points.dim; at++) {
      numerator += e[at] * tangent[at];
      squared += tangent[at] ** 2;
    }
    return Math.max(-reach, Math.min(reach, t + (numerator / squared || 0)));
  });
  const [old, fresh] = [before, refined].map((scores) => distances(points, coefficients, scores));
  return refined.map((t, i) => (fresh[i] < old[i] ? t : before[i]));
}

/** The greatest squared distance from one of the probes to its nearest row. */
function farthestFrom(points: Points, probes: Points): number {
  let most = 0;
  for (let k = 0; k < probes.n; k++) {
    let least = Infinity;
    for (let i = 0; i < points.n && least > most; i++) least = Math.min(least, squaredDistance(points, i, probes, k));
    most = Math.max(most, least);
  }
  return most;
}

/** The lowest degree, from 3 up, whose mean squared residual is at most 1.1 times `target`. */
function degreeFor(rows: WeightedRows, scores: Float64Array, target: number): number {
  let degree = DEGREE;
  const loss = (): number => meanSquare(distances(rows.points, regress(rows, scores, degree), scores), rows.weights);
  while (degree < MAX_DEGREE && loss() > 1.1 * target) degree++;
  return degree;
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<PolynomialDetails> {
  const rows = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  const { points, weights } = rows;
  const { criterion, tolerance, maxIterations } = options;
  if (criterion !== "distance" && points.dim > MAX_COLUMNS) {
    throw new InputError(
      `polynomial: criterion "${criterion}" takes at most ${MAX_COLUMNS} columns; got ${points.dim}`,
    );
  }
  if (options.degree !== undefined && options.degree >= points.n) {
    throw new InputError(`polynomial: degree ${options.degree} needs more than ${points.n} distinct rows`);
  }
  const projection = projectPoints([input.start ?? principalLine(points, weights)], points);
  let scores = rescale(projection.lambda);
  const negligible = (1e-14 * dot(points.data, points.data)) / points.data.length;
  const target = Math.max(negligible, meanSquare(projection.distance, weights));
  const degree = options.degree ?? Math.min(points.n - 1, degreeFor(rows, scores, target));
  let coefficients = regress(rows, scores, degree);
  const state = (): FitterStep => ({
    curves: [createCurve(evaluate(coefficients, linspace(-1, 1, VERTICES)))],
    meanSquaredDistance: meanSquare(distances(points, coefficients, scores), weights),
  });

  const farthest = (some: Points): number => farthestFrom(points, evaluate(some, PROBES));
  const maxSquaredExcursion = Math.max(farthest(coefficients), MAX_EXCURSION ** 2 * totalVariance(points, weights));
  let [converged, strayed] = [false, false];
  for (let round = 0, before = Infinity; round < maxIterations && !converged; round++) {
    if (round > 0) {
      const nearer = rescale(nearestScores(points, coefficients, scores));
      const next = regress(rows, nearer, degree);
      strayed = farthest(next) > maxSquaredExcursion;
      if (strayed) break;
      [scores, coefficients] = [nearer, next];
    }
    const step = state();
    yield step;
    const loss = step.meanSquaredDistance;
    converged = before - loss <= tolerance * loss || loss <= negligible;
    before = loss;
  }

  let association: number | undefined;
  if (criterion !== "distance") {
    const best = minimise(associationOf(criterion, rows, degree), scores, {
      steps: maxIterations,
      scale: 1,
      tolerance,
    });
    [scores, association] = [rescale(best.x), best.value];
    // This stage determines the final curve, so its convergence replaces that of the least squares stage.
    [converged, strayed] = [best.converged, false];
    coefficients = regress(rows, scores, degree);
    yield state();
  }
  const details = {
    degree,
    ...(association !== undefined && { association }),
    ...(strayed && { note: EXCURSION_NOTE }),
  };
  return { curves: [spanRows(state().curves[0], input.points)], converged, details };
}

/** Carroll's polynomial factor curve, with Etezadi-Amoli and McDonald's criteria as options. */
export const polynomialCurve = defineFitter({
  name: "polynomial",
  description: "Carroll's curve: each column is a polynomial in one score",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights", "start", "ends"], run: (input) => run(input, options) }),
});
