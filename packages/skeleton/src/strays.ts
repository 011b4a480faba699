import { indicesWhere, quantile, type WeightedRows } from "@principal-curves/core/internal";
import { wasm } from "./wasm.js";

/** Isolation is measured by the distance to this nearest neighbour. A smaller rank would pass chance clusters. */
const NEIGHBOUR_RANK = 8;
/** Thresholds, in units of the typical distance: for a few outliers, heavy clutter, sparse and very sparse tails. */
const LIMITS = [3.5, 1.8, 12, 60];
/** Quantile that gives the typical distance. It falls among the inliers even if nearly half the rows are clutter. */
const TYPICAL_QUANTILE = 0.4;
/** Rows with less weight than this are excluded. */
const MIN_WEIGHT = 0.01;

/** The rows that are not isolated, under one threshold. */
export interface MemberSet {
  rows: Int32Array;
  /** 1 for those rows, and 0 for the others. */
  member: Float64Array;
  /** The threshold on the neighbour distance. */
  reach: number;
}

/**
 * Initial inlier sets under up to four thresholds on the k-nearest-neighbour distance, the moderate one first. Clutter
 * and sparse stretches of curve look alike at this stage, so the search tries each. `averaging` gives the lenient one.
 */
export function memberSets({ points, weights }: WeightedRows, averaging = false): MemberSet[] {
  const count = 1 + Math.max(1, Math.min(NEIGHBOUR_RANK, Math.floor(points.n / 6)));
  const { reach } = wasm("neighbourDistances", { points, count });
  const typical = quantile(reach, TYPICAL_QUANTILE, weights);
  const [middle, strict, lenient, widest] = LIMITS.map((limit) => {
    const member = reach.map((distance, i) => Number(distance <= limit * typical && weights[i] >= MIN_WEIGHT));
    return { rows: indicesWhere(points.n, (i) => member[i] > 0), member, reach: limit * typical };
  });
  const differs = ({ rows }: MemberSet, share: number, from = middle): boolean =>
    Math.abs(rows.length - from.rows.length) > share * points.n;
  // A sparsely logged track must not be taken for outliers.
  if (averaging) return [lenient];
  return [
    middle,
    ...(differs(strict, 0.04) ? [strict] : []),
    ...(differs(lenient, 0.002) ? [lenient] : []),
    ...(differs(widest, 0.002, lenient) ? [widest] : []),
  ];
}
