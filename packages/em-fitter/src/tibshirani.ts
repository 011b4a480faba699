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
} from "@principal-curves/core/toolkit";
import { BEGIN_OPTION, firstCurve } from "@principal-curves/skeleton";
import { DF_OPTION } from "@principal-curves/smoothers/toolkit";
import { fitSpline, moveSites, type Spline } from "./curve-step.js";
import type { SavedMixture } from "./density.js";
import { firstGuess, VARIANCE_FLOOR } from "./first-guess.js";
import { expectation, type Mixture, updateVariances } from "./mixture.js";
import { type MixtureOnCurve, reportMixture } from "./report.js";

/** What `em` reports. */
export type EmDetails = {
  logLikelihood: number;
  /** The root mean variance. */
  noise: number;
  /** Absent under `penalty`. */
  df?: number;
  supportPoints: number;
  /** By round, without and with the penalty. */
  logLikelihoodHistory: number[];
  objectiveHistory: number[];
  mixture: SavedMixture;
};

const SCHEMA = {
  df: { ...DF_OPTION, description: "Degrees of freedom: what its start needs; from a line 6, or 12 on a loop" },
  penalty: {
    type: "number",
    above: 0,
    description: "A fixed weight of ∫f″², in column variances, against the mean log-likelihood",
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
    description: "By default, about one to each standard deviation of the noise",
  },
  begin: BEGIN_OPTION,
  moveSupport: { type: "boolean", default: true, description: "Move the support points along the curve" },
  tolerance: {
    type: "number",
    min: 0,
    default: 1e-4,
    description: "Stop when the objective per row changes by less than this",
  },
  maxIterations: {
    type: "number",
    integer: true,
    min: 1,
    max: 1e5,
    default: 200,
    description: "Most rounds in a stage",
  },
} as const;

/** Support points more than about 2σ apart would make the curve a string of clusters. */
const SUPPORT = { spacing: 1.2, fewest: 20, most: 1000 };
/** They hold at most this many values. In so many columns, wider gaps add next to nothing to the variance. */
const MOST_VALUES = 1_500_000;
/** A local variance needs rows of its own, and may not fall below this share of the first guess. */
const LOCAL = { rows: 15, floor: 0.01 };
/** EM takes part of the smoother's bias for noise, which adds to it, so it gets this many times the freedom of `hs`. */
const MORE_DF = 1.2;

/** The curve over the range of the support points, and their positions on it. */
function trace(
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
  const early = earlyRows(input);
  const { n, dim } = early.points;
  const start = input.start ?? (options.begin === "skeleton" ? firstCurve(input) : undefined);
  const guess = firstGuess({ ...input, start }, early, options.df);
  const { closed, length } = guess.curve;
  const local = options.variance === "local";
  const most = Math.min(SUPPORT.most, MOST_VALUES / dim);
  const wanted = Math.max(SUPPORT.fewest, Math.min(most, length / SUPPORT.spacing / Math.sqrt(guess.variance)));
  const m = options.supportPoints ?? Math.max(3, Math.round(Math.min(wanted, local ? n / LOCAL.rows : Infinity)));
  const df = options.df ?? MORE_DF * guess.df;
  const smoothness = options.penalty === undefined ? { df } : { lambda: options.penalty / guess.spread };
  const space = { intervals: 2 * Math.ceil(16 + 1.5 * df), closed, byColumn: options.variance === "column" };
  const floor = Math.max(VARIANCE_FLOOR * guess.spread, local ? LOCAL.floor * guess.variance : 0);

  let sites: Float64Array = closed ? linspace(0.5 / m, 1 - 0.5 / m, m) : linspace(0, 1, m);
  const variances = createPoints(m, dim);
  // Until the rows have been seen, the variance must also span the gaps between support points.
  variances.data.fill(Math.max(guess.variance, (length / m) ** 2 / 12 / dim));
  let mixture: Mixture = {
    means: pointsAlong(
      guess.curve,
      sites.map((a) => a * length),
    ),
    masses: sites.map(() => 1 / m),
    variances,
  };
  let state: MixtureOnCurve = { mixture, curve: guess.curve, positions: sites.map((a) => a * length) };
  let charge = Number.NaN;
  const history = { logLikelihoodHistory: [] as number[], objectiveHistory: [] as number[] };

  function* converge(rows: WeightedRows, rounds: number): Generator<FitterStep, boolean, void> {
    let before = Number.NaN;
    for (let round = 0; round < rounds; round++) {
      const seen = expectation(mixture, rows);
      const objective = seen.logDensity - charge;
      if (!Number.isNaN(charge)) {
        history.logLikelihoodHistory.push(input.points.n * seen.logDensity);
        history.objectiveHistory.push(input.points.n * objective);
      }
      // Where degrees of freedom are held, the penalty moves from round to round, so the likelihood is the judge.
      const progress = "df" in smoothness ? seen.logDensity : objective;
      if (Math.abs(progress - before) < options.tolerance * Math.max(1, dim / 2)) return true;
      before = progress;

      const spline = fitSpline(sites, seen, mixture.variances, space, smoothness);
      if (options.moveSupport) sites = moveSites(sites, seen, mixture.variances, spline, closed);
      const means = spline.basis.combine(spline.coefficients, sites);
      mixture = { means, masses: seen.masses, variances: updateVariances(seen, means, options.variance, floor) };
      charge = spline.charge;
      state = trace(mixture, sites, spline, closed);
      const curves = [state.curve];
      yield { curves, meanSquaredDistance: meanSquareTo(curves, early) };
    }
    return false;
  }

  const converged = yield* converge(early, options.maxIterations);
  if (early !== input) yield* converge(input, 1);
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
