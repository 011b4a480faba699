import { type Assignment, type Curve, type Points, projectPoints } from "@principal-curves/core";
import { dot, groupRows, selectValues, sum, type WeightedRows } from "@principal-curves/core/internal";
import { type ClassCurve, fitClass, MIN_ROWS } from "./class-curve.js";

const [MIN_ITERATIONS, MAX_ITERATIONS] = [2, 20];
/** Fraction of the rows changing class at or below which the iteration has converged. */
const TOLERANCE = 0.003;
/** Minimum length of a curve, in noise standard deviations. A shorter class is a round cluster, and is dropped. */
const MIN_LENGTH = 5;

/** The support of the uniform noise. */
export interface Region {
  logVolume: number;
  /** The number of directions in which the rows vary. */
  rank: number;
  /** The minimum variance normal to a curve. */
  floor: number;
}

/** A mixture of curves and uniform noise, with its log-likelihood. */
export interface CurveMixture {
  curves: Curve[];
  assignment: Assignment;
  df: number;
  /** The number of directions normal to a curve. */
  across: number;
  logLikelihood: number;
  settled: boolean;
}

/**
 * The log of a class's mixing proportion times its density on its curve, with normal noise in `q` directions. With
 * `caps`, the mass beyond the two ends adds σ·√(2π) to the length.
 */
export function levelOf(share: number, length: number, variance: number, q: number, caps = true): number {
  const width = Math.sqrt(2 * Math.PI * variance);
  return Math.log(share / (length + (caps ? width : 0))) - q * Math.log(width);
}

/**
 * BIC = 2·log L − M·log n. M counts, for each curve, `df` per normal direction, a variance, a length and a mixing
 * proportion; and one more for the volume of the noise.
 */
export function bic(
  { curves, df, across, logLikelihood }: Pick<CurveMixture, "curves" | "df" | "across" | "logLikelihood">,
  n: number,
): number {
  return 2 * logLikelihood - (curves.length * (across * df + 2) + curves.length + 1) * Math.log(n);
}

/** For each row: its most probable class (−1 for noise), that class's posterior probability, and its log-density. */
export function classify(
  curves: Curve[],
  { levels, variances, noiseLevel }: Assignment,
  points: Points,
): { labels: Int32Array; chances: Float64Array; logDensities: Float64Array } {
  const labels = new Int32Array(points.n).fill(-1);
  const best = new Float64Array(points.n).fill(noiseLevel);
  // A running log-sum-exp: the sum of the densities over the classes, divided by the largest so far.
  const totals = new Float64Array(points.n).fill(1);
  for (const [c, curve] of curves.entries()) {
    const { distance } = projectPoints([curve], points);
    for (let i = 0; i < points.n; i++) {
      const logRatio = levels[c] - distance[i] ** 2 / (2 * variances[c]) - best[i];
      totals[i] = logRatio < 0 ? totals[i] + Math.exp(logRatio) : totals[i] * Math.exp(-logRatio) + 1;
      if (logRatio < 0) continue;
      best[i] += logRatio;
      labels[i] = c;
    }
  }
  return {
    labels,
    chances: totals.map((total) => 1 / total),
    logDensities: best.map((level, i) => level + Math.log(totals[i])),
  };
}

/**
 * Classification EM from the given groups. The likelihood is not monotone, so the best iteration is returned. It stops
 * early if the remaining iterations, at the latest gain, could not reach `targetBic`.
 */
export function relocate(
  rows: WeightedRows,
  groups: ClassCurve[],
  df: number,
  { logVolume, rank, floor }: Region,
  targetBic = -Infinity,
): CurveMixture {
  const { points, weights } = rows;
  const [q, total] = [rank - 1, sum(weights)];
  let classes = groups.map(({ members, curve }) => fitClass(rows, members, df, 2, curve));
  let [best, before]: [CurveMixture?, Int32Array?] = [];
  for (let round = 0; ; round++) {
    const varianceOf = ({ meanSquaredDistance, members }: ClassCurve): number =>
      Math.max(floor, meanSquaredDistance / q / Math.max(0.2, 1 - df / members.length));
    classes = classes.filter(
      (group) => group.members.length >= MIN_ROWS && group.curve.length >= MIN_LENGTH * Math.sqrt(varianceOf(group)),
    );
    const shares = classes.map(({ members }) => sum(selectValues(weights, members)) / total);
    const [curves, variances] = [classes.map(({ curve }) => curve), classes.map(varianceOf)];
    const assignment = {
      levels: curves.map(({ length }, c) => levelOf(shares[c], length, variances[c], q)),
      variances,
      noiseLevel: Math.log(Math.max(1 / points.n, 1 - sum(shares))) - logVolume,
    };
    const { labels, logDensities } = classify(curves, assignment, points);
    const logLikelihood = dot(weights, logDensities);
    const settled =
      before !== undefined && labels.filter((label, i) => label !== before?.[i]).length <= TOLERANCE * points.n;
    const mixture = { curves, assignment, df, across: q, logLikelihood, settled };
    const gain = best ? bic(mixture, total) - bic(best, total) : Infinity;
    if (!best || gain > 0) best = mixture;
    const isOutOfReach =
      round >= MIN_ITERATIONS && bic(best, total) + (MAX_ITERATIONS - round) * Math.max(0, gain) < targetBic;
    if (settled || isOutOfReach || round === MAX_ITERATIONS) return { ...best, settled };
    before = labels;
    classes = groupRows(labels, curves.length).flatMap((members, c) =>
      members.length < MIN_ROWS ? [] : [fitClass(rows, members, df, 1, curves[c])],
    );
  }
}
