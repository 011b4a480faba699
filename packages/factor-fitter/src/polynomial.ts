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
} from "@principal-curves/core/toolkit";
import { associationOf } from "./association.js";
import { differentiate, evaluate, regress, rescale, residuals } from "./chebyshev.js";

/** What `polynomial` reports. Where the rows show it no shape, there is only a `note`. */
export type PolynomialDetails = {
  degree?: number;
  /** Under the criteria that make the residuals uncorrelated: what is left of that. */
  association?: number;
  note?: string;
};

const SCHEMA = {
  degree: { type: "number", integer: true, min: 1, max: 40, description: "3, or enough to keep the shape of a start" },
  criterion: {
    type: "choice",
    choices: ["distance", "covariances", "likelihood"],
    default: "distance",
    description: "Carroll's squared distance, or one of two measures of correlated residuals",
  },
  tolerance: { type: "number", min: 0, default: 1e-4, description: "The relative gain that stops it" },
  maxIterations: { type: "number", integer: true, min: 1, max: 1e5, default: 500, description: "The most rounds" },
} as const;

const SAMPLE_SIZE = 5000;
const [DEGREE, MOST_DEGREE] = [3, 30];
const VERTICES = 200;
/** The curve is kept within this share of the cloud's radius of some row, at these scores, if it began so. */
const LEASH = 0.25;
const PROBES = /* @__PURE__ */ linspace(-1, 1, 40);
/** The criterion rewards a curve that swings out and back, to pass through the cloud again. */
const HELD = "The fit was stopped before it left the data; a higher degree or a start may follow them better";
/** The criteria on residuals handle a matrix with a row for each column. */
const MOST_COLUMNS = 100;

/** Each row's distance from the polynomial at its score. */
function distances(points: Points, coefficients: Points, scores: Float64Array): Float64Array {
  const fitted = evaluate(coefficients, scores);
  return scores.map((_, i) => Math.sqrt(squaredDistance(points, i, fitted, i)));
}

/** The score of each row's nearest point: found on a fine polyline, polished by Gauss–Newton, and never worse. */
function nearestScores(points: Points, coefficients: Points, before: Float64Array): Float64Array {
  // A polynomial swings widely beyond its rows, and the more so the higher its degree.
  const reach = 1 + 1 / coefficients.n ** 2;
  const grid = linspace(-reach, reach, VERTICES);
  const curve = createCurve(evaluate(coefficients, grid));
  const rough = projectPoints([curve], points).lambda.map((at) => interpolate(curve.arcLength, grid, at));
  const [e, speed] = [residuals(points, coefficients, rough).data, evaluate(differentiate(coefficients), rough).data];
  const polished = rough.map((t, i) => {
    let [pull, squared] = [0, 0];
    for (let at = i * points.dim; at < (i + 1) * points.dim; at++) {
      pull += e[at] * speed[at];
      squared += speed[at] ** 2;
    }
    return Math.max(-reach, Math.min(reach, t + (pull / squared || 0)));
  });
  const [old, fresh] = [before, polished].map((scores) => distances(points, coefficients, scores));
  return polished.map((t, i) => (fresh[i] < old[i] ? t : before[i]));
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

/** The least degree that fits the rows about as well as the curve that gave them their scores. */
function degreeFor(rows: WeightedRows, scores: Float64Array, target: number): number {
  let degree = DEGREE;
  const loss = (): number => meanSquare(distances(rows.points, regress(rows, scores, degree), scores), rows.weights);
  while (degree < MOST_DEGREE && loss() > 1.1 * target) degree++;
  return degree;
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<PolynomialDetails> {
  const rows = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  const { points, weights } = rows;
  const { criterion, tolerance, maxIterations } = options;
  if (criterion !== "distance" && points.dim > MOST_COLUMNS) {
    throw new InputError(
      `polynomial: criterion "${criterion}" takes at most ${MOST_COLUMNS} columns; got ${points.dim}`,
    );
  }
  if (options.degree !== undefined && options.degree >= points.n) {
    throw new InputError(`polynomial: degree ${options.degree} needs more than ${points.n} distinct rows`);
  }
  const feet = projectPoints([input.start ?? principalLine(points, weights)], points);
  let scores = rescale(feet.lambda);
  const degree = options.degree ?? Math.min(points.n - 1, degreeFor(rows, scores, meanSquare(feet.distance, weights)));
  let coefficients = regress(rows, scores, degree);
  const state = (): FitterStep => ({
    curves: [createCurve(evaluate(coefficients, linspace(-1, 1, VERTICES)))],
    meanSquaredDistance: meanSquare(distances(points, coefficients, scores), weights),
  });

  const negligible = (1e-14 * dot(points.data, points.data)) / points.data.length;
  const farthest = (some: Points): number => farthestFrom(points, evaluate(some, PROBES));
  const leash = Math.max(farthest(coefficients), LEASH ** 2 * totalVariance(points, weights));
  let [converged, held] = [false, false];
  for (let round = 0, before = Infinity; round < maxIterations && !converged; round++) {
    if (round > 0) {
      const nearer = rescale(nearestScores(points, coefficients, scores));
      const next = regress(rows, nearer, degree);
      held = farthest(next) > leash;
      if (held) break;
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
    // This stage has the last word on the curve, so it alone tells whether that has settled.
    [converged, held] = [best.converged, false];
    coefficients = regress(rows, scores, degree);
    yield state();
  }
  const details = { degree, ...(association !== undefined && { association }), ...(held && { note: HELD }) };
  return { curves: [spanRows(state().curves[0], input.points)], converged, details };
}

/** Carroll's polynomial factor curve, with Etezadi-Amoli and McDonald's criteria as options. */
export const polynomialCurve = defineFitter({
  name: "polynomial",
  description: "Carroll's curve: each column is a polynomial in one score",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights", "start", "ends"], run: (input) => run(input, options) }),
});
