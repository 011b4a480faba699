import { createCurve } from "@principal-curves/core";
import { indicesWhere, selectRows } from "@principal-curves/core/internal";
import { begin, relax } from "../model/relax.js";
import { exactSpacing, type Rows } from "../model/rows.js";
import { isInlier, type State } from "../model/state.js";
import { roughBandwidth, spacingOf } from "../model/tube.js";
import { onState } from "../model/wasm.js";

/** Correlation length of the residuals, in rows, or 0 if they are not autocorrelated. */
export function correlationLength(state: State, rows: Rows): number {
  // The residuals of noise-free rows are only the polyline's discretisation error.
  if (exactSpacing(state.tube, rows)) return 0;
  return onState("autocorrelation", state, rows, { allPoints: rows.points }).span[0];
}

/**
 * Refits at the scale of the residuals' autocorrelation, to follow bends that were taken for noise; undefined if there
 * is none. Bandwidth selection cannot find such bends, since it keeps the bandwidth above σ.
 */
export function refine(state: State, rows: Rows): State | undefined {
  const span = correlationLength(state, rows);
  if (span === 0) return undefined;
  const { curve, density } = state.tube;
  const bandwidth = density.map((share) => span / (3 * share * rows.observations));
  const { tube, eStep } = relax(begin(curve, bandwidth, rows, state.eStep.member), rows, 1, { cellsPerBandwidth: 1 });
  // The curve is now longer, so take the bandwidth from its new vertex spacing.
  return { tube: { ...tube, bandwidth: spacingOf(tube.curve) }, eStep };
}

/** A noise-free outlier within this many row spacings of the curve may be at a corner that the curve cuts. */
const MAX_SPACINGS = 4;

/** For noise-free rows, the polyline through the inliers and nearby outliers; undefined if there are none nearby. */
export function thread({ tube, eStep }: State, rows: Rows): State | undefined {
  const { curve } = tube;
  const spacing = exactSpacing(tube, rows);
  if (!spacing) return undefined;
  const member = eStep.squared.map((squared, i) =>
    Number(isInlier(eStep, i) || squared < (MAX_SPACINGS * spacing) ** 2),
  );
  if (member.every((flag, i) => !flag || isInlier(eStep, i))) return undefined;
  const order = indicesWhere(member.length, (i) => member[i] > 0).sort((a, b) => eStep.lambda[a] - eStep.lambda[b]);
  const through = createCurve(selectRows(rows.points, order), curve.closed);
  return begin(through, roughBandwidth(through), rows, member);
}
