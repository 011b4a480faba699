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
} from "@principal-curves/core/internal";

/** Half-length of a segment, in standard deviations of its rows along their first principal component. */
const HALF_LENGTH = 1.5;
/** Minimum number of rows needed to fit a segment. */
const MIN_ROWS = 3;
const MAX_ITERATIONS = 100;
/** Gain in log-likelihood per row below which EM stops. */
const TOLERANCE = 1e-4;

/** The rows with a non-negligible responsibility, with their weights multiplied by it. */
function weightByResponsibility(
  { points, weights }: WeightedRows,
  responsibilityOf: (i: number) => number,
): WeightedRows {
  const rows = indicesWhere(points.n, (i) => responsibilityOf(i) > 1e-6);
  return {
    points: selectRows(points, rows),
    weights: selectValues(weights, rows).map((weight, k) => weight * responsibilityOf(rows[k])),
  };
}

/** The segment of the rows' first principal component line: mean ± 1.5 s.d. or, if `covering`, all the projections. */
export function segmentOf({ points, weights }: WeightedRows, covering = false): Curve {
  const components = principalComponents(points, 1, weights);
  const half = HALF_LENGTH * Math.sqrt(components.variances[0]);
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

/** A new segment at the candidate point that most reduces the sum of squared distances, or undefined if none does. */
export function bestInsertion(
  segments: Curve[],
  rows: WeightedRows,
  candidates: readonly Float64Array[],
): Curve | undefined {
  const { points, weights } = rows;
  const squares = squaresTo(segments, rows);
  let [best, bestGain] = [-1, 1e-12 * sum(weights) * segments[0].length ** 2];
  for (let c = 0; c < candidates.length; c++) {
    const own = candidates[c];
    let [gain, captured] = [0, 0];
    for (let i = 0; i < points.n; i++) {
      const saving = squares[i] - own[i];
      if (saving <= 0) continue;
      gain += weights[i] * saving;
      captured++;
    }
    if (captured >= MIN_ROWS && gain > bestGain) [best, bestGain] = [c, gain];
  }
  return best < 0
    ? undefined
    : segmentOf(weightByResponsibility(rows, (i) => Number(candidates[best][i] < squares[i])));
}

/** Cache of the rows that each segment was fitted to, so that a segment whose rows are unchanged is not refitted. */
const fittedRows = /* @__PURE__ */ new WeakMap<Curve, Int32Array>();

/**
 * One hard-assignment iteration: refits each segment to its nearest rows. If `monotone`, a segment that would raise
 * their loss is lengthened to cover them; the loss then cannot rise, but segments tend to overlap.
 */
export function hardRound(
  segments: Curve[],
  rows: WeightedRows,
  monotone: boolean,
  nearest = projectPoints(segments, rows.points).branch,
): Curve[] {
  return groupRows(nearest, segments.length).map((members, k) => {
    const [old, before] = [segments[k], fittedRows.get(segments[k])];
    const isSame = before?.length === members.length && before.every((row, at) => row === members[at]);
    if (isSame || members.length < MIN_ROWS) return old;
    const own = { points: selectRows(rows.points, members), weights: selectValues(rows.weights, members) };
    const plain = segmentOf(own);
    const next = !monotone || lossOf([plain], own) <= lossOf([old], own) ? plain : segmentOf(own, true);
    fittedRows.set(next, members);
    return next;
  });
}

/** Repeats `hardRound` until at most 0.1% of the rows change segment. */
export function refitHard(start: Curve[], rows: WeightedRows, monotone: boolean): Curve[] {
  let [segments, nearest] = [start, projectPoints(start, rows.points).branch];
  for (let round = 0; round < MAX_ITERATIONS; round++) {
    segments = hardRound(segments, rows, monotone, nearest);
    const before = nearest;
    nearest = projectPoints(segments, rows.points).branch;
    if (nearest.filter((k, i) => k !== before[i]).length <= rows.points.n / 1000) break;
  }
  return segments;
}

/** EM for a mixture of segments with one variance. The M step is inexact, so it stops if the likelihood falls. */
export function refitSoft(start: Curve[], rows: WeightedRows): Curve[] {
  const { points, weights } = rows;
  const [q, total] = [Math.max(1, points.dim - 1), sum(weights)];
  const floor = 1e-12 * sum(start.map(({ length }) => length)) ** 2;
  let [segments, best, bestLogLikelihood] = [start, start, -Infinity];
  let masses = start.map(() => 1 / start.length);
  let variance = lossOf(start, rows) / total / q + floor;
  for (let round = 0; round < MAX_ITERATIONS; round++) {
    const squares = segments.map((segment) => squaresTo([segment], rows));
    const width = Math.sqrt(2 * Math.PI * variance);
    const logConstants = segments.map(({ length }, k) => Math.log(masses[k] / (length + width)) - q * Math.log(width));
    const responsibilities = squares.map((values, k) =>
      values.map((square) => logConstants[k] - square / (2 * variance)),
    );
    let logLikelihood = 0;
    for (let i = 0; i < points.n; i++) {
      let [top, density] = [-Infinity, 0];
      for (const values of responsibilities) top = Math.max(top, values[i]);
      for (const values of responsibilities) density += Math.exp(values[i] - top);
      for (const values of responsibilities) values[i] = Math.exp(values[i] - top) / density;
      logLikelihood += (weights[i] / total) * (top + Math.log(density));
    }
    if (logLikelihood < bestLogLikelihood + TOLERANCE) break;
    [best, bestLogLikelihood] = [segments, logLikelihood];
    masses = responsibilities.map((values) => Math.max(dot(values, weights) / total, 1 / points.n));
    const weighted = responsibilities.map((values, k) => values.map((share, i) => share * squares[k][i]));
    variance = sum(weighted.map((values) => dot(values, weights))) / total / q + floor;
    segments = segments.map((old, k) => {
      const own = weightByResponsibility(rows, (i) => responsibilities[k][i]);
      return own.points.n < MIN_ROWS ? old : segmentOf(own);
    });
  }
  return best;
}
