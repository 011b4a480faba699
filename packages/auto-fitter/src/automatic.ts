import {
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  type FitterStep,
  principalLine,
  type Smoother,
} from "@principal-curves/core";
import { fromScores, meanSquareTo, principalEllipse, sum } from "@principal-curves/core/toolkit";
import { convergeOnSample, fitAll, meanSquaredOffset, placeAll } from "./finish/finish.js";
import { resmooth } from "./finish/resmooth.js";
import type { Rows } from "./model/rows.js";
import type { Prices } from "./model/score.js";
import { isStraight } from "./model/tube.js";
import { type Discovery, explore } from "./search/explore.js";
import type { FoundCurve } from "./search/one-curve.js";
import type { Stages } from "./search/stages.js";
import { branchesOf } from "./network/branches.js";
import { finishNetwork } from "./network/finish.js";
import { type Sketched, sketchOn } from "./network/sketching.js";
import { mainPathWeights, wantsCurve } from "./network/wanted.js";
import { chainsOf, makeTree } from "@principal-curves/skeleton";
import { prefersScaled } from "./units.js";

/** What `auto` reports. */
export type AutoDetails = {
  closed: boolean;
  /** The degrees of freedom of each column; null if the user's smoother set its own. */
  df: number | null;
  /** The standard deviation across the curve, per direction, without the outliers. */
  noise: number;
  outliers: number;
  /** Whether no curve beat the principal line. */
  straight: boolean;
  note?: string;
  /** Under the option `trace`: every candidate, in the order in which it was scored. */
  trace?: TraceEntry[];
};

/** A candidate: the move that gave it, the size of the sample that it was scored on, and the parts of its score. */
export type TraceEntry = Prices & {
  move: string;
  rows: number;
  closed: boolean;
  length: number;
  df: number;
  logLikelihood: number;
  score: number;
};

const NO_CURVE = "No curve fits better than the principal line, so that is returned";
/** Below this chance of belonging to a straight cloud, a row is kept from turning its principal line. */
const FAR_OFF = 1e-3;

/** The principal line or ellipse of all the rows, and what is said of it. */
function* plainFit({ points, weights, closed }: FitterInput): FitterRun<AutoDetails> {
  const curves = [(closed ? principalEllipse : principalLine)(points, weights)];
  const meanSquaredDistance = meanSquareTo(curves, { points, weights });
  yield { curves, meanSquaredDistance, progress: 1 };
  const noise = Math.sqrt(meanSquaredDistance / Math.max(1, points.dim - 1));
  const note = closed ? "The rows are too few or too straight for any loop but their principal ellipse" : NO_CURVE;
  const details = { closed: Boolean(closed), df: closed ? 3 : 2, noise, outliers: 0, straight: !closed, note };
  return {
    curves,
    converged: true,
    details,
    perRow: { outlier: { kind: "number", values: new Float64Array(points.n) } },
  };
}

/** Runs the search, and reports the best curve so far after each that it tries. */
function* discover(input: FitterInput, mayBranch: boolean, trace?: TraceEntry[]): Generator<FitterStep, Discovery | undefined> {
  const run = explore(input, mayBranch);
  let leader: (FitterStep & { score: number; rows: Rows }) | undefined;
  for (let tries = 1; ; tries++) {
    const next = run.next();
    if (next.done) return next.value;
    const { move, candidate, view, rows } = next.value;
    const { tube, logLikelihood, prices, score } = candidate;
    if (!Number.isFinite(score)) continue;
    const { vertices, closed, length } = tube.curve;
    trace?.push({ move, rows: rows.points.n, closed, length, df: tube.df, logLikelihood, ...prices, score });
    if (!leader || score > leader.score || rows !== leader.rows) {
      const curves = [createCurve(fromScores(vertices, view), closed)];
      const meanSquaredDistance = meanSquaredOffset(candidate, rows) + view.unseenVariance;
      leader = { curves, meanSquaredDistance, score, rows };
    }
    yield {
      curves: leader.curves,
      meanSquaredDistance: leader.meanSquaredDistance,
      progress: (0.8 * tries) / (tries + 20),
    };
  }
}

