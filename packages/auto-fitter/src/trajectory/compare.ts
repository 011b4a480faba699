// The choice between the tree of lineages and the tube's own result. The score cannot make it: on thick, clumpy data
// a curve that runs from one fate on to its sister is the likelier, and only the root says that it is wrong.
import { type Curve, type FitterCurves, type FitterInput, type Points, projectPoints } from "@principal-curves/core";
import {
  distancesFrom,
  extent,
  quantile,
  selectRows,
  spearman,
  sum,
  type WeightedRows,
  wrap,
} from "@principal-curves/core/internal";

/** What is known of one result on a sample. */
export interface Reading extends FitterCurves {
  /** The median distance of a row, and the ninth decile. */
  width: number;
  fringe: number;
  /** Each row's distance from the root along the curves or, if there is no root, its position. */
  order: Float64Array;
  sample: WeightedRows;
}

/** By how many times the tube's result is nearer to the rows than the tree: hardly less near, about as near, plainly nearer, or beyond doubt. */
const NEARER = { hardly: 0.8, about: 0.93, plainly: 1.06, surely: 2 };
/** The rank correlations at which two orders are alike, and the same. */
const AGREEMENT = { alike: 0.8, same: 0.95 };
/** Length over width for what is thin in many columns and in few, and very thin. Cells reach 15, and 90 in an embedding. */
export const THIN = { inMany: 22, inFew: 50, very: 150 };

/** A state is at an end if a quarter of it is among this share of the rows, the outermost. */
const AT_END = 0.15;
/**
 * A curve is cut into up to so many bins, of at least so many rows on average. It has gaps if this share of them hold
 * less than `depth` of the rows of one on either side.
 */
const GAPS = { bins: 50, rows: 12, depth: 0.12, share: 0.07 };
/** With this share of outliers, a cloud is cluttered. */
const CLUTTERED = 0.1;
/** A tip meets another curve within this share of the longest way from the root. */
const MEETING = 0.2;
/** Up to this many columns, the tube's search costs little, and finds the ends of a thick band better. */
export const FEW_COLUMNS = 3;

export function readOn(sample: WeightedRows, { curves, nodes, root }: FitterCurves): Reading {
  const { points, weights } = sample;
  const { lambda, distance, branch } = projectPoints(curves, points);
  const [width, fringe] = [0.5, 0.9].map((share) => quantile(distance, share, weights));
  if (!nodes || root === undefined) return { curves, width, fringe, order: lambda, sample };
  const depths = distancesFrom(
    curves.map((curve, c) => ({ ...curve, nodes: [nodes[c][0], nodes[c][1]] })),
    [root],
  );
  const starts = nodes.map((ends) => ends.map((node) => depths.get(node) as number));
  const order = lambda.map((at, i) => {
    const [first, last] = starts[branch[i]];
    return Math.min(first + at, last + curves[branch[i]].length - at);
  });
  return { curves, nodes, width, fringe, order, sample };
}

/** The length of all the curves over their width. */
export const slendernessOf = ({ curves, width }: Reading): number => sum(curves.map(({ length }) => length)) / width;

/** Whether one curve crosses gaps, as it does from clump to clump, from one fate to its sister, or to close an open course. */
function jumps({ curves: [{ length, closed }], order, sample }: Reading): boolean {
  const count = Math.max(1, Math.min(GAPS.bins, Math.floor(order.length / GAPS.rows)));
  const bins = new Float64Array(count);
  for (const [i, at] of order.entries())
    bins[Math.min(count - 1, Math.floor((count * at) / length))] += sample.weights[i];
  // A gap has far fewer rows than some place within reach on each side.
  const binAt = (k: number): number => (closed ? bins[wrap(k, count)] : (bins[k] ?? 0));
  const densest = (k: number, side: number): number =>
    Math.max(...Array.from({ length: count >> 1 }, (_, step) => binAt(k + side * (step + 1))));
  const gaps = bins.filter((own, k) => own < GAPS.depth * Math.min(densest(k, -1), densest(k, 1)));
  return gaps.length > GAPS.share * count;
}

