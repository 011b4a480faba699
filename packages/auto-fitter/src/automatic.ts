import {
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  type FitterStep,
  type Smoother,
} from "@principal-curves/core";
import { averagesPasses, drain, fromScores, sum, wantsCurve } from "@principal-curves/core/internal";
import { sketchPieces } from "@principal-curves/skeleton/internal";
import { fitPasses, type Route } from "@principal-curves/track-fitter";
import { choose, keepsBranches, mayHaveClutter, mayHavePieces, verdictOf } from "./columns/choose.js";
import { prefersScaled } from "./columns/units.js";
import type { AutoDetails, TraceEntry } from "./details.js";
import { meanSquaredResidual } from "./finish/finish.js";
import { settleReplicate } from "./finish/replicate.js";
import { areaFit, curveFit, networkFit, plainFit, replicateFit, routeFit, summaryFit } from "./finish/result.js";
import type { Rows } from "./model/rows.js";
import type { Candidate, Network } from "./model/score.js";
import { alongMainPath, conform, isNetwork } from "./network/constraints.js";
import { type Discovery, explore } from "./search/explore.js";
import { drawSummary } from "./summary/summary-curve.js";
import { seeksLineages, trajectoryFit } from "./trajectory/trajectory.js";

function entryOf(move: string, candidate: Candidate | Network, rows: Rows): TraceEntry {
  const { logLikelihood, penalties, score } = candidate;
  const tubes = "tube" in candidate ? [candidate.tube] : candidate.tubes;
  const closed = tubes.length === 1 && tubes[0].curve.closed;
  const [length, df] = [sum(tubes.map(({ curve }) => curve.length)), sum(tubes.map((tube) => tube.df))];
  return { move, rows: rows.points.n, closed, length, df, logLikelihood, ...penalties, score };
}

/** Runs the search, yielding the best curve so far after each candidate. */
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
        const meanSquaredDistance = meanSquaredResidual(candidate, rows) + view.residualVariance;
        leader = { curves: [createCurve(fromScores(vertices, view), closed)], meanSquaredDistance, score, rows };
      }
    }
    const progress = (0.8 * tries) / (tries + 20);
    if (leader) yield { curves: leader.curves, meanSquaredDistance: leader.meanSquaredDistance, progress };
  }
}

/** The input with the summary curve as its start, so that the search only refines that. */
function fromSummary(input: FitterInput): FitterInput {
  const [start] = drain(drawSummary(input)).curves;
  return { ...input, start, closed: false, startOrigin: "fit" };
}

interface Settings {
  smoother?: Smoother;
  search?: boolean;
  trace?: TraceEntry[];
}

function* run(given: FitterInput, { smoother, search, trace }: Settings, route?: Route): FitterRun<AutoDetails> {
  const verdict = verdictOf(given);
  if (verdict === "summary curve") return yield* summaryFit(given, smoother);
  const input = verdict === "refined summary curve" && given.startOrigin !== "replicate" ? fromSummary(given) : given;
  if (input.grid) return yield* areaFit(input, input.grid, smoother);
  // No row has a position on the route if the start is far from the passes.
  if (route?.positions.some(Number.isFinite)) return yield* routeFit(input, route, smoother);
  const settled = input.startOrigin === "replicate" && !smoother ? settleReplicate(input) : undefined;
  if (settled) return yield* replicateFit(input, settled);
  const mayBranch = !averagesPasses(input) && (!input.start || input.startOrigin === "time");
  let found = yield* discover(input, mayBranch, trace);
  if (found?.network) {
    const { network, stages } = found;
    conform(network, stages);
    if (!mayHavePieces(input, sketchPieces(network.sketch).length)) return yield* summaryFit(input, smoother);
    const mayStay = !wantsCurve(input) && isNetwork(network.sketch);
    const path = mayStay && !verdict ? undefined : alongMainPath(network.sketch, stages);
    if (mayStay && (!path || keepsBranches(sum(path.weights) / sum(stages.input.weights))))
      return yield* networkFit(stages, network, smoother);
    found = yield* discover(path ?? input, false, trace);
  }
  if (found?.curve && !search && !mayHaveClutter(input, found.curve.best.tube.clutter))
    return yield* summaryFit(input, smoother);
  return yield* found?.curve ? curveFit(input, found.stages, found.curve, smoother) : plainFit(input);
}

/** The default method. It chooses between a curve, a loop and a network, and finds local smoothness and outliers. */
export const automatic = defineFitter({
  name: "auto",
  description: "Finds the shape and its smoothness by itself: a curve, a loop or a network",
  schema: {
    smoother: { type: "smoother", description: "Draws the final curve; by default a spline whose bandwidth varies" },
    search: { type: "boolean", description: "Search for a shape even where the rows prove none beyond doubt" },
    trace: { type: "boolean", description: "List every candidate and its score in the details" },
  },
  create: ({ smoother, search, trace: traced }) => ({
    supports: ["closed", "weights", "start", "ends", "width", "labels", "to", "area", "monotone", "passes"],
    choose: (input, columns) => choose(input, columns, search),
    prefersScaled,
    *run(input): FitterRun<AutoDetails> {
      const trace: TraceEntry[] | undefined = traced ? [] : undefined;
      const settings = { smoother, search, trace };
      const result = yield* fitPasses(input, true, (passInput, route) =>
        !passInput.grid && !passInput.monotone && seeksLineages(passInput)
          ? trajectoryFit(passInput, (given) => run(given, settings), smoother)
          : run(passInput, settings, route),
      );
      return trace ? { ...result, details: { ...(result.details as AutoDetails), trace } } : result;
    },
  }),
});
