// Chooses between the tree of lineages and the tube search's result. The score cannot: on thick, clustered data a curve
// that runs from one fate on to its sister has the higher likelihood, and only the root shows that it is wrong.
import { type Curve, type FitterCurves, type FitterInput, type Points, projectPoints } from "@principal-curves/core";
import {
  distancesFrom,
  extent,
  quantile,
  spearman,
  sum,
  type WeightedRows,
  wrap,
} from "@principal-curves/core/internal";

/** A fit's curves, with statistics of the projections of a sample on them. */
export interface ProjectedFit extends FitterCurves {
  /** The median and the 90th percentile of the rows' distances. */
  width: number;
  upperDecile: number;
  /** Each row's geodesic distance from the root or, if there is no root, its position. */
  order: Float64Array;
  sample: WeightedRows;
}

/** Thresholds on the ratio of the rows' distances: from the tree, over from the tube search's result. */
const NEARER = { about: 0.9, plainly: 1.06, surely: 2 };
/** Spearman correlation at which two orderings count as the same. */
const SAME_ORDER = 0.95;
/** Length-to-width ratios for thin, and very thin. One curve through cells reaches 15, or 150 in an embedding. */
export const THIN = { plainly: 22, very: 200 };

/** A state is at an end if a quarter of its rows are among this outermost fraction of all rows. */
const AT_END = 0.15;
/**
 * Positions are counted in up to `bins` bins, of at least `rows` rows on average. A curve has gaps if the fraction
 * `share` of them hold less than `depth` times the fullest bin on each side.
 */
const GAPS = { bins: 50, rows: 6, depth: 0.12, share: 0.07 };

export function projectSample(sample: WeightedRows, { curves, nodes, root }: FitterCurves): ProjectedFit {
  const { points, weights } = sample;
  const { lambda, distance, branch } = projectPoints(curves, points);
  const [width, upperDecile] = [0.5, 0.9].map((share) => quantile(distance, share, weights));
  if (!nodes || root === undefined) return { curves, width, upperDecile, order: lambda, sample };
  const depths = distancesFrom(
    curves.map((curve, c) => ({ ...curve, nodes: [nodes[c][0], nodes[c][1]] })),
    [root],
  );
  const starts = nodes.map((ends) => ends.map((node) => depths.get(node) as number));
  const order = lambda.map((at, i) => {
    const [first, last] = starts[branch[i]];
    return Math.min(first + at, last + curves[branch[i]].length - at);
  });
  return { curves, nodes, width, upperDecile, order, sample };
}

/** Total length over median distance. */
export const slendernessOf = ({ curves, width }: ProjectedFit): number =>
  sum(curves.map(({ length }) => length)) / width;

/** Whether a curve crosses gaps, as it does between clusters, between sister fates, or to close an open path. */
function jumps({ curves: [{ length, closed }], order, sample }: ProjectedFit): boolean {
  const count = Math.max(1, Math.min(GAPS.bins, Math.floor(order.length / GAPS.rows)));
  const bins = new Float64Array(count);
  for (const [i, at] of order.entries())
    bins[Math.min(count - 1, Math.floor((count * at) / length))] += sample.weights[i];
  // A gap has far fewer rows than some bin on each side of it.
  const binAt = (k: number): number => (closed ? bins[wrap(k, count)] : (bins[k] ?? 0));
  const densest = (k: number, side: number): number =>
    Math.max(...Array.from({ length: count >> 1 }, (_, step) => binAt(k + side * (step + 1))));
  const gaps = bins.filter((weight, k) => weight < GAPS.depth * Math.min(densest(k, -1), densest(k, 1)));
  return gaps.length > GAPS.share * count;
}

/** The median position of some points on a curve. */
export const middleOn = (curve: Curve, points: Points): number => quantile(projectPoints([curve], points).lambda, 0.5);

/** Whether a curve, cut at the root into two arms, orders the rows as the tree does. */
export function hasSameArms(tube: ProjectedFit, tree: ProjectedFit, root: Points): boolean {
  const middle = middleOn(tube.curves[0], root);
  return (
    spearman(
      tube.order.map((at) => Math.abs(at - middle)),
      tree.order,
    ) >= SAME_ORDER
  );
}

/** Whether the given root and fate lie at different ends of an open curve. */
function endsAsGiven({ curves: [curve], order, sample }: ProjectedFit, { states }: FitterInput): boolean {
  const [early, late] = [AT_END, 1 - AT_END].map((share) => quantile(order, share, sample.weights));
  const sides = [states?.root ?? [], states?.fates ?? []].flat().map(({ points }) => {
    const { lambda } = projectPoints([curve], points);
    return Number(quantile(lambda, 0.75) >= late) - Number(quantile(lambda, 0.25) <= early);
  });
  return !sides.includes(0) && new Set(sides).size === sides.length;
}

/**
 * Whether to prefer the tube search's result to the tree. It must end in any fates that were given. Then one curve wins
 * if it is very thin or lies far nearer to the rows, and a network if it is both.
 * A loop, or a curve from the root, also wins if it
 * crosses no gap and lies nearer; about as near is enough for a loop or a thin curve.
 */
export function prefersTube(tube: ProjectedFit, tree: ProjectedFit, input: FitterInput): boolean {
  const [isOne, { closed }] = [tube.curves.length === 1, tube.curves[0]];
  const isFromRoot = isOne && !closed && endsAsGiven(tube, input);
  if (input.states?.fates && !isFromRoot) return false;
  const slenderness = slendernessOf(tube);
  if (isOne && slenderness > THIN.very) return true;
  // The smaller and the larger ratio of distances, tree over tube. Noise-free rows give 0 / 0.
  const [least, most] = extent([tree.width / tube.width || 1, tree.upperDecile / tube.upperDecile || 1]);
  if (!isOne) return slenderness > THIN.very && most > NEARER.surely;
  const enough = closed || slenderness > THIN.plainly ? NEARER.about : NEARER.plainly;
  return most > NEARER.surely || ((closed || isFromRoot) && !jumps(tube) && least > enough);
}
