import { quantile, rowOf, sum } from "@principal-curves/core/internal";
import { type Chain, chainsOf } from "./chains.js";
import { Edit } from "./edit.js";
import { isWeak } from "./prune.js";
import type { Segment } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** The rows in the heart of a curve are this many times as dense as the clutter. */
const CONTRAST = 2;
/**
 * A stretch is faint if it is this many times as sparse as what lies at both its ends. It is then a gap if it is so many
 * standard deviations of the noise long, and its rows are so few that they may be strays.
 */
const FAINT = { contrast: 6, noises: 8, rows: 25 };
/** A stretch is empty if so many rows are missing from it, and it is so many standard deviations of the noise long. */
const EMPTY = { rows: 10, noises: 4 };
/** A segment is empty as a whole if its only rows are within this share of its ends. */
const BARE = 0.25;

/** Whether a wide segment hardly stands out from the clutter, and only makes up for its being uneven. */
function isClutter({ intensity, field, usualVariance }: Sketch, { rows, variance }: Segment): boolean {
  const contrasts = rows.map((i) => intensity[i] / field.clutter[i]);
  return variance > usualVariance && quantile(contrasts, 0.75) < CONTRAST;
}

function faintStretches({ vertices, segments }: Chain): Segment[][] {
  const rateBeside = (k: number, inner: Segment): number =>
    Math.max(0, ...vertices[k].segments.filter((other) => other !== inner).map(({ rate }) => rate));
  return segments.flatMap((first, from) => {
    const limit = rateBeside(from, first) / FAINT.contrast;
    let [to, densest] = [from, 0];
    while (to < segments.length && segments[to].rate < limit) densest = Math.max(densest, segments[to++].rate);
    return to > from && rateBeside(to, segments[to - 1]) > FAINT.contrast * densest ? [segments.slice(from, to)] : [];
  });
}

function isGap(sketch: Sketch, stretch: Segment[]): boolean {
  const isLong = sum(stretch.map(({ length, noise }) => length / noise)) > FAINT.noises;
  return isLong && (sum(stretch.map(({ mass }) => mass)) < FAINT.rows || isWeak(sketch, stretch));
}

/** Cuts the widest stretch without rows out of a segment, if it is empty. */
function cutEmptyStretch(sketch: Sketch, segment: Segment): void {
  const { ends, mass, length, noise, variance } = segment;
  const own = sketch.ownRows(segment);
  const shares = Float64Array.from([0, ...own.map((i) => segment.shareOf(rowOf(sketch.field.points, i))), 1]).sort();
  const gaps = shares.subarray(1).map((share, k) => share - shares[k]);
  const before = gaps.reduce((widest, gap, k) => (gap > gaps[widest] ? k : widest), 0);
  const [from, to, gap] = [shares[before], shares[before + 1], gaps[before]];
  const isBare = from < BARE && to > 1 - BARE;
  const missing = (gap * Math.min(mass, own.length)) / (1 - gap);
  if (gap * length < EMPTY.noises * noise || (!isBare && missing < EMPTY.rows)) return;
  const edit = new Edit(sketch);
  edit.remove(segment);
  if (!isBare) {
    const share = before / own.length;
    if (from > 0) edit.add(ends[0], edit.vertex(segment.pointAt(from)), mass * share, variance);
    if (to < 1) edit.add(edit.vertex(segment.pointAt(to)), ends[1], mass * (1 - share), variance);
    for (const end of ends) edit.release(end);
  }
  edit.finish(true);
}

/** Takes out the stretches of a sketch that only span a gap. Whether a gap is bridged is then decided by how it lies. */
export function openGaps(sketch: Sketch): void {
  for (const segment of sketch.segments.filter((each) => isClutter(sketch, each))) sketch.remove(segment);
  const gaps = chainsOf(sketch)
    .flatMap(faintStretches)
    .filter((stretch) => isGap(sketch, stretch));
  for (const segment of gaps.flat()) sketch.remove(segment);
  for (const segment of sketch.segments) cutEmptyStretch(sketch, segment);
}
