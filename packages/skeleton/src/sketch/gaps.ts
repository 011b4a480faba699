import { quantile, rowOf, sum } from "@principal-curves/core/toolkit";
import { chainsOf } from "./chains.js";
import { Edit } from "./edit.js";
import { KEPT } from "./patch.js";
import type { Segment } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** A stretch is empty if so many rows are missing from it, and it is so many standard deviations of the noise long. */
const EMPTY = { rows: 10, noises: 4 };

/** A segment is bare if its only rows are within this share of its ends. */
const BARE = 0.25;
/** Among all the places where it could lie, chance gives a stray chain this many times log n of evidence. */
const WEAK = 3;

/** The rows in the heart of a curve are this many times as dense as the clutter. */
const CONTRAST = 2;
/** So many strays may lie in a gap. */
const STRAYS = 25;
/** A stretch is faint if it is this many times as sparse as what lies at both its ends. */
const GAP_CONTRAST = 6;

export const isWeak = (sketch: Sketch, segments: Segment[]): boolean =>
  sketch.evidenceFor(segments) < WEAK * Math.log(sketch.field.observations);

/** Takes away each stretch that is far fainter than what lies at both its ends, and has no rows to speak for it. It is a gap. */
function dropFaintStretches(sketch: Sketch): void {
  const stretches = chainsOf(sketch).flatMap(({ vertices, segments }) =>
    segments.flatMap((_, from) => {
      const outer = (k: number, inner: Segment): number =>
        Math.max(0, ...vertices[k].segments.filter((other) => other !== inner).map(({ rate }) => rate));
      const limit = outer(from, segments[from]) / GAP_CONTRAST;
      let [to, densest] = [from, 0];
      while (to < segments.length && segments[to].rate < limit) densest = Math.max(densest, segments[to++].rate);
      return to > from && outer(to, segments[to - 1]) > GAP_CONTRAST * densest ? [segments.slice(from, to)] : [];
    }),
  );
  for (const segment of stretches
    .filter(
      (stretch) =>
        sum(stretch.map(({ length, noise }) => length / noise)) > 2 * EMPTY.noises &&
        (sum(stretch.map(({ mass }) => mass)) < STRAYS || isWeak(sketch, stretch)),
    )
    .flat())
    sketch.remove(segment);
}

/** Cuts the widest stretch without rows out of a segment, if it is empty. */
function cutEmptyStretch(sketch: Sketch, segment: Segment): void {
  const { near, intensities, field } = sketch;
  const own = segment.rows.filter((i) => near[i * KEPT] === segment.id && intensities[i * KEPT] > field.clutter[i]);
  const shares = Float64Array.from([0, ...own.map((i) => segment.shareOf(rowOf(field.points, i))), 1]).sort();
  let widest = 1;
  for (let k = 2; k < shares.length; k++)
    if (shares[k] - shares[k - 1] > shares[widest] - shares[widest - 1]) widest = k;
  const [from, to] = [shares[widest - 1], shares[widest]];
  const { ends, mass, length, noise, variance } = segment;
  const gap = to - from;
  const isBare = from < BARE && to > 1 - BARE;
  if ((!isBare && gap * Math.min(mass, own.length) < EMPTY.rows * (1 - gap)) || gap * length < EMPTY.noises * noise)
    return;
  const edit = new Edit(sketch);
  edit.remove(segment);
  if (from > 0 && !isBare)
    edit.add(ends[0], edit.vertex(segment.pointAt(from)), (mass * (widest - 1)) / own.length, variance);
  if (to < 1 && !isBare)
    edit.add(edit.vertex(segment.pointAt(to)), ends[1], mass * (1 - (widest - 1) / own.length), variance);
  for (const end of isBare ? [] : ends) edit.release(end);
  edit.finish(true);
}

/** Whether a wide segment hardly stands out from the clutter, and only makes up for its being uneven. */
function isClutter({ intensity, field, usualVariance }: Sketch, { rows, variance }: Segment): boolean {
  return (
    variance > usualVariance &&
    quantile(
      rows.map((i) => intensity[i] / field.clutter[i]),
      0.75,
    ) < CONTRAST
  );
}

/** Takes out the stretches of a sketch that only span a gap. Whether a gap is bridged is then decided by how it lies. */
export function openGaps(sketch: Sketch): void {
  for (const segment of sketch.segments.filter((each) => isClutter(sketch, each))) sketch.remove(segment);
  dropFaintStretches(sketch);
  for (const segment of sketch.segments) cutEmptyStretch(sketch, segment);
}
