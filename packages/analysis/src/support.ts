import { type Model, project } from "@principal-curves/core";
import { endOf, lineagePaths } from "@principal-curves/core/internal";

/** For each lineage of `own`, the lineage of `other` on the later half of whose last curve its tip lies, or −1. */
function tipsOn(own: Model, other: Model): number[] {
  const leaves = lineagePaths(other.curves).map(({ branches }) => branches[branches.length - 1]);
  return lineagePaths(own.curves).map(({ curve }) => {
    const { lambda, branch } = project(other, endOf(curve, 1));
    const { closed, arcLength, length } = other.curves[Math.max(0, branch[0])];
    return closed === curve.closed && (closed || lambda[0] >= arcLength[0] + length / 2)
      ? leaves.indexOf(branch[0])
      : -1;
  });
}

/** For each lineage of a fit, whether a replicate found it: it has a lineage such that each ends on the other. */
export function lineagesFound(fit: Model, replicate: Model): boolean[] {
  if (replicate.curves.length === 0) return lineagePaths(fit.curves).map(() => false);
  const back = tipsOn(replicate, fit);
  return tipsOn(fit, replicate).map((match, l) => back[match] === l);
}
