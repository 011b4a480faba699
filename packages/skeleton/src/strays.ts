import { indicesWhere, quantile, type WeightedRows } from "@principal-curves/core/internal";
import { wasm } from "./wasm.js";

/** A row's reach is the distance to this neighbour. Fewer would let chance clumps of clutter pass. */
const NEIGHBOUR = 8;
/**
 * Multiples of the usual reach past which a row is a stray: for a few outliers, heavy clutter, and sparse and very
 * sparse tails.
 */
const LIMITS = [3.5, 1.8, 12, 60];
/** The usual reach is this quantile, which stays within the curve's rows when nearly half are clutter. */
const USUAL = 0.4;
/** Rows that count for less than this share of an observation do not shape the start. */
const FAINT = 0.01;

/** The rows that are not strays by one standard. */
export interface MemberSet {
  rows: Int32Array;
  /** 1 for those rows, and 0 for the others. */
  member: Float64Array;
  /** The longest reach that the standard allows. */
  reach: number;
}

/**
 * The rows that are not strays, by up to four standards. Clutter and a sparse stretch of the curve look alike at
 * this stage, so the search tries each. The first is the middle one. Passes that are to be averaged get only the
 * lenient one.
 */
export function memberSets({ points, weights }: WeightedRows, averaging = false): MemberSet[] {
  const count = 1 + Math.max(1, Math.min(NEIGHBOUR, Math.floor(points.n / 6)));
  const { reach } = wasm("reaches", { points, count });
  const usual = quantile(reach, USUAL, weights);
  const [middle, strict, lenient, widest] = LIMITS.map((limit) => {
    const member = reach.map((own, i) => Number(own <= limit * usual && weights[i] >= FAINT));
    return { rows: indicesWhere(points.n, (i) => member[i] > 0), member, reach: limit * usual };
  });
  const differs = ({ rows }: MemberSet, share: number, from = middle): boolean =>
    Math.abs(rows.length - from.rows.length) > share * points.n;
  // A pass that was logged sparsely is no stray.
  if (averaging) return [lenient];
  return [
    middle,
    ...(differs(strict, 0.04) ? [strict] : []),
    ...(differs(lenient, 0.002) ? [lenient] : []),
    ...(differs(widest, 0.002, lenient) ? [widest] : []),
  ];
}
