import { type Curve, createCurve, type Points, projectPoints } from "@principal-curves/core";
import {
  componentScores,
  dot,
  extent,
  flatPoints,
  fromScores,
  groupRows,
  indicesWhere,
  principalComponents,
  selectRows,
  selectValues,
  squaredDistance,
  sum,
  type WeightedRows,
} from "@principal-curves/core/toolkit";

/** A segment reaches this many standard deviations from the mean of its rows. */
const REACH = 1.5;
/** Fewer rows than this do not make a segment. */
const FEWEST_ROWS = 3;
const MOST_ROUNDS = 100;
/** Soft rounds stop at this gain in log-likelihood per row. */
const TOLERANCE = 1e-4;

/** The rows that have a share, weighted by it. */
function share({ points, weights }: WeightedRows, shareOf: (i: number) => number): WeightedRows {
  const rows = indicesWhere(points.n, (i) => shareOf(i) > 1e-6);
  return {
    points: selectRows(points, rows),
    weights: selectValues(weights, rows).map((weight, k) => weight * shareOf(rows[k])),
  };
}

/** The segment of a set of rows along their principal line; if `covering`, from their first projection to their last. */
export function segmentOf({ points, weights }: WeightedRows, covering = false): Curve {
  const components = principalComponents(points, 1, weights);
  const half = REACH * Math.sqrt(components.variances[0]);
  const ends = covering ? extent(componentScores(points, components).data) : [-half, half];
  return createCurve(fromScores(flatPoints(Float64Array.from(ends), 1), components));
}

function squaresTo(segments: Curve[], { points }: WeightedRows): Float64Array {
  return projectPoints(segments, points).distance.map((distance) => distance * distance);
}

/** The weighted sum of squared distances to the nearest segment. */
export function lossOf(segments: Curve[], rows: WeightedRows): number {
  return dot(squaresTo(segments, rows), rows.weights);
}

/** The squared distances of the rows from each candidate. */
export function squaresFrom(candidates: Points, { points }: WeightedRows): Float64Array[] {
  return Array.from({ length: candidates.n }, (_, c) => {
    const squares = new Float64Array(points.n);
    for (let i = 0; i < points.n; i++) squares[i] = squaredDistance(points, i, candidates, c);
    return squares;
  });
}

/** A new segment about the candidate point that would take the most squared distance away; nothing if none can. */
export function bestInsertion(
  segments: Curve[],
  rows: WeightedRows,
  candidates: readonly Float64Array[],
): Curve | undefined {
  const { points, weights } = rows;
  const squares = squaresTo(segments, rows);
  let [best, most] = [-1, 1e-12 * sum(weights) * segments[0].length ** 2];
  for (let c = 0; c < candidates.length; c++) {
    const own = candidates[c];
    let [gain, captured] = [0, 0];
    for (let i = 0; i < points.n; i++) {
      const saving = squares[i] - own[i];
      if (saving <= 0) continue;
      gain += weights[i] * saving;
      captured++;
    }
    if (captured >= FEWEST_ROWS && gain > most) [best, most] = [c, gain];
  }
  return best < 0 ? undefined : segmentOf(share(rows, (i) => Number(candidates[best][i] < squares[i])));
}

/** The rows that each segment was made from. Most keep theirs from round to round, and need not be made again. */
const sources = /* @__PURE__ */ new WeakMap<Curve, Int32Array>();

/**
 * One hard round: each segment is replaced by that of its nearest rows. If `monotone`, one that would raise their loss
 * is lengthened to cover them; the loss then cannot rise, but segments come to overlap.
 */
export function hardRound(
  segments: Curve[],
  rows: WeightedRows,
  monotone: boolean,
  nearest = projectPoints(segments, rows.points).branch,
): Curve[] {
  return groupRows(nearest, segments.length).map((members, k) => {
    const [old, before] = [segments[k], sources.get(segments[k])];
    const isSame = before?.length === members.length && before.every((row, at) => row === members[at]);
    if (isSame || members.length < FEWEST_ROWS) return old;
    const own = { points: selectRows(rows.points, members), weights: selectValues(rows.weights, members) };
    const plain = segmentOf(own);
    const next = !monotone || lossOf([plain], own) <= lossOf([old], own) ? plain : segmentOf(own, true);
    sources.set(next, members);
    return next;
  });
}

/** Hard rounds until hardly a row changes its segment. */
export function refitHard(start: Curve[], rows: WeightedRows, monotone: boolean): Curve[] {
  let [segments, nearest] = [start, projectPoints(start, rows.points).branch];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    segments = hardRound(segments, rows, monotone, nearest);
    const before = nearest;
    nearest = projectPoints(segments, rows.points).branch;
    if (nearest.filter((k, i) => k !== before[i]).length <= rows.points.n / 1000) break;
  }
  return segments;
}

/** EM for a mixture of segments with one variance. The rule for a segment is not an exact M step, so it stops at a dip. */
export function refitSoft(start: Curve[], rows: WeightedRows): Curve[] {
  const { points, weights } = rows;
  const [q, total] = [Math.max(1, points.dim - 1), sum(weights)];
  const floor = 1e-12 * sum(start.map(({ length }) => length)) ** 2;
  let [segments, best, record] = [start, start, -Infinity];
  let masses = start.map(() => 1 / start.length);
  let variance = lossOf(start, rows) / total / q + floor;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const squares = segments.map((segment) => squaresTo([segment], rows));
    const width = Math.sqrt(2 * Math.PI * variance);
    const levels = segments.map(({ length }, k) => Math.log(masses[k] / (length + width)) - q * Math.log(width));
    const chances = squares.map((values, k) => values.map((square) => levels[k] - square / (2 * variance)));
    let logLikelihood = 0;
    for (let i = 0; i < points.n; i++) {
      let [top, density] = [-Infinity, 0];
      for (const values of chances) top = Math.max(top, values[i]);
      for (const values of chances) density += Math.exp(values[i] - top);
      for (const values of chances) values[i] = Math.exp(values[i] - top) / density;
      logLikelihood += (weights[i] / total) * (top + Math.log(density));
    }
    if (logLikelihood < record + TOLERANCE) break;
    [best, record] = [segments, logLikelihood];
    masses = chances.map((values) => Math.max(dot(values, weights) / total, 1 / points.n));
    variance =
      sum(
        chances.map((values, k) =>
          dot(
            values.map((chance, i) => chance * squares[k][i]),
            weights,
          ),
        ),
      ) /
        total /
        q +
      floor;
    segments = segments.map((old, k) => {
      const own = share(rows, (i) => chances[k][i]);
      return own.points.n < FEWEST_ROWS ? old : segmentOf(own);
    });
  }
  return best;
}
