import { type Assignment, type Curve, projectPoints } from "@principal-curves/core";
import { indicesWhere, selectValues, sum, type WeightedRows } from "@principal-curves/core/internal";
import { type ClassCurve, fitClass } from "./class-curve.js";

const [FEWEST_ROUNDS, MOST_ROUNDS] = [2, 20];
/** Relocation stops when no more than this share of the rows change their class. */
const SETTLED = 0.003;
/** A class of fewer rows is dissolved: a handful of noise can always be threaded. */
const FEWEST_ROWS = 7;
/** So is one that is shorter than this many standard deviations of its noise: it is a blob. */
const SHORTEST = 5;

/** The region that the noise fills. */
export interface Region {
  logVolume: number;
  /** The number of directions in which the rows vary. */
  rank: number;
  /** The least variance across a curve. */
  floor: number;
}

/** Curves among uniform noise, and how well they explain the rows. */
export interface CurveMixture {
  curves: Curve[];
  assignment: Assignment;
  df: number;
  /** The number of directions across a curve. */
  across: number;
  logLikelihood: number;
  settled: boolean;
}

/** The log of a class's share times its density on its curve. The caps beyond the ends count towards the length. */
export function levelOf(share: number, length: number, variance: number, q: number, caps = true): number {
  const width = Math.sqrt(2 * Math.PI * variance);
  return Math.log(share / (length + (caps ? width : 0))) - q * Math.log(width);
}

/** 2·log L − M·log n, where each curve has `df` a direction, a variance and a length, beside the shares and the area. */
export function bic(
  { curves, df, across, logLikelihood }: Pick<CurveMixture, "curves" | "df" | "across" | "logLikelihood">,
  n: number,
): number {
  return 2 * logLikelihood - (curves.length * (across * df + 2) + curves.length + 1) * Math.log(n);
}

/** For each row: its likeliest class (−1 for noise), the chance of that class, and its log-density. */
export function classify(
  curves: Curve[],
  { levels, variances, noiseLevel }: Assignment,
  points: WeightedRows["points"],
): { labels: Int32Array; chances: Float64Array; logDensities: Float64Array } {
  const labels = new Int32Array(points.n).fill(-1);
  const best = new Float64Array(points.n).fill(noiseLevel);
  // The sum over the classes, relative to the best so far.
  const totals = new Float64Array(points.n).fill(1);
  for (const [c, curve] of curves.entries()) {
    const { distance } = projectPoints([curve], points);
    for (let i = 0; i < points.n; i++) {
      const lead = levels[c] - distance[i] ** 2 / (2 * variances[c]) - best[i];
      totals[i] = lead < 0 ? totals[i] + Math.exp(lead) : totals[i] * Math.exp(-lead) + 1;
      if (lead < 0) continue;
      best[i] += lead;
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
 * Classification EM from the given groups. The likelihood need not rise, so the best round is kept. It gives up once
 * the rounds that are left, at its present pace, would not take it to the BIC of a `rival`.
 */
export function relocate(
  rows: WeightedRows,
  groups: ClassCurve[],
  df: number,
  { logVolume, rank, floor }: Region,
  rival = -Infinity,
): CurveMixture {
  const { points, weights } = rows;
  const [q, total] = [rank - 1, sum(weights)];
  let classes = groups.map(({ members, curve }) => fitClass(rows, members, df, 2, curve));
  let [best, before]: [CurveMixture?, Int32Array?] = [];
  for (let round = 0; ; round++) {
    const varianceOf = ({ meanSquaredDistance, members }: ClassCurve): number =>
      Math.max(floor, meanSquaredDistance / q / Math.max(0.2, 1 - df / members.length));
    classes = classes.filter(
      (group) => group.members.length >= FEWEST_ROWS && group.curve.length >= SHORTEST * Math.sqrt(varianceOf(group)),
    );
    const shares = classes.map(({ members }) => sum(selectValues(weights, members)) / total);
    const [curves, variances] = [classes.map(({ curve }) => curve), classes.map(varianceOf)];
    const assignment = {
      levels: curves.map(({ length }, c) => levelOf(shares[c], length, variances[c], q)),
      variances,
      noiseLevel: Math.log(Math.max(1 / points.n, 1 - sum(shares))) - logVolume,
    };
    const { labels, logDensities } = classify(curves, assignment, points);
    const logLikelihood = logDensities.reduce((all, value, i) => all + weights[i] * value, 0);
    const settled =
      before !== undefined && labels.filter((label, i) => label !== before?.[i]).length <= SETTLED * points.n;
    const mixture = { curves, assignment, df, across: q, logLikelihood, settled };
    const gain = best ? bic(mixture, total) - bic(best, total) : Infinity;
    if (!best || gain > 0) best = mixture;
    const isHopeless = round >= FEWEST_ROUNDS && bic(best, total) + (MOST_ROUNDS - round) * Math.max(0, gain) < rival;
    if (settled || isHopeless || round === MOST_ROUNDS) return { ...best, settled };
    before = labels;
    classes = curves.flatMap((curve, c) => {
      const members = indicesWhere(points.n, (i) => labels[i] === c);
      return members.length < FEWEST_ROWS ? [] : [fitClass(rows, members, df, 1, curve)];
    });
  }
}
