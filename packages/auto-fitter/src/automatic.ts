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
import { isClosed } from "./model/candidate.js";
import type { Rows } from "./model/rows.js";
import { alongMainPath, conform, isNetwork } from "./network/constraints.js";
import type { Search, Trial } from "./search/climb.js";
import { explore } from "./search/explore.js";
import { network } from "./search/networks.js";
import { drawSummary } from "./summary/summary-curve.js";
import { seeksLineages, trajectoryFit } from "./trajectory/trajectory.js";

function entryOf({ move, candidate }: Trial): TraceEntry {
  const { branches, stage, logLikelihood, penalties, score } = candidate;
  const [length, df] = [sum(branches.map(({ tube }) => tube.curve.length)), sum(branches.map(({ tube }) => tube.df))];
  const shape = { curves: branches.length, closed: isClosed(candidate), length, df };
  return { move, rows: stage.rows.points.n, ...shape, logLikelihood, ...penalties, score };
}

/** Runs a search, yielding the best curve so far after each candidate. */
function* watch<Result>(run: Search<Result>, trace?: TraceEntry[]): Generator<FitterStep, Result> {
  let leader: (FitterStep & { score: number; rows: Rows }) | undefined;
  for (let tries = 1; ; tries++) {
    const next = run.next();
    if (next.done) return next.value;
    if (next.value) {
      const { score, branches } = next.value.candidate;
      if (!Number.isFinite(score)) continue;
      trace?.push(entryOf(next.value));
      const [branch] = branches;
      const { view, rows } = branch;
      if (branches.length === 1 && (!leader || score > leader.score || rows !== leader.rows)) {
        const { vertices, closed } = branch.tube.curve;
        const meanSquaredDistance = meanSquaredResidual(branch, rows) + view.residualVariance;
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
  if (input.area) return yield* areaFit(input, smoother);
  // No row has a position on the route if the start is far from the passes.
  if (route?.positions.some(Number.isFinite)) return yield* routeFit(input, route, smoother);
  const settled = input.startOrigin === "replicate" && !smoother ? settleReplicate(input) : undefined;
  if (settled) return yield* replicateFit(input, settled);
  const mayBranch = !averagesPasses(input) && (!input.start || input.startOrigin === "time");
  let found = yield* watch(explore(input, mayBranch), trace);
  if (found?.best?.sketch) {
    const { stages, best } = found;
    const { sketch, stage } = found.best;
    const changed = conform(sketch, input, stage.rows);
    if (!mayHavePieces(input, sketchPieces(sketch).length)) return yield* summaryFit(input, smoother);
    const mayStay = !wantsCurve(input) && isNetwork(sketch);
    const path = mayStay && !verdict ? undefined : alongMainPath(sketch, stages);
    if (mayStay && (!path || keepsBranches(sum(path.weights) / sum(stages.input.weights)))) {
      const last = stages.at(stages.finalLevel(stage.level));
      const { branches } = last === stage && !changed ? best : yield* watch(network(sketch, last), trace);
      return yield* networkFit(stages.input, branches, smoother);
    }
    found = yield* watch(explore(path ?? input, false), trace);
  }
  const curve = found?.best?.branches[0];
  if (curve && !search && !curve.rows.maxClutter && !mayHaveClutter(input, curve.tube.clutter))
    return yield* summaryFit(input, smoother);
  return yield* found && curve ? curveFit(input, found.stages, curve, smoother) : plainFit(input);
}

/** The default method. It chooses between a curve, a loop and a network, and finds local smoothness and outliers. */
export const automatic = defineFitter({
  name: "auto",
  description: "Finds the shape and its smoothness by itself: a curve, a loop or a network",
  schema: {
    smoother: { type: "smoother", description: "Draws the final curve; by default a spline whose bandwidth varies" },
    search: { type: "boolean", description: "Search for a shape even where the rows show no clear evidence of one" },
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
        !passInput.area && !passInput.monotone && seeksLineages(passInput)
          ? trajectoryFit(passInput, (given) => run(given, settings), smoother)
          : run(passInput, settings, route),
      );
      return trace ? { ...result, details: { ...(result.details as AutoDetails), trace } } : result;
    },
  }),
});
