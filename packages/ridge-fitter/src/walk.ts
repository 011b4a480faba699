import {
  createCurve,
  type FitterInput,
  type FitterRun,
  meanSquare,
  projectPoints,
  spanRows,
} from "@principal-curves/core";
import { dot, flatPoints, straightFit, sum } from "@principal-curves/core/internal";
import type { Survey } from "@principal-curves/skeleton";

/** The `details` of a `pcop` or `lpc` fit. If it falls back to the principal line, there is only a `note`. */
export type WalkDetails = {
  bandwidth?: number;
  /** The weighted fraction of the rows that lie near the curve. */
  coverage?: number;
  /** For `pcop` only: the weighted mean of the total variance within its slabs. */
  residualVariance?: number;
  note?: string;
};

/** The successive local means found by stepping through the data. */
export interface Walk {
  centres: Float64Array[];
  closed: boolean;
}

/** Maximum fraction of the rows that may lie far from the curve in a converged fit. */
const MAX_UNCOVERED = 0.1;

/** `own`·`x` + `scale`·`direction` */
export function addScaled(x: Float64Array, scale: number, direction: Float64Array, own = 1): Float64Array {
  return x.map((value, j) => own * value + scale * direction[j]);
}

export function distanceBetween(a: Float64Array, b: Float64Array): number {
  return Math.hypot(...addScaled(a, -1, b));
}

/** Whether a walk that is now at `x`, heading in `direction`, has come round to within `reach` of its start. */
export function hasLooped(centres: Float64Array[], x: Float64Array, direction: Float64Array, reach: number): boolean {
  if (centres.length < 6 || distanceBetween(x, centres[0]) > reach) return false;
  const firstStep = addScaled(centres[1], -1, centres[0]);
  return (
    dot(direction, firstStep) > 0.7 * Math.hypot(...firstStep) && centres.some((c) => distanceBetween(c, x) > 2 * reach)
  );
}

/** Walks one way and, unless that closes a loop, the other. Both walks begin with the same centre. */
export function bothWays(walk: (sign: number) => Walk): Walk {
  const forward = walk(1);
  if (forward.closed) return forward;
  const back = walk(-1);
  return back.closed ? back : { centres: [...back.centres.slice(1).reverse(), ...forward.centres], closed: false };
}

/** Builds the fitter's result from walks through the sampled `rows`. Rows within `reach` of a walk count as covered. */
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
  const converged = coverage >= 1 - MAX_UNCOVERED;
  const curves = found
    .map((curve) => (converged && found.length === 1 ? spanRows(curve, rows.points) : curve))
    .map(({ vertices, closed }) => createCurve(rows.leave(vertices), closed));
  yield { curves, meanSquaredDistance: meanSquare(distance, rows.weights), progress: 1 };
  return { curves, converged, details: { ...details, coverage } };
}
