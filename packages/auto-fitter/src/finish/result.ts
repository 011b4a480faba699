import { traceArea } from "@principal-curves/area-fitter";
import {
  type Curve,
  type FitterInput,
  type FitterResult,
  type FitterRun,
  type Grid,
  InputError,
  principalLine,
  type Smoother,
} from "@principal-curves/core";
import {
  indicesWhere,
  lineName,
  meanSquareTo,
  principalEllipse,
  selectRows,
  selectValues,
  smoothCurve,
  totalTurn,
} from "@principal-curves/core/internal";
import type { Route } from "@principal-curves/track-fitter";
import type { AutoDetails } from "../details.js";
import { isMember } from "../model/state.js";
import { isFitted, isStraight } from "../model/tube.js";
import { branchesOf } from "../network/branches.js";
import { finishNetwork } from "../network/finish.js";
import { type Sketched, sketchOn } from "../network/sketching.js";
import type { FoundCurve } from "../search/one-curve.js";
import type { Stages } from "../search/stages.js";
import { drawSummary, type SummaryCurveDetails } from "../summary/summary-curve.js";
import { convergeOnSample, fitAll, meanSquaredOffset, type Placed, placeAll } from "./finish.js";
import { resmooth } from "./resmooth.js";

const noCurve = (input: FitterInput): string => `No curve fits better than ${lineName(input)}, so that is returned`;
const NO_SHAPE = "The rows prove no other shape, so the summary curve is returned";

/** Below this chance of belonging to a straight cloud, a row is kept from turning its principal line. */
const FAR_OFF = 1e-3;
/** A network is drawn on this stage, or on the one that it was found on if that is larger. */
const NETWORK_LEVEL = 2;

/** The principal line or ellipse of all the rows, and what is said of it. */
export function* plainFit(input: FitterInput): FitterRun<AutoDetails> {
  const { points, weights, closed } = input;
  const curves = [(closed ? principalEllipse : principalLine)(points, weights)];
  const meanSquaredDistance = meanSquareTo(curves, { points, weights });
  yield { curves, meanSquaredDistance, progress: 1 };
  const noise = Math.sqrt(meanSquaredDistance / Math.max(1, points.dim - 1));
  const note = closed
    ? "The rows are too few or too straight for any loop but their principal ellipse"
    : noCurve(input);
  const details = { closed: Boolean(closed), df: closed ? 3 : 2, noise, outliers: 0, straight: !closed, note };
  return {
    curves,
    converged: true,
    details,
    perRow: { outlier: { kind: "number", values: new Float64Array(points.n) } },
  };
}

/** The summary curve, beside which no row is an outlier. */
export function* summaryFit(input: FitterInput, smoother?: Smoother): FitterRun<AutoDetails> {
  const { curves, details } = yield* drawSummary(input, smoother);
  const { df, noise } = details as SummaryCurveDetails;
  return {
    curves,
    converged: true,
    details: { closed: false, df, noise, outliers: 0, straight: false, ...(!input.monotone && { note: NO_SHAPE }) },
    perRow: { outlier: { kind: "number", values: new Float64Array(input.points.n) } },
  };
}

/** A fit, and each row's chance of not being clutter. */
interface Drawn
  extends Pick<FitterResult, "curves" | "nodes" | "converged" | "spare">,
    Pick<AutoDetails, "df" | "note"> {
  member: Float64Array;
  meanSquaredDistance: number;
}

/** Overwrites each row's chance of being a member with 1 if it is an outlier, and else 0. It returns their number. */
function markOutliers(member: Float64Array): number {
  let count = 0;
  for (let i = 0; i < member.length; i++) {
    member[i] = Number(member[i] < 0.5);
    count += member[i];
  }
  return count;
}

function* report({
  curves,
  nodes,
  converged,
  df,
  note,
  member,
  meanSquaredDistance,
  spare,
}: Drawn): FitterRun<AutoDetails> {
  yield { curves, nodes, meanSquaredDistance, progress: 1 };
  // The memberships are no longer needed, so their array is reused: on a million rows a new one would take 8 MB.
  const outliers = markOutliers(member);
  const noise = Math.sqrt(meanSquaredDistance / Math.max(1, curves[0].vertices.dim - 1));
  const closed = curves.length === 1 && curves[0].closed;
  const details = { closed, df, noise, outliers, straight: note !== undefined, ...(note && { note }) };
  return { curves, nodes, converged, details, spare, perRow: { outlier: { kind: "number", values: member } } };
}