/** Turns chances of belonging into 1 for each outlier, in place: on a million rows a new array would take 8 MB. */
function markOutliers(member: Float64Array): Float64Array {
  for (let i = 0; i < member.length; i++) member[i] = member[i] < 0.5 ? 1 : 0;
  return member;
}

function* curveFit(input: FitterInput, found: FoundCurve & { weights: Float64Array }, smoother?: Smoother, whole = true): FitterRun<AutoDetails> {
  const sample = yield* convergeOnSample(found);
  const all = placeAll(input, found, sample);
  const { member } = all.seen;
  const straight = isStraight(found.best.tube) && smoother?.smoothness !== "fixed";
  if (whole && straight && member.every((chance) => chance > FAR_OFF)) return yield* plainFit(input);

  // A complete sample has each row once with all its weight, so copies do not count as evidence.
  const last = found.sample.complete ? sample : all;
  const { curve, df = null } = smoother && !straight ? resmooth(smoother, sample, last) : fitAll(last, input);
  const meanSquaredDistance = meanSquaredOffset(all, all.rows);
  yield { curves: [curve], meanSquaredDistance, progress: 1 };
  const outlier = markOutliers(member);
  const noise = Math.sqrt(meanSquaredDistance / (input.points.dim - 1));
  const details = { closed: curve.closed, df, noise, outliers: sum(outlier), straight, ...(straight && { note: NO_CURVE }) };
  return { curves: [curve], converged: sample.converged, details, perRow: { outlier: { kind: "number", values: outlier } } };
}

function* networkFit(input: FitterInput, stages: Stages, sketched: Sketched, smoother?: Smoother): FitterRun<AutoDetails> {
  let { level } = sketched;
  while (level < 2 && stages.hasAfter(level)) level++;
  const branches = branchesOf(sketchOn(stages, sketched, level), stages.at(level), true);
  const { curves, nodes, df, converged, member, meanSquaredDistance } = finishNetwork(branches, input, smoother);
  yield { curves, nodes, meanSquaredDistance, progress: 1 };
  const outlier = markOutliers(member);
  const noise = Math.sqrt(meanSquaredDistance / (input.points.dim - 1));
  const details = { closed: false, df, noise, outliers: sum(outlier), straight: false };
  return { curves, nodes, converged, details, perRow: { outlier: { kind: "number", values: outlier } } };
}

function* run(input: FitterInput, smoother?: Smoother, trace?: TraceEntry[]): FitterRun<AutoDetails> {
  const mayBranch = !input.averaging && (!input.start || Boolean(input.guessed));
  let found = yield* discover(input, mayBranch, trace);
  if (found?.network) {
    const { network, stages } = found;
    if (input.shape === "tree" || (input.rooted && !input.shape)) makeTree(network.sketch);
    if (!wantsCurve(input) && chainsOf(network.sketch).length > 1) return yield* networkFit(input, stages, network, smoother);
    const weights = mainPathWeights(network.sketch, stages);
    if (weights || !found.curve) found = yield* discover({ ...input, weights: weights ?? input.weights }, false, trace);
  }
  if (!found?.curve) return yield* plainFit(input);
  return yield* curveFit(input, { ...found.curve, weights: found.stages.input.weights }, smoother);
}

/** The default method. It finds the shape, whether it is a loop, its smoothness in each place, and the outliers. */
export const automatic = defineFitter({
  name: "auto",
  description: "Finds the shape, the closure and the smoothness by itself",
  schema: {
    smoother: { type: "smoother", description: "Draws the final curve; by default a spline whose bandwidth varies" },
    trace: { type: "boolean", description: "List every candidate and its score in the details" },
  },
  create: ({ smoother, trace: traced }) => ({
    supports: ["closed", "weights", "start", "ends", "width"],
    prefersScaled,
    *run(input): FitterRun<AutoDetails> {
      const trace: TraceEntry[] | undefined = traced ? [] : undefined;
      const result = yield* run(input, smoother, trace);
      return trace ? { ...result, details: { ...(result.details as AutoDetails), trace } } : result;
    },
  }),
});
