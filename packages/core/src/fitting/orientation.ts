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
  /** If the points are rows: a sample of all the rows, among which they come first. */
  among?: WeightedRows;
}

/** What the user said that bears on direction, in the fitting space. The first that is given decides. */
export interface OrientationHints {
  from?: Root;
  /** Pinned ends have already put the curve in order. */
  pinned?: boolean;
  /** For a monotone curve: 1 for each column that is to rise along it, and −1 for one that is to fall. */
  ways?: readonly number[];
  rising?: OrderedRows;
  timed?: OrderedRows;
  /** The rows with the earliest times, which root a network. */
  earliest?: Root;
  like?: Curve;
  /** The curve of another group, which guides a loop only if it is one. Unlike `like`, it never puts a root in the middle of a curve. */
  peer?: Curve;
}

/** The frame in which λ grows with time. A loop is cut where that fits best. */
function frameByTime(curve: Curve, { points, values }: OrderedRows): Frame {
  const { lambda } = projectPoints([curve], points);
  const order = sortOrder(lambda);
  const ranks = centredRanks(selectValues(values, order));
  const n = order.length;
  // The sum of rank times place, as the cut moves on one row at a time.
  let agreement = dot(
    ranks,
    ranks.map((_, k) => k),
  );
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
function middleOf(curve: Curve, points: Points): number {
  const { closed, length } = curve;
  const lambda = projectPoints([curve], points).lambda.sort();
  if (!closed || points.n === 1) return quantile(lambda, 0.5);
  const gaps = lambda.map((at, k) => wrap(at - (lambda.at(k - 1) as number), length));
  const first = lambda[gaps.indexOf(extent(gaps)[1])];
  const onward = lambda.map((at) => wrap(at - first, length));
  return wrap(first + quantile(onward, 0.5), length);
}

/**
 * How far along one of some curves a position lies, from 0 to 1. For a root of rows, that is the mean of its share of
 * the length and of the curve's rows: a thin tail would mislead the first alone, and a dense spot the second.
 */
export function shareBefore(curves: readonly Curve[], curve: Curve, position: number, { among }: Root): number {
  const ofLength = position / (curve.length || 1);
  if (!among) return ofLength;
  const { lambda, branch } = projectPoints(curves, among.points);
  const own = curves.indexOf(curve);
  const weights = among.weights.map((weight, i) => (branch[i] === own ? weight : 0));
  const before = lambda.map((at) => (1 + Math.sign(position - at)) / 2);
  return sum(weights) > 0 ? (ofLength + dot(before, weights) / sum(weights)) / 2 : ofLength;
}

/** Where λ is 0 on a curve, and which way it runs. */
export function chooseFrame(curve: Curve, { from, pinned, ways, rising, timed, like, peer }: OrientationHints): Frame {
  if (from && !curve.closed) {
    const ends = pointsAlong(curve, [0, curve.length]);
    const reversed = from.among
      ? shareBefore([curve], curve, middleOf(curve, from.points), from) > 0.5
      : squaredDistance(ends, 1, from.points, 0) < squaredDistance(ends, 0, from.points, 0);
    return { origin: reversed ? curve.length : 0, reversed };
  }
  if (pinned) return { origin: 0, reversed: false };
  if (ways) {
    const reversed = dot(ways, rowOf(curve.vertices, curve.vertices.n - 1)) < dot(ways, rowOf(curve.vertices, 0));
    return { origin: reversed ? curve.length : 0, reversed };
  }
  const ordered = rising ?? timed;
  const guide = like ?? (peer?.closed === curve.closed ? peer : undefined);
  const frame = ordered ? frameByTime(curve, ordered) : guide ? frameLike(curve, guide) : naturalFrame(curve);
  return from ? { ...frame, origin: middleOf(curve, from.points) } : frame;
}
