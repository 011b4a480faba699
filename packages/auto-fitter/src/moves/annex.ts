import {
  columnOf,
  indicesWhere,
  nearestRows,
  quantile,
  selectRows,
  selectValues,
  sum,
} from "@principal-curves/core/internal";
import { strandSpacing, thinSkeleton } from "@principal-curves/skeleton/internal";
import type { Branch } from "../model/candidate.js";
import { place } from "../model/observe.js";
import { carryOver } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import { isInlier, type State } from "../model/state.js";
import { cutAt, findKinks, weakPlaces } from "./cuts.js";
import { joinPieces, skeletonPieces } from "./pieces.js";

/** Minimum number of outliers for a missed piece of curve. */
const MIN_OUTLIERS = 6;
/** Maximum clutter fraction. Above it, outliers form clusters everywhere by chance. */
const MAX_CLUTTER = 0.15;
/** Maximum mean spacing of the outliers, as a fraction of the curve's length. */
const MAX_STEP = 0.04;
/** An outlier is used if its 4th-neighbour distance is at most this multiple of the lower quartile. */
const MAX_DISTANCE_RATIO = 2.5;
/** Longest detour allowed for each centre of the outliers, in their spacings. */
const DETOUR_STEPS = 8;

/** Reroutes the curve through the densest outliers, if they form a curve: a sparse tail or loop that it missed. */
export function annex(state: Branch, rows: Rows): State | undefined {
  const { tube, eStep } = state;
  const outliers = indicesWhere(rows.points.n, (i) => !isInlier(eStep, i));
  if (outliers.length < MIN_OUTLIERS || tube.clutter > MAX_CLUTTER) return undefined;
  const reach = columnOf(nearestRows(selectRows(rows.points, outliers), 5).squared, 4);
  const limit = MAX_DISTANCE_RATIO ** 2 * quantile(reach, 0.25);
  const dense = outliers.filter((_, k) => reach[k] <= limit);
  if (dense.length < MIN_OUTLIERS) return undefined;
  const found = { points: selectRows(rows.points, dense), weights: selectValues(rows.weights, dense) };
  // A curve would gain by winding through any cluster of outliers, so require them to be one-dimensional.
  if (strandSpacing(found.points, Math.ceil(dense.length / 8)) === undefined) return undefined;
  const chains = skeletonPieces(thinSkeleton(found, dense.length / 2), 0);
  const step = sum(nearestRows(found.points, 3).squared.data.map(Math.sqrt)) / (2 * dense.length);
  if (step > MAX_STEP * tube.curve.length) return undefined;
  const extra = chains.map((chain) => ({ ...chain, worth: DETOUR_STEPS * step * chain.vertices.n }));
  const weak = weakPlaces(state, findKinks(tube));
  if (tube.curve.closed && weak.length === 0) return undefined;
  const { curve } = joinPieces([...cutAt(tube, weak, false), ...extra], tube.curve.closed);
  const { squared } = place(curve, found.points);
  const adopted = [...dense.filter((_, k) => squared[k] < step ** 2)];
  return adopted.length < MIN_OUTLIERS ? undefined : carryOver(state, rows, curve, adopted);
}
