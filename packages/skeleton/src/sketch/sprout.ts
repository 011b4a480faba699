import { rowOf } from "@principal-curves/core/toolkit";
import { Edit } from "./edit.js";
import { distance, Segment, Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** A row is astray if it lies this many standard deviations farther off than is usual. */
const ASTRAY = 1.5;
/** So many of those are tried as the tip, and so many judge each try. */
const TIPS = 12;
const JUDGES = 150;
/** A sprout is fitted if a rough reckoning has it gain this much. */
const PROMISE = 6;

/** The vertex at a share of a segment: one of its ends if that is near, and otherwise a new one. */
export function vertexOn(edit: Edit, segment: Segment, share: number): Vertex {
  const near = Math.min(0.5, (2 * segment.grain) / segment.length);
  edit.loosen(segment);
  return share <= near || 1 - share <= near
    ? edit.release(segment.ends[Math.round(share)])
    : edit.split(segment, share);
}

function squaredFrom(segment: Segment, point: Float64Array): number {
  const share = segment.shareOf(point);
  const [from, to] = [segment.ends[0].at, segment.ends[1].at];
  let squared = 0;
  for (let j = 0; j < from.length; j++) squared += (point[j] - from[j] - share * (to[j] - from[j])) ** 2;
  return squared;
}

const thinned = <Item>(items: Item[], most: number): Item[] =>
  items.length > most ? Array.from({ length: most }, (_, k) => items[Math.floor((k * items.length) / most)]) : items;

/** Grows a new segment from this one, towards rows that it leaves unexplained. */
export function sprout(sketch: Sketch, segment: Segment): Edit | undefined {
  const { points, weights, clutter, q } = sketch.field;
  const variance = Math.min(segment.variance, 4 * sketch.usualVariance);
  const far = (Math.sqrt(q) + ASTRAY) ** 2 * segment.variance;
  const astray = segment.rows.filter((i) => squaredFrom(segment, rowOf(points, i)) > far);
  const judges = thinned(astray, JUDGES).map((i) => ({
    point: rowOf(points, i),
    weight: weights[i],
    now: clutter[i] + sketch.intensity[i],
  }));
  const each = astray.length / judges.length;
  const peak = (2 * Math.PI * variance) ** (-q / 2);
  let best = { gain: PROMISE, tip: [] as number[], mass: 0 };
  for (const { point } of astray.length > 2 ? thinned(judges, TIPS) : []) {
    const [foot, tip] = [segment.pointAt(segment.shareOf(point)), Array.from(point)];
    const shoot = new Segment(-1, [new Vertex(foot), new Vertex(tip)], 0, variance);
    const offsets = judges.map((judge) => squaredFrom(shoot, judge.point) / variance);
    const mass =
      each * judges.reduce((total, { weight }, k) => total + (offsets[k] < (Math.sqrt(q) + 1) ** 2 ? weight : 0), 0);
    const level = (peak * mass) / distance(foot, tip);
    const gain = judges.reduce(
      (total, { weight, now }, k) =>
        offsets[k] > 4 * q + 16 ? total : total + each * weight * Math.log1p((level * Math.exp(-offsets[k] / 2)) / now),
      -mass,
    );
    if (gain > best.gain) best = { gain, tip, mass };
  }
  if (best.mass === 0) return undefined;
  const edit = new Edit(sketch);
  edit.add(vertexOn(edit, segment, segment.shareOf(best.tip)), edit.vertex(best.tip), best.mass, variance);
  return edit;
}
