import {
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  type FitterStep,
  InputError,
  type Settings,
} from "@principal-curves/core";
import {
  createPoints,
  earlyRows,
  interpolate,
  linspace,
  meanSquareTo,
  pointsAlong,
  vertexPositions,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { BEGIN_OPTION, firstCurve } from "@principal-curves/skeleton";
import { DF_OPTION } from "@principal-curves/smoothers/toolkit";
import { fitSpline, moveSites, type Spline } from "./curve-step.js";
import type { SavedMixture } from "./density.js";
import { firstGuess, VARIANCE_FLOOR } from "./first-guess.js";
import { expectation, type Mixture, updateVariances } from "./mixture.js";
import { ORIENTED_SCHEMA } from "./oriented-mixture.js";
import { type MixtureOnCurve, reportMixture } from "./report.js";

/** The `details` of an `em` fit. */
export type EmDetails = {
  /** The log-likelihood of all the rows. */
  logLikelihood: number;
  /** The noise standard deviation: the square root of the mean variance. */
  noise: number;
  /** The degrees of freedom. It is absent when the `penalty` option sets the smoothness. */
  df?: number;
  /** The number of support points. */
  supportPoints: number;
  /** The log-likelihood at each iteration. Iterations on a sample are scaled to all the rows. */
  logLikelihoodHistory: number[];
  /** The same, with the penalty. */
  objectiveHistory: number[];
  /** The means, masses and variances of the mixture, in the fitting space. */
  mixture: SavedMixture;
};

const SCHEMA = {
  df: {
    ...DF_OPTION,
    description:
      "Degrees of freedom; by default enough to keep the shape of the start, or from a line 6, and 12 on a loop",
  },
  penalty: {
    type: "number",
    above: 0,
    description: "In place of df: a fixed weight of ∫f″², in column variances, against the mean log-likelihood",
  },
  variance: {
    type: "choice",
    choices: ["shared", "column", "local"],
    default: "shared",
    description: "One variance, one for each column, or one for each support point",
  },
  supportPoints: {
    type: "number",
    integer: true,
    min: 3,
    max: 10_000,
    description: "The number of support points; by default about one to each standard deviation of the noise",
  },
  begin: BEGIN_OPTION,
  moveSupport: { type: "boolean", default: true, description: "Move the support points along the curve" },
  tolerance: {
    type: "number",
    min: 0,
    default: 1e-4,
    description: "Stop when the objective per row changes by less than this",
  },
  maxIterations: { ...ORIENTED_SCHEMA.maxIterations, description: "Most rounds in a stage" },
} as const;

/** Default spacing, in noise s.d., and count limits of the support points. Beyond about 2σ they form clusters. */
const SUPPORT = { spacing: 1.2, min: 20, max: 1000 };
/** Limit on support points × columns. It binds only with many columns, where wider gaps barely add to the variance. */
const MAX_VALUES = 1_500_000;
/** For local variances: the minimum rows per support point, and the floor as a fraction of the initial variance. */
const LOCAL = { rows: 15, floor: 0.01 };
/** Ratio of the default degrees of freedom to those of `hs`. EM absorbs smoothing bias as noise, which worsens it. */
const DF_FACTOR = 1.2;

/** The spline as a polyline over the range of the support points, and their arc-length positions on it. */
function toPolyline(
  mixture: Mixture,
  sites: Float64Array,
  { basis, coefficients }: Spline,
  closed: boolean,
): MixtureOnCurve {
  const count = Math.max(100, 2 * basis.size);
  const at = closed ? linspace(0, 1, count + 1) : linspace(sites[0], sites[sites.length - 1], count);
  const curve = createCurve(basis.combine(coefficients, at.subarray(0, count)), closed);
  const positions = vertexPositions(curve);
  return { mixture, curve, positions: sites.map((a) => interpolate(at.subarray(0, positions.length), positions, a)) };
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<EmDetails> {
  const sample = earlyRows(input);
  const { n, dim } = sample.points;
  const start = input.start ?? (options.begin === "skeleton" ? firstCurve(input) : undefined);
  const guess = firstGuess({ ...input, start }, sample, options.df);
  const { closed, length } = guess.curve;
  const local = options.variance === "local";
  const maxCount = Math.min(SUPPORT.max, MAX_VALUES / dim);
  const wanted = Math.max(SUPPORT.min, Math.min(maxCount, length / SUPPORT.spacing / Math.sqrt(guess.variance)));
  const m = options.supportPoints ?? Math.max(3, Math.round(Math.min(wanted, local ? n / LOCAL.rows : Infinity)));
  const df = options.df ?? DF_FACTOR * guess.df;
  const smoothness = options.penalty === undefined ? { df } : { lambda: options.penalty / guess.spread };
  const space = { intervals: 2 * Math.ceil(16 + 1.5 * df), closed, byColumn: options.variance === "column" };
  const floor = Math.max(VARIANCE_FLOOR * guess.spread, local ? LOCAL.floor * guess.variance : 0);

  let sites: Float64Array = closed ? linspace(0.5 / m, 1 - 0.5 / m, m) : linspace(0, 1, m);
  const variances = createPoints(m, dim);
  // The initial variance must also cover the gaps between support points: a uniform on a gap g has variance g²/12.
  variances.data.fill(Math.max(guess.variance, (length / m) ** 2 / 12 / dim));
  const positions = sites.map((a) => a * length);
  let mixture: Mixture = { means: pointsAlong(guess.curve, positions), masses: sites.map(() => 1 / m), variances };
  let state: MixtureOnCurve = { mixture, curve: guess.curve, positions };
  let penaltyTerm = Number.NaN;
  const history = { logLikelihoodHistory: [] as number[], objectiveHistory: [] as number[] };

  function* converge(rows: WeightedRows, rounds: number): Generator<FitterStep, boolean, void> {
    let before = Number.NaN;
    for (let round = 0; round < rounds; round++) {
      const statistics = expectation(mixture, rows);
      const objective = statistics.logDensity - penaltyTerm;
      if (!Number.isNaN(penaltyTerm)) {
        history.logLikelihoodHistory.push(input.points.n * statistics.logDensity);
        history.objectiveHistory.push(input.points.n * objective);
      }
      // With fixed degrees of freedom, λ changes at each iteration, so test convergence on the unpenalised likelihood.
      const criterion = "df" in smoothness ? statistics.logDensity : objective;
      if (Math.abs(criterion - before) < options.tolerance * Math.max(1, dim / 2)) return true;
      before = criterion;

      const spline = fitSpline(sites, statistics, mixture.variances, space, smoothness);
      if (options.moveSupport) sites = moveSites(sites, statistics, mixture.variances, spline, closed);
      const means = spline.basis.combine(spline.coefficients, sites);
      mixture = {
        means,
        masses: statistics.masses,
        variances: updateVariances(statistics, means, options.variance, floor),
      };
      penaltyTerm = spline.penaltyTerm;
      state = toPolyline(mixture, sites, spline, closed);
      const curves = [state.curve];
      yield { curves, meanSquaredDistance: meanSquareTo(curves, sample) };
    }
    return false;
  }

  const converged = yield* converge(sample, options.maxIterations);
  if (sample !== input) yield* converge(input, 1);
  return reportMixture(state, input, converged, { ...("df" in smoothness && { df }), supportPoints: m, ...history });
}

/** Tibshirani's principal curve: the means of a normal mixture, with a penalty on their roughness, fitted by EM. */
export const tibshirani = defineFitter({
  name: "em",
  description: "Tibshirani's mixture model, which has no outward bias on bends",
  schema: SCHEMA,
  create(options) {
    if (options.df !== undefined && options.penalty !== undefined) {
      throw new InputError("em: df and penalty each set the smoothness; give one");
    }
    return { supports: ["closed", "weights", "start", "ends"], run: (input) => run(input, options) };
  },
});
