import { type Curve, pointsAlong } from "../geometry/curve.js";
import { type Frame, frameLike, naturalFrame } from "../geometry/frame.js";
import { type Points, rowOf, selectValues, squaredDistance } from "../geometry/points.js";
import { projectPoints } from "../geometry/projection.js";
import { centredRanks } from "../numerics/ranks.js";
import type { WeightedRows } from "../numerics/sampling.js";
import { dot, extent, quantile, sortOrder, sum, wrap } from "../numerics/statistics.js";
import type { OrderedRows } from "./ordered-rows.js";

/** Where the user says that λ is 0: at one point, or where some of the rows lie. */
export interface Root {
  points: Points;
  /** If the points are rows: a sample of all the rows, against which their positions are ranked. */
  among?: WeightedRows;
}

/** The options that determine direction, in the fitting space. The first that is given takes precedence. */
export interface OrientationHints {
  from?: Root;
  /** Pinned ends have already put the curve in order. */
  pinned?: boolean;
  /** For a monotone curve: 1 for each column that must increase along it, and −1 for one that must decrease. */
  signs?: readonly number[];
  /** The rows in order of the column `rising`, and in order of `time`. λ is to increase with those. */
  rising?: OrderedRows;
  timed?: OrderedRows;
  /** The rows with the earliest times, which root a network. */
  earliest?: Root;
  /** The start, or another curve whose direction is to be kept. */
  like?: Curve;
  /** Another group's curve. It is used only if both are open or both closed, and never splits a curve at a root. */
  peer?: Curve;
}

/** The origin and direction that maximise the rank correlation of λ with the values. */
function frameByOrder(curve: Curve, { points, values }: OrderedRows): Frame {
  const { lambda } = projectPoints([curve], points);
  const order = sortOrder(lambda);
  const ranks = centredRanks(selectValues(values, order));
  const n = order.length;
  // Σ k·rankₖ, which is proportional to Spearman's ρ. It is updated as the origin of a loop advances by one row.
  const indices = ranks.map((_, k) => k);
  let agreement = dot(ranks, indices);
  let [cut, best] = [0, agreement];
  for (let k = 1; curve.closed && k < n; k++) {
    agreement += n * ranks[k - 1];
    if (Math.abs(agreement) > Math.abs(best)) [cut, best] = [k, agreement];
  }
  if (best === 0) return naturalFrame(curve);
  const reversed = best < 0;
  if (!curve.closed) return { origin: reversed ? curve.length : 0, reversed };
  const [before, after] = [lambda[order[(cut + n - 1) % n]], lambda[order[cut]]];
  return { origin: wrap(before + wrap(after - before, curve.length) / 2, curve.length), reversed };
}

/** The median position of points on a curve. A loop is first cut in the widest gap between them. */
function medianPosition(curve: Curve, points: Points): number {
  const { closed, length } = curve;
  const lambda = projectPoints([curve], points).lambda.sort();
  if (!closed || points.n === 1) return quantile(lambda, 0.5);
  const gaps = lambda.map((at, k) => wrap(at - (lambda.at(k - 1) as number), length));
  const first = lambda[gaps.indexOf(extent(gaps)[1])];
  const onward = lambda.map((at) => wrap(at - first, length));
  return wrap(first + quantile(onward, 0.5), length);
}

/**
 * The relative position on a curve, from 0 to 1. For a root given as rows, it is the mean of the fraction of the length
 * and the fraction of the weight before it: a sparse tail would bias the first, and a dense cluster the second.
 */
export function relativePosition(curves: readonly Curve[], curve: Curve, position: number, { among }: Root): number {
  const ofLength = position / (curve.length || 1);
  if (!among) return ofLength;
  const { lambda, branch } = projectPoints(curves, among.points);
  const index = curves.indexOf(curve);
  const weights = among.weights.map((weight, i) => (branch[i] === index ? weight : 0));
  const before = lambda.map((at) => (1 + Math.sign(position - at)) / 2);
  return sum(weights) > 0 ? (ofLength + dot(before, weights) / sum(weights)) / 2 : ofLength;
}

/** Where λ is 0 on a curve, and which way it runs. */
export function chooseFrame(curve: Curve, { from, pinned, signs, rising, timed, like, peer }: OrientationHints): Frame {
  if (from && !curve.closed) {
    const ends = pointsAlong(curve, [0, curve.length]);
    const reversed = from.among
      ? relativePosition([curve], curve, medianPosition(curve, from.points), from) > 0.5
      : squaredDistance(ends, 1, from.points, 0) < squaredDistance(ends, 0, from.points, 0);
    return { origin: reversed ? curve.length : 0, reversed };
  }
  if (pinned) return { origin: 0, reversed: false };
  if (signs) {
    const reversed = dot(signs, rowOf(curve.vertices, curve.vertices.n - 1)) < dot(signs, rowOf(curve.vertices, 0));
    return { origin: reversed ? curve.length : 0, reversed };
  }
  const ordered = rising ?? timed;
  const guide = like ?? (peer?.closed === curve.closed ? peer : undefined);
  const frame = ordered ? frameByOrder(curve, ordered) : guide ? frameLike(curve, guide) : naturalFrame(curve);
  return from ? { ...frame, origin: medianPosition(curve, from.points) } : frame;
}
