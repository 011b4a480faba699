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
import { place } from "../model/observe.js";
import { carryOver } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";
import { isMember, type State } from "../model/state.js";
import { cutAt, findKinks, weakPlaces } from "./cuts.js";
import { joinPieces, skeletonPieces } from "./pieces.js";

/** Fewer strays than this cannot be seen to line up. */
const FEWEST_STRAYS = 6;
/** In more clutter than this, chance puts strays together everywhere. */
const MOST_STRAYS = 0.15;
/** Strays further apart than this share of the curve are a field of clutter, not a part of it. */
const WIDEST_STEP = 0.04;
/** Strays lie close together if their neighbours are at most this many times as far as those of the closest quarter. */
const CLOSE = 2.5;
/** A centre among them is worth a detour of this many steps. */
const WORTH = 8;

/**
 * Leads the curve through the strays that lie closest together, if they line up: a sparse tail or loop that it has
 * missed.
 */
export function annex(state: Candidate, rows: Rows): State | undefined {
  const { tube, seen } = state;
  const strays = indicesWhere(rows.points.n, (i) => !isMember(seen, i));
  if (strays.length < FEWEST_STRAYS || tube.clutter > MOST_STRAYS) return undefined;
  const reach = columnOf(nearestRows(selectRows(rows.points, strays), 5).squared, 4);
  const limit = CLOSE ** 2 * quantile(reach, 0.25);
  const lined = strays.filter((_, k) => reach[k] <= limit);
  if (lined.length < FEWEST_STRAYS) return undefined;
  const found = { points: selectRows(rows.points, lined), weights: selectValues(rows.weights, lined) };
  // A clump of strays is denser than clutter, so a curve would gain by winding through it; but it does not line up.
  if (strandSpacing(found.points, Math.ceil(lined.length / 8)) === undefined) return undefined;
  const chains = skeletonPieces(thinSkeleton(found, lined.length / 2), 0);
  const step = sum(nearestRows(found.points, 3).squared.data.map(Math.sqrt)) / (2 * lined.length);
  if (step > WIDEST_STEP * tube.curve.length) return undefined;
  const extra = chains.map((chain) => ({ ...chain, worth: WORTH * step * chain.vertices.n }));
  const weak = weakPlaces(state, findKinks(tube));
  if (tube.curve.closed && weak.length === 0) return undefined;
  const { curve } = joinPieces([...cutAt(tube, weak, false), ...extra], tube.curve.closed);
  const { squared } = place(curve, found.points);
  const adopted = [...lined.filter((_, k) => squared[k] < step ** 2)];
  return adopted.length < FEWEST_STRAYS ? undefined : carryOver(state, rows, curve, adopted);
}
