import {
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  meanSquare,
  principalLine,
  projectPoints,
  resampleCurve,
  type Settings,
  spanRows,
} from "@principal-curves/core";
import {
  dot,
  meanSquareTo,
  pointsAlong,
  principalEllipse,
  quantile,
  sampleRows,
  straightFit,
  sum,
  totalTurn,
  unitWeight,
  wrap,
} from "@principal-curves/core/internal";
import { BEGIN_OPTION, firstCurve } from "@principal-curves/skeleton";
import { latentGrid } from "./latent-grid.js";
import { forEachOriented, ORIENTED_SCHEMA, type OrientedState, orientedRounds } from "./oriented-mixture.js";

/** The `details` of a `pps` fit. If it falls back to the principal line, there is only a `note`. */
export type PpsDetails = {
  logLikelihood?: number;
  noise?: number;
  objectiveHistory?: number[];
  note?: string;
};

const SCHEMA = { ...ORIENTED_SCHEMA, begin: BEGIN_OPTION } as const;
const SAMPLE_SIZE = 5000;
const [CENTRES, NODES_PER_CENTRE] = [6, 5];
/** Minimum number of rows for an open curve. With fewer, the basis would interpolate them. */
const MIN_ROWS = 10;

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<PpsDetails> {
  const { points, weights: given } = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  // Cap the weights: the mixing proportions are equal, so one very heavy row would attract several nodes.
  const maxWeight = unitWeight(given) * Math.max(4, points.n / (CENTRES * NODES_PER_CENTRE));
  const weights = given.map((weight) => Math.min(weight, maxWeight));
  const rows = { points, weights };
  const start =
    input.start ??
    (options.begin === "skeleton" ? firstCurve(input) : undefined) ??
    (input.closed ? principalEllipse : principalLine)(points, weights);
  const { closed } = start;
  if (!closed && (points.dim < 2 || points.n < MIN_ROWS)) return yield* straightFit(input);
  // Use about one Gaussian basis function for each half radian that the start turns.
  const centres =
    options.centres ?? Math.min(100, Math.max(CENTRES, Math.round(2 * totalTurn(resampleCurve(start, 100)))));
  const count = options.nodes ?? NODES_PER_CENTRE * centres;
  const grid = latentGrid(1, count, centres, closed);
  const projection = projectPoints([start], points);
  const nodePositions = Array.from({ length: count }, (_, m) =>
    quantile(projection.lambda, (m + 0.5) / count, weights),
  );
  const noise = meanSquare(projection.distance, weights) / Math.max(1, points.dim - 1);

  const objectiveHistory: number[] = [];
  let last: OrientedState | undefined;
  for (const state of orientedRounds(grid, rows, pointsAlong(start, nodePositions), noise, options)) {
    last = state;
    objectiveHistory.push(input.points.n * state.objective);
    const curves = [createCurve(state.mixture.means, closed)];
    yield { curves, meanSquaredDistance: meanSquareTo(curves, { points, weights }) };
  }

  const { mixture, converged } = last as OrientedState;
  const curve = spanRows(createCurve(mixture.means, closed), input.points);
  const { lambda: positions } = projectPoints([curve], mixture.means);
  const [sines, cosines] = [Math.sin, Math.cos].map((f) => positions.map((at) => f((2 * Math.PI * at) / curve.length)));
  const [mean, logDensities] = [new Float64Array(input.points.n), new Float64Array(input.points.n)];
  forEachOriented(mixture, input.points, (i, responsibilities, logDensity) => {
    logDensities[i] = logDensity;
    mean[i] = closed
      ? curve.length * wrap(Math.atan2(dot(responsibilities, sines), dot(responsibilities, cosines)) / (2 * Math.PI), 1)
      : dot(responsibilities, positions);
  });
  const details = {
    logLikelihood: (input.points.n * dot(logDensities, input.weights)) / sum(input.weights),
    noise: Math.sqrt(mixture.variance),
    objectiveHistory,
  };
  return { curves: [curve], converged, details, perRow: { posteriorMean: { kind: "position", values: mean } } };
}

/** Chang and Ghosh's probabilistic principal curve: a generative topographic mapping (GTM) with oriented noise. */
export const probabilisticCurve = defineFitter({
  name: "pps",
  description: "Chang–Ghosh probabilistic principal curve",
  schema: SCHEMA,
  create: (options) => ({ supports: ["closed", "weights", "start", "ends"], run: (input) => run(input, options) }),
});
