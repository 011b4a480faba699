import { createPoints, dot, principalComponents, rowOf, sum } from "@principal-curves/core/internal";
import { type Chain, isRing } from "./chains.js";
import { Edit } from "./edit.js";
import type { Segment } from "./segment.js";
import type { Sketch } from "./sketch.js";

const FEWEST_ROWS = 30;
/** Two strands have at most this share of the rows within this share of their distance from the cut. A band has thrice that. */
const VALLEY = { rows: 0.045, width: 0.12 };

/** The direction in which a segment's rows spread most across it, and how far each lies that way. */
function offsetsOf(sketch: Sketch, segment: Segment): { axis: number[]; offsets: number[] } | undefined {
  const { field } = sketch;
  const own = sketch.ownRows(segment);
  const across = createPoints(own.length, field.points.dim);
  for (const [k, i] of own.entries()) {
    const point = rowOf(field.points, i);
    const share = segment.shareOf(point);
    if (share > 0 && share < 1) rowOf(across, k).set(segment.pointAt(share).map((x, j) => point[j] - x));
  }
  if (own.length < 2) return undefined;
  const axis = [...principalComponents(across, 1).axes.data];
  return { axis, offsets: own.map((_, k) => dot(rowOf(across, k), axis)).filter((offset) => offset !== 0) };
}

/** The two groups into which some offsets fall, if there is a valley between them. */
function twoGroups(offsets: number[]): Float64Array[] | undefined {
  const sorted = Float64Array.from(offsets).sort();
  const [n, total] = [sorted.length, sum(sorted)];
  let best = { cut: 0, apart: 0, between: 0 };
  for (let cut = 1, low = sorted[0]; cut < n; low += sorted[cut++]) {
    const apart = (total - low) / (n - cut) - low / cut;
    const between = cut * (n - cut) * apart ** 2;
    if (between > best.between) best = { cut, apart, between };
  }
  const middle = (sorted[best.cut - 1] + sorted[best.cut]) / 2;
  const inValley = sorted.filter((offset) => Math.abs(offset - middle) < VALLEY.width * best.apart).length;
  const groups = [sorted.subarray(0, best.cut), sorted.subarray(best.cut)];
  return inValley < VALLEY.rows * n && groups.every(({ length }) => length > Math.max(FEWEST_ROWS / 3, n / 10))
    ? groups
    : undefined;
}

/** Splits a chain lengthwise, if its rows lie in two strands side by side. Where rows are few, no centres are fine enough to show those. */
export function unzip(sketch: Sketch, chain: Chain): Edit | undefined {
  const { vertices, segments } = chain;
  const parts = chain.mass < FEWEST_ROWS ? [] : segments.flatMap((segment) => offsetsOf(sketch, segment) ?? []);
  if (parts.length < segments.length) return undefined;
  for (let k = 1; k < parts.length; k++) {
    if (dot(parts[k].axis, parts[k - 1].axis) < 0)
      parts[k] = { axis: parts[k].axis.map((x) => -x), offsets: parts[k].offsets.map((x) => -x) };
  }
  const all = parts.flatMap(({ offsets }) => offsets);
  const groups = twoGroups(all);
  if (!groups) return undefined;
  const edit = new Edit(sketch);
  for (const segment of segments) edit.remove(segment);
  for (const group of groups) {
    const mean = sum(group) / group.length;
    const variance = Math.max(sketch.field.leastVariance, dot(group, group) / group.length - mean ** 2);
    const copies = vertices.map(({ at }, k) => {
      const [before, after] = [parts[Math.max(0, k - 1)], parts[Math.min(k, parts.length - 1)]];
      return edit.vertex(at.map((x, j) => x + (mean * (before.axis[j] + after.axis[j])) / 2));
    });
    if (isRing(chain)) copies[segments.length] = copies[0];
    for (const [k, { mass }] of segments.entries())
      edit.add(copies[k], copies[k + 1], (mass * group.length) / all.length, variance);
  }
  return edit;
}
