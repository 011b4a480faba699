import { createCurve } from "@principal-curves/core";
import { indicesWhere, selectRows } from "@principal-curves/core/internal";
import { begin, relax } from "../model/relax.js";
import { exactSpacing, type Rows } from "../model/rows.js";
import { isMember, type State } from "../model/state.js";
import { roughBandwidth, spacingOf } from "../model/tube.js";
import { onState } from "../model/wasm.js";

/** The number of rows in a row that lie off the curve together, or 0 if they lie off it as noise would. */
export function rippleSpan(state: State, rows: Rows): number {
  // What is left of exact rows is the rounding of the curve to a polyline.
  if (exactSpacing(state.tube, rows)) return 0;
  return onState("ripple", state, rows, { allPoints: rows.points }).span[0];
}

/**
 * The curve led through bends that it took for noise, or nothing if there are none. Tuning cannot find them, since it
 * keeps the bandwidth above the noise.
 */
export function refine(state: State, rows: Rows): State | undefined {
  const span = rippleSpan(state, rows);
  if (span === 0) return undefined;
  const { curve, density } = state.tube;
  const bandwidth = density.map((share) => span / (3 * share * rows.observations));
  const { tube, seen } = relax(begin(curve, bandwidth, rows, state.seen.member), rows, 1, { fineness: 1 });
  // The curve has grown longer, and its bandwidth grows with it.
  return { tube: { ...tube, bandwidth: spacingOf(tube.curve) }, seen };
}

/** Among exact rows, one within this many spacings of the curve may be a corner that it cuts. */
const NEAR = 4;

/** The polyline through exact rows in their order, with those near it that it misses; nothing if it misses none. */
export function thread({ tube, seen }: State, rows: Rows): State | undefined {
  const { curve } = tube;
  const spacing = exactSpacing(tube, rows);
  if (!spacing) return undefined;
  const member = seen.squared.map((squared, i) => Number(isMember(seen, i) || squared < (NEAR * spacing) ** 2));
  if (member.every((flag, i) => !flag || isMember(seen, i))) return undefined;
  const order = indicesWhere(member.length, (i) => member[i] > 0).sort((a, b) => seen.lambda[a] - seen.lambda[b]);
  const through = createCurve(selectRows(rows.points, order), curve.closed);
  return begin(through, roughBandwidth(through), rows, member);
}
