import { toRows } from "@principal-curves/core";
import { flatPoints } from "@principal-curves/core/toolkit";
import type { Rows } from "./rows.js";
import type { State } from "./state.js";
import { onState } from "./wasm.js";

/** A stretch of the curve with no rows but clutter. On a loop, `to` may lie past the length. */
export interface Gap {
  from: number;
  to: number;
  /** The log-likelihood ratio against the rate beside it. */
  evidence: number;
}

/** The gaps that chance does not explain, longest first. */
export function findGaps(state: State, rows: Rows): Gap[] {
  const { length, closed } = state.tube.curve;
  const found = toRows(flatPoints(onState("gaps", state, rows).gaps, 3)).map(([from, to, evidence]) => ({
    from,
    to,
    evidence,
  }));
  const gaps: Gap[] = [];
  const overlap = (a: Gap, b: Gap): boolean =>
    [0, length, -length].some((lap) => (closed || lap === 0) && a.from + lap < b.to && b.from < a.to + lap);
  for (const gap of found.sort((a, b) => b.evidence - a.evidence)) {
    if (!gaps.some((other) => overlap(gap, other))) gaps.push(gap);
  }
  return gaps.sort((a, b) => b.to - b.from - (a.to - a.from));
}
