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
} from "@principal-curves/core/toolkit";
import { BEGIN_OPTION, firstCurve } from "@principal-curves/skeleton";
import { latentGrid } from "./latent-grid.js";
import { forEachOriented, ORIENTED_SCHEMA, type OrientedState, orientedRounds } from "./oriented-mixture.js";

/** What `pps` reports. Where the rows show it no shape, there is only a `note`. */
export type PpsDetails = {
  logLikelihood?: number;
  noise?: number;
  objectiveHistory?: number[];
  note?: string;
};

const SCHEMA = { ...ORIENTED_SCHEMA, begin: BEGIN_OPTION } as const;
const SAMPLE_SIZE = 5000;
const [CENTRES, NODES_PER_CENTRE] = [6, 5];
/** With fewer rows the basis would thread each one. */
const FEWEST_ROWS = 10;

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<PpsDetails> {
  const { points, weights: given } = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  // Nodes are equally likely, so one row that outweighed several would draw them all to itself.
  const heaviest = unitWeight(given) * Math.max(4, points.n / (CENTRES * NODES_PER_CENTRE));
  const weights = given.map((weight) => Math.min(weight, heaviest));
  const rows = { points, weights };
  const start =
    input.start ??
    (options.begin === "skeleton" ? firstCurve(input) : undefined) ??
    (input.closed ? principalEllipse : principalLine)(points, weights);
  const { closed } = start;
  if (!closed && (points.dim < 2 || points.n < FEWEST_ROWS)) return yield* straightFit(input);
  // A start that winds needs a Gaussian for about each half radian.
  const centres =
    options.centres ?? Math.min(100, Math.max(CENTRES, Math.round(2 * totalTurn(resampleCurve(start, 100)))));
  const count = options.nodes ?? NODES_PER_CENTRE * centres;
  const grid = latentGrid(1, count, centres, closed);
  const feet = projectPoints([start], points);
  const places = Array.from({ length: count }, (_, m) => quantile(feet.lambda, (m + 0.5) / count, weights));
  const noise = meanSquare(feet.distance, weights) / Math.max(1, points.dim - 1);

  const objectiveHistory: number[] = [];
  let last: OrientedState | undefined;
  for (const state of orientedRounds(grid, rows, pointsAlong(start, places), noise, options)) {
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
  forEachOriented(mixture, input.points, (i, chances, logDensity) => {
    logDensities[i] = logDensity;
    mean[i] = closed
      ? curve.length * wrap(Math.atan2(dot(chances, sines), dot(chances, cosines)) / (2 * Math.PI), 1)
      : dot(chances, positions);
  });
  const details = {
    logLikelihood: (input.points.n * dot(logDensities, input.weights)) / sum(input.weights),
    noise: Math.sqrt(mixture.variance),
    objectiveHistory,
  };
  return { curves: [curve], converged, details, perRow: { posteriorMean: { kind: "position", values: mean } } };
}

/** Chang and Ghosh's probabilistic principal curve: a topographic mapping whose noise lies mostly across the curve. */
export const probabilisticCurve = defineFitter({
  name: "pps",
  description: "Chang–Ghosh probabilistic principal curve",
  schema: SCHEMA,
  create: (options) => ({ supports: ["closed", "weights", "start", "ends"], run: (input) => run(input, options) }),
});