/** Where some points lie on a curve. */
export const middleOn = (curve: Curve, points: Points): number => quantile(projectPoints([curve], points).lambda, 0.5);

/** Whether a curve's order is that of the tree, when it is cut at the root into two arms. */
export function hasSameArms(own: Reading, tree: Reading, root: Points): boolean {
  const middle = middleOn(own.curves[0], root);
  return (
    spearman(
      own.order.map((at) => Math.abs(at - middle)),
      tree.order,
    ) >= AGREEMENT.same
  );
}

/** Whether each tip of a tree, whose curves lead away from its root, ends beside another of its curves. */
function closesUp({ curves, nodes, order }: Reading): boolean {
  const reach = MEETING * extent(order)[1];
  return curves.every(({ vertices }, c) => {
    if (nodes?.some(([first]) => first === nodes[c][1])) return true;
    return projectPoints(curves.toSpliced(c, 1), selectRows(vertices, [vertices.n - 1])).distance[0] < reach;
  });
}

/** Whether the root and the fate, as far as they are given, lie at the ends of an open curve, and not at the same one. */
function endsAsGiven({ curves: [curve], order, sample }: Reading, { states }: FitterInput): boolean {
  const [early, late] = [AT_END, 1 - AT_END].map((share) => quantile(order, share, sample.weights));
  const sides = [states?.root ?? [], states?.fates ?? []].flat().map(({ points }) => {
    const { lambda } = projectPoints([curve], points);
    return Number(quantile(lambda, 0.75) >= late) - Number(quantile(lambda, 0.25) <= early);
  });
  return !sides.includes(0) && new Set(sides).size === sides.length;
}

/** Whether the tube's one curve is so slender that its own search, which would have seen a fork, is to be trusted. */
function isTrusted(own: Reading, tree: Reading, input: FitterInput): boolean {
  const slenderness = slendernessOf(own);
  const [curve] = own.curves;
  const middle = input.from && !curve.closed ? middleOn(curve, input.from) : 0;
  if (Math.max(middle, curve.length - middle) > THIN.very * own.width) return true;
  if (input.states?.labels && tree.curves.length > 1) return false;
  if (input.points.dim > FEW_COLUMNS) return slenderness > THIN.inMany && !jumps(own);
  return slenderness > THIN.inFew && !curve.closed && endsAsGiven(own, input);
}

/** Whether the tube's result serves better than the tree. It calls the share `clutter` of the rows outliers. */
export function prefersOwn(own: Reading, tree: Reading, input: FitterInput, clutter = 0): boolean {
  const { fates, labels } = input.states ?? {};
  // How many times as near the rows are to it, by the less and the more favourable measure. Exact rows give 0 / 0.
  const [least, most] = extent([tree.width / own.width || 1, tree.fringe / own.fringe || 1]);
  const isOpen = own.curves.length === 1 && !own.curves[0].closed;
  if (fates && !(isOpen && endsAsGiven(own, input))) return false;
  if (own.curves.length > 1) return least > NEARER.surely || (!labels && extent(tree.order)[1] > THIN.very * own.width);
  // In few columns the tree cannot tell clutter from cells, and grows into it.
  if (clutter > CLUTTERED && input.points.dim <= FEW_COLUMNS && slendernessOf(own) > THIN.inFew) return true;
  if (most > NEARER.surely || (least > NEARER.hardly && most > NEARER.about && isTrusted(own, tree, input)))
    return true;
  const isOne = tree.curves.length === 1;
  // The tree makes one curve of a loop, or arms that meet.
  if (!isOpen) return !jumps(own) && (isOne ? least > NEARER.plainly : least > NEARER.about && closesUp(tree));
  const agreement = Math.abs(spearman(own.order, tree.order));
  const isSame = input.points.dim <= FEW_COLUMNS && agreement >= AGREEMENT.same;
  return isOne && (isSame || (agreement >= AGREEMENT.alike && least > NEARER.plainly));
}
