import {
  createCurve,
  type FitterInput,
  type FitterRun,
  meanSquare,
  projectPoints,
  spanRows,
} from "@principal-curves/core";
import { dot, flatPoints, straightFit, sum } from "@principal-curves/core/toolkit";
import type { Survey } from "@principal-curves/skeleton";

/** What `pcop` or `lpc` reports. Where the rows show it no shape, there is only a `note`. */
export type WalkDetails = {
  bandwidth?: number;
  /** The share of the rows that lie near the walk. */
  coverage?: number;
  /** Of `pcop` alone: the mean variance within its slices. */
  residualVariance?: number;
  note?: string;
};

/** The centres that a walk through the cloud found. */
export interface Walk {
  centres: Float64Array[];
  closed: boolean;
}

/** A walk that leaves more than this share of the rows behind has not converged. */
const LEFT_BEHIND = 0.1;

/** `x` + `scale`·`direction` */
export function moved(x: Float64Array, scale: number, direction: Float64Array): Float64Array {
  return x.map((value, j) => value + scale * direction[j]);
}

export function apart(a: Float64Array, b: Float64Array): number {
  return Math.hypot(...moved(a, -1, b));
}

/** Whether a walk that is now at `x`, heading in `direction`, has come round to within `reach` of its start. */
export function hasLooped(centres: Float64Array[], x: Float64Array, direction: Float64Array, reach: number): boolean {
  if (centres.length < 6 || apart(x, centres[0]) > reach) return false;
  const setOut = moved(centres[1], -1, centres[0]);
  return dot(direction, setOut) > 0.7 * Math.hypot(...setOut) && centres.some((c) => apart(c, x) > 2 * reach);
}

/** Walks one way and, unless that closes a loop, the other. Both walks begin with the same centre. */
export function bothWays(walk: (sign: number) => Walk): Walk {
  const forth = walk(1);
  if (forth.closed) return forth;
  const back = walk(-1);
  return back.closed ? back : { centres: [...back.centres.slice(1).reverse(), ...forth.centres], closed: false };
}

/** The result for walks through a survey. Rows within `reach` of them count as covered. */
export function* reportWalks(
  input: FitterInput,
  rows: Survey,
  walks: Walk[],
  reach: number,
  details: WalkDetails,
): FitterRun<WalkDetails> {
  const found = walks
    .map(({ centres, closed }) =>
      createCurve(flatPoints(Float64Array.from(centres.flatMap((c) => [...c])), rows.points.dim), closed),
    )
    .filter(({ length }) => length > 0);
  if (found.length === 0) return { ...(yield* straightFit(input)), converged: false };
  const { distance } = projectPoints(found, rows.points);
  const coverage = sum(rows.weights.filter((_, i) => distance[i] <= reach)) / sum(rows.weights);
  const converged = coverage >= 1 - LEFT_BEHIND;
  const curves = found
    .map((curve) => (converged && found.length === 1 ? spanRows(curve, rows.points) : curve))
    .map(({ vertices, closed }) => createCurve(rows.leave(vertices), closed));
  yield { curves, meanSquaredDistance: meanSquare(distance, rows.weights), progress: 1 };
  return { curves, converged, details: { ...details, coverage } };
}