/** The principal line of the rows that are not clutter. */
function lineOfMembers({ seen, rows }: Placed): Curve {
  const members = indicesWhere(rows.points.n, (i) => isMember(seen, i));
  return principalLine(selectRows(rows.points, members), selectValues(rows.weights, members));
}

/** The fit of all the rows, from the best curve on a sample. */
export function* curveFit(
  input: FitterInput,
  stages: Stages,
  found: FoundCurve,
  smoother?: Smoother,
): FitterRun<AutoDetails> {
  const sample = yield* convergeOnSample(found);
  if (!isFitted(sample.tube)) return yield* plainFit(input);
  const all = placeAll(input, { ...found, weights: stages.input.weights }, sample);
  const { member } = all.seen;
  const straight = isStraight(found.best.tube) && smoother?.smoothness !== "fixed";
  if (straight && member.every((chance) => chance > FAR_OFF)) return yield* plainFit(input);

  // A complete sample has each row once with all its weight, so copies do not count as evidence.
  const last = found.sample.complete ? sample : all;
  const drawn = (): { curve: Curve; df?: number } =>
    smoother ? resmooth(smoother, sample, last) : fitAll(last, input);
  const { curve, df = null } = straight ? { curve: lineOfMembers(all), df: 2 } : drawn();
  const meanSquaredDistance = meanSquaredOffset(all, all.rows);
  // As a network, it may have its root in the middle.
  const nodes = input.shape === "tree" || input.shape === "network" ? [[0, Number(!curve.closed)]] : undefined;
  return yield* report({
    curves: [curve],
    nodes,
    converged: sample.converged,
    df,
    note: straight ? noCurve(input) : undefined,
    member,
    meanSquaredDistance,
    spare: { lambda: all.seen.lambda, distance: all.seen.squared, branch: all.seen.segment },
  });
}

/** The fit of a replicate, from its rows about the settled curve. */
export function replicateFit(input: FitterInput, all: Placed): FitterRun<AutoDetails> {
  const { curve, df } = fitAll(all, input);
  const meanSquaredDistance = meanSquaredOffset(all, all.rows);
  return report({
    curves: [curve],
    converged: true,
    df,
    member: all.seen.member,
    meanSquaredDistance,
  });
}

/**
 * The fit of passes: their route as the driver averaged it. The tube is not used, since it takes each row to its
 * nearest place, and so would tie switchbacks and retraced stretches into knots. The detours are the outliers.
 */
export function* routeFit(
  { points, weights }: FitterInput,
  { curve: mean, positions }: Route,
  smoother?: Smoother,
): FitterRun<AutoDetails> {
  const on = indicesWhere(points.n, (i) => !Number.isNaN(positions[i]));
  const rows = { points: selectRows(points, on), weights: selectValues(weights, on) };
  // One degree of freedom to each half radian of turn follows the route about as closely.
  const df = Math.min(on.length / 2, 3 + 2 * totalTurn(mean));
  const abscissae = { t: selectValues(positions, on), w: rows.weights, period: mean.closed ? mean.length : undefined };
  const curves = [
    smoother
      ? smoothCurve(
          smoother,
          { ...abscissae, df: smoother.smoothness === "default" ? Math.max(2, df) : undefined },
          rows.points,
        )
      : mean,
  ];
  const member = positions.map((at) => Number(!Number.isNaN(at)));
  const meanSquaredDistance = meanSquareTo(curves, rows);
  return yield* report({ curves, converged: true, df: null, member, meanSquaredDistance });
}

/** The fit of an area: its centre line, and each cell's distance from the shore. */
export function* areaFit(input: FitterInput, grid: Grid, smoother?: Smoother): FitterRun<AutoDetails> {
  if (smoother) throw new InputError("area cannot go with a smoother, which would take the line out of the area");
  const { curves, nodes, perRow } = yield* traceArea(input, grid);
  const meanSquaredDistance = meanSquareTo(curves, input);
  const result = yield* report({
    curves,
    nodes,
    converged: true,
    df: null,
    member: input.weights.map(() => 1),
    meanSquaredDistance,
  });
  return { ...result, perRow };
}

/** The fit of all the rows, from a sketch. */
export function* networkFit(stages: Stages, sketched: Sketched, smoother?: Smoother): FitterRun<AutoDetails> {
  let { level } = sketched;
  while (level < NETWORK_LEVEL && stages.hasAfter(level)) level = Math.floor(level) + 1;
  const branches = branchesOf(sketchOn(stages, sketched, level), stages.at(level), true);
  return yield* report(finishNetwork(branches, stages.input, smoother));
}
