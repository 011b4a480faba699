import type { Curve, Model } from "@principal-curves/core";
import { flatPoints, rowOf } from "@principal-curves/core/toolkit";

/** One way through a graph, from its root to a leaf. */
export interface LeafPath {
  /** Its λ is the graph's. */
  curve: Curve;
  /** The graph's curves that it runs along, in order. */
  branches: number[];
}

/** Each path from the root to a leaf, as one curve. Where there are loops, it takes the shortest way. */
export function pathsToLeaves({ curves, junctions }: Pick<Model, "curves" | "junctions">): LeafPath[] {
  const isAt = ({ vertices }: Curve, k: number, point: number[]): boolean =>
    rowOf(vertices, k).every(
      (x, j) =>
        Math.abs(x - point[j]) <=
        1e-9 * (Math.abs(x) + Math.abs(vertices.data[j] - vertices.data[vertices.data.length - vertices.dim + j])),
    );
  const endsAt = (c: number, point: number[]): boolean =>
    !curves[c].closed && isAt(curves[c], curves[c].vertices.n - 1, point);
  const depthOfEnd = (c: number): number => curves[c].arcLength[0] + curves[c].length;

  function branchesTo(c: number): number[] {
    const start = junctions.find(({ point, curves: met }) => met.includes(c) && isAt(curves[c], 0, point));
    const arriving = start?.curves.filter(
      (other) => endsAt(other, start.point) && curves[other].arcLength[0] < curves[c].arcLength[0],
    );
    const [parent] = arriving?.sort((a, b) => depthOfEnd(a) - depthOfEnd(b)) ?? [];
    return parent === undefined ? [c] : [...branchesTo(parent), c];
  }

  const leaves = [...curves.keys()].filter(
    (c) => !curves[c].closed && !junctions.some(({ point, curves: met }) => met.includes(c) && endsAt(c, point)),
  );
  return leaves.map(branchesTo).map((branches) => {
    const { dim } = curves[0].vertices;
    const joined = (part: (curve: Curve) => Float64Array, step: number): Float64Array =>
      Float64Array.from(branches.flatMap((c, k) => [...part(curves[c]).subarray(k > 0 ? step : 0)]));
    const arcLength = joined((curve) => curve.arcLength, 1);
    const vertices = flatPoints(
      joined((curve) => curve.vertices.data, dim),
      dim,
    );
    return {
      curve: {
        ...curves[0],
        vertices,
        arcLength,
        length: arcLength[arcLength.length - 1] - arcLength[0],
        closed: false,
      },
      branches,
    };
  });
}
