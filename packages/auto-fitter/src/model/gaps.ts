import { toRows } from "@principal-curves/core";
import { flatPoints } from "@principal-curves/core/toolkit";
import type { Rows } from "./rows.js";
import type { State } from "./state.js";
import { onState } from "./wasm.js";

/** An interval of the curve that holds only clutter. On a loop, `to` may exceed the length. */
export interface Gap {
  from: number;
  to: number;
  /** Log-likelihood ratio against the rate of rows beside it. */
  evidence: number;
}

/**
 * What the spacing of the rows along a curve shows: its significant gaps, without overlaps and longest first; and the
 * gain in log-likelihood if the rows come at regular steps.
 */
export function spacingAlong(state: State, rows: Rows): { gaps: Gap[]; regularity: number } {
  const { length, closed } = state.tube.curve;
  const measured = onState("gaps", state, rows);
  const table = toRows(flatPoints(measured.gaps, 3));
  const found = table.map(([from, to, evidence]) => ({ from, to, evidence }));
  const gaps: Gap[] = [];
  const overlap = (a: Gap, b: Gap): boolean =>
    [0, length, -length].some((lap) => (closed || lap === 0) && a.from + lap < b.to && b.from < a.to + lap);
  for (const gap of found.sort((a, b) => b.evidence - a.evidence)) {
    if (!gaps.some((other) => overlap(gap, other))) gaps.push(gap);
  }
  return { gaps: gaps.sort((a, b) => b.to - b.from - (a.to - a.from)), regularity: measured.regularity[0] };
}
