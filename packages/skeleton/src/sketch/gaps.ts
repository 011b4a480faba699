import { Edit } from "./edit.js";
import type { Segment } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** An interval with no rows is cut out if `rows` were expected in it and it is `sigmas` σ long. */
const EMPTY = { rows: 10, sigmas: 4 };
/** A whole segment is removed if all its rows lie within this fraction of its ends. */
const END_SHARE = 0.25;

/** Cuts the longest interval with no rows out of a segment, if chance does not explain it. */
function cutEmptyStretch(sketch: Sketch, segment: Segment): void {
  const { ends, mass, length, noise, variance } = segment;
  const assigned = sketch.assignedRows(segment);
  const { data, dim } = sketch.field.points;
  const shares = new Float64Array(assigned.length + 2).fill(1, -1);
  for (let k = 0; k < assigned.length; k++) shares[k + 1] = segment.shareOf(data, assigned[k] * dim);
  shares.sort();
  const gaps = shares.subarray(1).map((share, k) => share - shares[k]);
  const before = gaps.reduce((widest, gap, k) => (gap > gaps[widest] ? k : widest), 0);
  const [from, to, gap] = [shares[before], shares[before + 1], gaps[before]];
  const isEmpty = from < END_SHARE && to > 1 - END_SHARE;
  const missing = (gap * Math.min(mass, assigned.length)) / (1 - gap);
  if (gap * length < EMPTY.sigmas * noise || (!isEmpty && missing < EMPTY.rows)) return;
  const edit = new Edit(sketch);
  edit.remove(segment);
  if (!isEmpty) {
    const share = before / assigned.length;
    if (from > 0) edit.add(ends[0], edit.vertex(segment.pointAt(from)), mass * share, variance);
    if (to < 1) edit.add(edit.vertex(segment.pointAt(to)), ends[1], mass * (1 - share), variance);
    for (const end of ends) edit.release(end);
  }
  edit.finish(true);
}

/** Removes the stretches that only span a gap. `bridgeGaps` later restores those that the geometry supports. */
export function openGaps(sketch: Sketch): void {
  for (const segment of sketch.segments) cutEmptyStretch(sketch, segment);
}
