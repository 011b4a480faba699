import { selectValues } from "@principal-curves/core";
import { clutterRate, logClutter, membersInOrder } from "./members.js";
import type { State } from "./relax.js";
import type { Rows } from "./view.js";

/** A stretch of the curve with no rows but clutter. On a loop, `to` may lie past the length. */
export interface Gap {
  from: number;
  to: number;
  /** The log-likelihood ratio against the rate beside it. */
  evidence: number;
}

/** The rate beside a gap is that of this many rows, on the sparser side. */
const BESIDE = 12;
/** With fewer rows than this a gap needs all the evidence there is: twice as many, on both sides. */
const FEW = 150;
/** The most clutter rows that are looked for inside one gap. */
const MOST_INSIDE = 30;
/** Among n gaps, chance gives evidence of about log n. A real one has this much more. */
const MARGIN = 2.5;

/** The gaps that chance does not explain, longest first. */
export function findGaps(state: State, rows: Rows): Gap[] {
  const { length, closed } = state.tube.curve;
  const positions = selectValues(state.seen.lambda, membersInOrder(state));
  const n = positions.length;
  const at = (k: number): number =>
    closed ? positions[(k + n) % n] + length * Math.floor(k / n) : positions[Math.max(0, Math.min(n - 1, k))];
  const side = Math.min(n < FEW ? 2 * BESIDE : BESIDE, Math.floor((n - 1) / 2));
  const clutterAt = clutterRate(state);
  const level = logClutter(state, rows);
  const found: Gap[] = [];
  for (let k = 0; side > 0 && k < (closed ? n : n - 1); k++) {
    const clutter = 1.5 * clutterAt(level, at(k));
    for (let inside = 0; inside <= Math.min(MOST_INSIDE, n / 4); inside++) {
      const width = at(k + inside + 1) - at(k);
      const expected = clutter * width;
      if (inside > expected + 2 * Math.sqrt(expected)) {
        if (inside > 3 * expected + 6) break;
        continue;
      }
      const [before, after] = [at(k) - at(k - side), at(k + inside + 1 + side) - at(k + inside + 1)];
      const [count, span] = n < FEW ? [2 * side, before + after] : [side, Math.max(before, after)];
      if (inside * span >= count * width) continue;
      const both = (count + inside) / (span + width);
      const evidence = count * Math.log(count / span / both) + (inside && inside * Math.log(inside / width / both));
      if (evidence > Math.log(n) + MARGIN) found.push({ from: at(k), to: at(k) + width, evidence });
    }
  }
  const gaps: Gap[] = [];
  const overlap = (a: Gap, b: Gap): boolean =>
    [0, length, -length].some((lap) => (closed || lap === 0) && a.from + lap < b.to && b.from < a.to + lap);
  for (const gap of found.sort((a, b) => b.evidence - a.evidence)) {
    if (!gaps.some((other) => overlap(gap, other))) gaps.push(gap);
  }
  return gaps.sort((a, b) => b.to - b.from - (a.to - a.from));
}
