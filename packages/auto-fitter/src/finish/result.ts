import { traceArea } from "@principal-curves/area-fitter";
import {
  type Curve,
  type FitterInput,
  type FitterRun,
  InputError,
  principalLine,
  type Smoother,
} from "@principal-curves/core";
import {
  indicesWhere,
  lineName,
  mapYields,
  meanSquareTo,
  principalEllipse,
  selectRows,
  selectValues,
  smoothCurve,
  totalTurn,
} from "@principal-curves/core/internal";
import type { Route } from "@principal-curves/track-fitter";
import type { AutoDetails, FinalFit } from "../details.js";
import type { Branch } from "../model/candidate.js";
import { inliersOf } from "../model/state.js";
import { isFitted, isStraight } from "../model/tube.js";
import { finishNetwork } from "../network/finish.js";
import type { Stages } from "../search/stages.js";
import { drawSummary, type SummaryCurveDetails } from "../summary/summary-curve.js";
import { convergeOnSample, fitAll, meanSquaredResidual, type Placed, type Weighed, weighAll } from "./finish.js";
import { resmooth } from "./resmooth.js";

const noCurve = (input: FitterInput): string => `No curve fits better than ${lineName(input)}, so that is returned`;
const NO_SHAPE = "The rows prove no other shape, so the summary curve is returned";

/** A row whose inlier probability is below this is left out of a straight cloud's principal line. */
const MIN_LINE_PROBABILITY = 1e-3;

/** The principal line or ellipse of all the rows. */
export function* plainFit(input: FitterInput): FitterRun<AutoDetails> {
  const { points, weights, closed } = input;
  const curves = [(closed ? principalEllipse : principalLine)(points, weights)];
  const meanSquaredDistance = meanSquareTo(curves, { points, weights });
  const note = closed
    ? "The rows are too few or too straight for any loop but their principal ellipse"
    : noCurve(input);
  const member = new Float64Array(points.n).fill(1);
  return yield* report({ curves, converged: true, df: closed ? 3 : 2, note, member, meanSquaredDistance });
}

/** The summary curve, which has no outliers. */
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

/** Overwrites inlier probabilities with outlier flags (1 or 0), and returns the number of outliers. */
function markOutliers(member: Float64Array): number {
  let count = 0;
  for (let i = 0; i < member.length; i++) {
    member[i] = Number(member[i] < 0.5);
    count += member[i];
  }
  return count;
}

/** Yields the last step, and builds the result. An open curve with a `note` is the principal line. */
function* report(fit: FinalFit): FitterRun<AutoDetails> {
  const { curves, nodes, converged, df, note, member, meanSquaredDistance, spare } = fit;
  yield { curves, nodes, meanSquaredDistance, progress: 1 };
  // Reuse the array of probabilities: on a million rows a new one would take 8 MB.
  const outliers = markOutliers(member);
  const noise = Math.sqrt(meanSquaredDistance / Math.max(1, curves[0].vertices.dim - 1));
  const closed = curves.length === 1 && curves[0].closed;
  const details = { closed, df, noise, outliers, straight: !closed && note !== undefined, ...(note && { note }) };
  return { curves, nodes, converged, details, spare, perRow: { outlier: { kind: "number", values: member } } };
}

/** The principal line of the inliers. */
function lineOfInliers({ eStep, rows }: Weighed): Curve {
  const inliers = inliersOf(eStep.member);
  return principalLine(selectRows(rows.points, inliers), selectValues(rows.weights, inliers));
}

/** The fit of all the rows, from the best curve on a sample. */
export function* curveFit(
  input: FitterInput,
  stages: Stages,
  found: Branch,
  smoother?: Smoother,
): FitterRun<AutoDetails> {
  const sample = yield* convergeOnSample(found);
  if (!isFitted(sample.tube)) return yield* plainFit(input);
  const all = weighAll(input, { ...found, weights: stages.input.weights }, sample);
  const { member } = all.eStep;
  const straight = isStraight(found.tube) && smoother?.smoothness !== "fixed";
  // The line of the inliers is that of all the rows if every row is one, or if none is.
  const isWhole = (): boolean =>
    member.every((probability) => probability > MIN_LINE_PROBABILITY) || inliersOf(member).length === 0;
  if (straight && isWhole()) return yield* plainFit(input);

  // A complete sample has each distinct row once, with its total weight, so duplicates do not count as observations.
  const last = found.sample.complete ? sample : all;
  const drawn = (): { curve: Curve; df?: number } =>
    smoother ? resmooth(smoother, sample, last) : fitAll(last, input);
  const { curve, df = null } = straight ? { curve: lineOfInliers(all), df: 2 } : drawn();
  // Giving nodes makes it a network, whose root may lie in the middle.
  const nodes = input.shape === "tree" || input.shape === "network" ? [[0, Number(!curve.closed)]] : undefined;
  return yield* report({
    curves: [curve],
    nodes,
    converged: sample.converged,
    df,
    note: straight ? noCurve(input) : undefined,
    member,
    meanSquaredDistance: all.meanSquaredDistance,
    spare: {
      lambda: all.eStep.lambda,
      distance: new Float64Array(member.length),
      branch: new Int32Array(member.length),
    },
  });
}

/** The fit of a bootstrap replicate, from the output of `settleReplicate`. */
export function replicateFit(input: FitterInput, all: Placed): FitterRun<AutoDetails> {
  const { curve, df } = fitAll(all, input);
  const meanSquaredDistance = meanSquaredResidual(all, all.rows);
  return report({ curves: [curve], converged: true, df, member: all.eStep.member, meanSquaredDistance });
}

/**
 * The fit of passes: their averaged route, with detours as outliers. The tube is not used, since nearest-point
 * projection would tangle switchbacks and retraced stretches.
 */
export function* routeFit(
  { points, weights }: FitterInput,
  { curve: mean, positions }: Route,
  smoother?: Smoother,
): FitterRun<AutoDetails> {
  const on = indicesWhere(points.n, (i) => !Number.isNaN(positions[i]));
  const rows = { points: selectRows(points, on), weights: selectValues(weights, on) };
  // One degree of freedom per half radian of turn follows the route about as closely as the average does.
  const df = Math.min(on.length / 2, 3 + 2 * totalTurn(mean));
  const abscissae = { t: selectValues(positions, on), w: rows.weights, period: mean.closed ? mean.length : undefined };
  const smootherDf = smoother?.smoothness === "default" ? Math.max(2, df) : undefined;
  const curves = [smoother ? smoothCurve(smoother, { ...abscissae, df: smootherDf }, rows.points) : mean];
  const member = positions.map((at) => Number(!Number.isNaN(at)));
  const meanSquaredDistance = meanSquareTo(curves, rows);
  return yield* report({ curves, converged: true, df: null, member, meanSquaredDistance });
}

/** The fit of an area: its centre line with its widths, and each row's distance from the shore. */
export function* areaFit(input: FitterInput, smoother?: Smoother): FitterRun<AutoDetails> {
  if (smoother) throw new InputError("area cannot go with a smoother, which would take the line out of the area");
  let noise = 0;
  const line = yield* mapYields(traceArea(input), (step) => {
    noise = Math.sqrt(step.meanSquaredDistance);
    return step;
  });
  const closed = line.curves.length === 1 && line.curves[0].closed;
  return { ...line, details: { closed, df: null, noise, outliers: 0, straight: false } };
}

/** The fit of all the rows, from a network's branches. */
export function networkFit(input: FitterInput, branches: Branch[], smoother?: Smoother): FitterRun<AutoDetails> {
  return report(finishNetwork(branches, input, smoother));
}
