import { quantile, rowOf, sum } from "@principal-curves/core/internal";
import { type Chain, chainsOf } from "./chains.js";
import { Edit } from "./edit.js";
import { isWeak } from "./prune.js";
import type { Segment } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** Minimum ratio of segment to clutter intensity, at the upper quartile of a wide segment's rows. */
const MIN_CONTRAST = 2;
/**
 * A stretch is sparse if both its neighbours are `contrast` times as dense. It is then a gap if it is over `sigmas` σ
 * long and has fewer than `rows` rows.
 */
const SPARSE = { contrast: 6, sigmas: 8, rows: 25 };
/** An interval with no rows is cut out if `rows` were expected in it and it is `sigmas` σ long. */
const EMPTY = { rows: 10, sigmas: 4 };
/** A whole segment is removed if all its rows lie within this fraction of its ends. */
const END_SHARE = 0.25;

/** Whether a wide segment barely stands out from the clutter, and so only models unevenness in that. */
function isClutter({ intensity, field, medianVariance }: Sketch, { rows, variance }: Segment): boolean {
  const contrasts = rows.map((i) => intensity[i] / field.clutter[i]);
  return variance > medianVariance && quantile(contrasts, 0.75) < MIN_CONTRAST;
}

function sparseStretches({ vertices, segments }: Chain): Segment[][] {
  const rateBeside = (k: number, inner: Segment): number =>
    Math.max(0, ...vertices[k].segments.filter((other) => other !== inner).map(({ rate }) => rate));
  return segments.flatMap((first, from) => {
    const limit = rateBeside(from, first) / SPARSE.contrast;
    let [to, densest] = [from, 0];
    while (to < segments.length && segments[to].rate < limit) densest = Math.max(densest, segments[to++].rate);
    return to > from && rateBeside(to, segments[to - 1]) > SPARSE.contrast * densest ? [segments.slice(from, to)] : [];
  });
}

function isGap(sketch: Sketch, stretch: Segment[]): boolean {
  const isLong = sum(stretch.map(({ length, noise }) => length / noise)) > SPARSE.sigmas;
  return isLong && (sum(stretch.map(({ mass }) => mass)) < SPARSE.rows || isWeak(sketch, stretch));
}

/** Cuts the longest interval with no rows out of a segment, if chance does not explain it. */
function cutEmptyStretch(sketch: Sketch, segment: Segment): void {
  const { ends, mass, length, noise, variance } = segment;
  const assigned = sketch.assignedRows(segment);
  const shares = Float64Array.from([
    0,
    ...assigned.map((i) => segment.shareOf(rowOf(sketch.field.points, i))),
    1,
  ]).sort();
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
  for (const segment of sketch.segments.filter((each) => isClutter(sketch, each))) sketch.remove(segment);
  const gaps = chainsOf(sketch)
    .flatMap(sparseStretches)
    .filter((stretch) => isGap(sketch, stretch));
  for (const segment of gaps.flat()) sketch.remove(segment);
  for (const segment of sketch.segments) cutEmptyStretch(sketch, segment);
}
