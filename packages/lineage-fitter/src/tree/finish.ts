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

/** A free end runs straight on past this share of the cells that lie beyond it. */
const REACHED = 0.9;
/** A stem needs this share of the cells, whose mean must be behind the fork by this many times a cell's usual distance. */
const STEM = { share: 0.03, length: 1.5 };
/** A curve with fewer cells than this is not drawn again. */
const FEWEST_TO_SMOOTH = 10;

/** A curve as the user's smoother draws it through its cells, between the same ends. */
function redrawn(smoother: Smoother, curve: Curve, points: Points, w: Float64Array): Curve {
  const { lambda: t } = findFeet(curve, points);
  if (new Set(t).size < FEWEST_TO_SMOOTH) return curve;
  const { vertices } = curve;
  return bendEnds(smoothCurve(smoother, { t, w }, points), [
    selectRows(vertices, [0]),
    selectRows(vertices, [vertices.n - 1]),
  ]);
}

/** A straight stem to a root at which the lineages fork, if many cells lie well behind it and would all have λ = 0. */
function stemOf(curves: Curve[], nodes: number[][], points: Points, weights: Float64Array): Curve | undefined {
  const { lambda, branch, distance } = projectPoints(curves, points);
  const behind = indicesWhere(points.n, (i) => lambda[i] === 0 && nodes[branch[i]][0] === 0 && weights[i] > 0);
  if (behind.length < STEM.share * points.n) return undefined;
  const own = selectRows(points, behind);
  const stem = createCurve(
    flatPoints(Float64Array.of(...meanOf(own).data, ...rowOf(curves[0].vertices, 0)), points.dim),
  );
  if (stem.length < STEM.length * quantile(distance, 0.5, weights)) return undefined;
  return stretchOf(stem, quantile(findFeet(stem, own, Infinity).lambda, (1 - REACHED) / 2), stem.length);
}

/** The tree as curves in all the columns. Each tip, and a root with one curve, is run on to the last of its cells. */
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
    const own = selectRows(points, rows);
    const curve = smoother ? redrawn(smoother, plain[c], own, selectValues(weights, rows)) : plain[c];
    const { lambda } = findFeet(curve, own, Infinity);
    const reach = (overruns: Float64Array): number =>
      quantile(
        overruns.filter((x) => x > 0),
        REACHED,
      ) || 0;
    const before = nodes[c][0] === 0 && arms === 1 ? reach(lambda.map((at) => -at)) : 0;
    const after = tree.tips.includes(nodes[c][1]) ? reach(lambda.map((at) => at - curve.length)) : 0;
    return stretchOf(curve, -before, curve.length + after);
  });
  const stem = arms > 1 ? stemOf(curves, nodes, points, weights) : undefined;
  const root = tree.parent.length;
  return stem ? { curves: [stem, ...curves], nodes: [[root, 0], ...nodes], root } : { curves, nodes, root: 0 };
}
