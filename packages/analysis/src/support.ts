import { type Model, project } from "@principal-curves/core";
import { endOf, lineagePaths } from "@principal-curves/core/internal";

/** For each lineage of `model`, the lineage of `other` whose final edge has its tip in its later half, or −1. */
function matchTips(model: Model, other: Model): number[] {
  const leaves = lineagePaths(other.curves).map(({ branches }) => branches[branches.length - 1]);
  return lineagePaths(model.curves).map(({ curve }) => {
    const { lambda, branch } = project(other, endOf(curve, 1));
    const { closed, arcLength, length } = other.curves[Math.max(0, branch[0])];
    return closed === curve.closed && (closed || lambda[0] >= arcLength[0] + length / 2)
      ? leaves.indexOf(branch[0])
      : -1;
  });
}

/**
 * For each lineage of a fit, whether a replicate has one that matches it, with each tip on the other's final edge.
 * A replicate with no trajectory has none.
 */
export function lineagesFound(fit: Model, replicate: Model): boolean[] {
  if (replicate.curves.length === 0 || replicate.details.trajectory === false)
    return lineagePaths(fit.curves).map(() => false);
  const back = matchTips(replicate, fit);
  return matchTips(fit, replicate).map((match, l) => back[match] === l);
}
