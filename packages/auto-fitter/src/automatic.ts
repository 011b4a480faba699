import {
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  type FitterStep,
  type Smoother,
} from "@principal-curves/core";
import { fromScores, sum, wantsCurve } from "@principal-curves/core/toolkit";
import type { AutoDetails, TraceEntry } from "./details.js";
import { meanSquaredOffset } from "./finish/finish.js";
import { settleReplicate } from "./finish/replicate.js";
import { areaFit, curveFit, networkFit, plainFit, replicateFit, routeFit } from "./finish/result.js";
import type { Network } from "./model/network.js";
import type { Rows } from "./model/rows.js";
import type { Candidate } from "./model/score.js";
import { alongMainPath, conform, isNetwork } from "./network/wanted.js";
import { type Discovery, explore } from "./search/explore.js";
import { seeksLineages, trajectoryFit } from "./trajectory/trajectory.js";
import { prefersScaled } from "./units.js";

function entryOf(move: string, candidate: Candidate | Network, rows: Rows): TraceEntry {
  const { logLikelihood, prices, score } = candidate;
  const tubes = "tube" in candidate ? [candidate.tube] : candidate.tubes;
  const closed = tubes.length === 1 && tubes[0].curve.closed;
  const [length, df] = [sum(tubes.map(({ curve }) => curve.length)), sum(tubes.map((tube) => tube.df))];
  return { move, rows: rows.points.n, closed, length, df, logLikelihood, ...prices, score };
}

/** Runs the search, and reports the best curve so far after each that it tries. */
function* discover(
  input: FitterInput,
  mayBranch: boolean,
  trace?: TraceEntry[],
): Generator<FitterStep, Discovery | undefined> {
  const run = explore(input, mayBranch);
  let leader: (FitterStep & { score: number; rows: Rows }) | undefined;
  for (let tries = 1; ; tries++) {
    const next = run.next();
    if (next.done) return next.value;
    if (next.value) {
      const { move, candidate, view, rows } = next.value;
      const { score } = candidate;
      if (!Number.isFinite(score)) continue;
      trace?.push(entryOf(move, candidate, rows));
      if ("tube" in candidate && (!leader || score > leader.score || rows !== leader.rows)) {
        const { vertices, closed } = candidate.tube.curve;
        const meanSquaredDistance = meanSquaredOffset(candidate, rows) + view.unseenVariance;
        leader = { curves: [createCurve(fromScores(vertices, view), closed)], meanSquaredDistance, score, rows };
      }
    }
    const progress = (0.8 * tries) / (tries + 20);
    if (leader) yield { curves: leader.curves, meanSquaredDistance: leader.meanSquaredDistance, progress };
  }
}

function* run(input: FitterInput, smoother?: Smoother, trace?: TraceEntry[]): FitterRun<AutoDetails> {
  if (input.grid) return yield* areaFit(input, input.grid, smoother);
  // A start that is far from the passes has no rows on it.
  if (input.route?.positions.some(Number.isFinite)) return yield* routeFit(input, input.route, smoother);
  const settled = input.replicating && !smoother ? settleReplicate(input) : undefined;
  if (settled) return yield* replicateFit(input, settled);
  const mayBranch = !input.averaging && (!input.start || Boolean(input.guessed));
  let found = yield* discover(input, mayBranch, trace);
  if (found?.network) {
    const { network, stages } = found;
    conform(network, stages);
    if (!wantsCurve(input) && isNetwork(network.sketch)) return yield* networkFit(stages, network, smoother);
    found = yield* discover(alongMainPath(network.sketch, stages) ?? input, false, trace);
  }
  return yield* found?.curve ? curveFit(input, found.stages, found.curve, smoother) : plainFit(input);
}

/** The default method. It finds whether the rows make a curve, a loop or a network, its smoothness in each place, and the outliers. */
export const automatic = defineFitter({
  name: "auto",
  description: "Finds the shape and its smoothness by itself: a curve, a loop or a network",
  schema: {
    smoother: { type: "smoother", description: "Draws the final curve; by default a spline whose bandwidth varies" },
    trace: { type: "boolean", description: "List every candidate and its score in the details" },
  },
  create: ({ smoother, trace: traced }) => ({
    supports: ["closed", "weights", "start", "ends", "width", "labels", "to", "area"],
    prefersScaled,
    *run(input): FitterRun<AutoDetails> {
      const trace: TraceEntry[] | undefined = traced ? [] : undefined;
      const runOwn = (given: FitterInput): FitterRun<AutoDetails> => run(given, smoother, trace);
      const result = yield* !input.grid && seeksLineages(input)
        ? trajectoryFit(input, runOwn, smoother)
        : runOwn(input);
      return trace ? { ...result, details: { ...(result.details as AutoDetails), trace } } : result;
    },
  }),
});
