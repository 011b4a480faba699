import {
  type Curve,
  createCurve,
  type FitterCurves,
  type Points,
  projectPoints,
  type Smoother,
} from "@principal-curves/core";
import {
  bendEnds,
  findFeet,
  flatPoints,
  groupRows,
  indicesWhere,
  meanOf,
  quantile,
  rowOf,
  selectRows,
  selectValues,
  smoothCurve,
  stretchOf,
} from "@principal-curves/core/internal";
import type { Grown } from "./grow.js";
import { plainCurves, treeChains } from "./tree.js";

/** A free end is extended to this quantile of the positions of the cells beyond it. */
const END_QUANTILE = 0.9;
/** A stem needs this fraction of the cells, whose mean lies this many median distances behind the fork. */
const STEM = { share: 0.03, length: 1.5 };
/** Minimum number of distinct positions for the user's smoother to be applied. */
const MIN_TO_SMOOTH = 10;

/** Refits a curve to its cells with the user's smoother, keeping its ends. */
function redrawn(smoother: Smoother, curve: Curve, points: Points, w: Float64Array): Curve {
  const { lambda: t } = findFeet(curve, points);
  if (new Set(t).size < MIN_TO_SMOOTH) return curve;
  const { vertices } = curve;
  return bendEnds(smoothCurve(smoother, { t, w }, points), [
    selectRows(vertices, [0]),
    selectRows(vertices, [vertices.n - 1]),
  ]);
}

/** A straight stem before a root that is a fork, if many cells lie well behind it and would all have λ = 0. */
function stemOf(curves: Curve[], nodes: number[][], points: Points, weights: Float64Array): Curve | undefined {
  const { lambda, branch, distance } = projectPoints(curves, points);
  const behind = indicesWhere(points.n, (i) => lambda[i] === 0 && nodes[branch[i]][0] === 0 && weights[i] > 0);
  if (behind.length < STEM.share * points.n) return undefined;
  const assigned = selectRows(points, behind);
  const stem = createCurve(
    flatPoints(Float64Array.of(...meanOf(assigned).data, ...rowOf(curves[0].vertices, 0)), points.dim),
  );
  if (stem.length < STEM.length * quantile(distance, 0.5, weights)) return undefined;
  return stretchOf(stem, quantile(findFeet(stem, assigned, Infinity).lambda, (1 - END_QUANTILE) / 2), stem.length);
}

/** The tree as curves in all the columns. Each tip, and a root with one curve, is extended to its last cells. */
export function finishTree({ tree, whole, weights }: Grown, points: Points, smoother?: Smoother): FitterCurves {
  const chains = treeChains(tree);
  const plain = plainCurves({ ...tree, points: whole });
  const { branch } = projectPoints(plain, points);
  const groups = groupRows(
    branch.map((c, i) => (weights[i] > 0 ? c : -1)),
    plain.length,
  );
  const arms = chains.filter(([first]) => first === 0).length;
  const nodes = chains.map((chain) => [chain[0], chain[chain.length - 1]]);
  const curves = groups.map((rows, c) => {
    const assigned = selectRows(points, rows);
    const curve = smoother ? redrawn(smoother, plain[c], assigned, selectValues(weights, rows)) : plain[c];
    const { lambda } = findFeet(curve, assigned, Infinity);
    const reach = (beyond: (at: number) => number): number => {
      const overruns = lambda.map(beyond).filter((x) => x > 0);
      return quantile(overruns, END_QUANTILE) || 0;
    };
    const before = nodes[c][0] === 0 && arms === 1 ? reach((at) => -at) : 0;
    const after = tree.tips.includes(nodes[c][1]) ? reach((at) => at - curve.length) : 0;
    return stretchOf(curve, -before, curve.length + after);
  });
  const stem = arms > 1 ? stemOf(curves, nodes, points, weights) : undefined;
  const root = tree.parent.length;
  return stem ? { curves: [stem, ...curves], nodes: [[root, 0], ...nodes], root } : { curves, nodes, root: 0 };
}
