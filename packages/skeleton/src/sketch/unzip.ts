import { createPoints, dot, principalComponents, sum } from "@principal-curves/core/internal";
import { type Chain, isRing } from "./chains.js";
import { Edit } from "./edit.js";
import type { Segment } from "./segment.js";
import type { Sketch } from "./sketch.js";

const MIN_ROWS = 30;
/** Bimodality test: under this fraction of rows lie within `width`·(distance of the group means) of the split. */
const VALLEY = { rows: 0.045, width: 0.12 };

/** The first principal axis of a segment's residuals, and their scores on it. */
function offsetsOf(sketch: Sketch, segment: Segment): { axis: number[]; offsets: number[] } | undefined {
  const { field } = sketch;
  const assigned = sketch.assignedRows(segment);
  if (assigned.length < 2) return undefined;
  const [{ data, dim }, [{ at: from }, { at: to }]] = [field.points, segment.ends];
  const across = createPoints(assigned.length, dim);
  for (let k = 0; k < assigned.length; k++) {
    const first = assigned[k] * dim;
    const share = segment.shareOf(data, first);
    for (let j = 0; j < dim && share > 0 && share < 1; j++)
      across.data[k * dim + j] = data[first + j] - (from[j] + share * (to[j] - from[j]));
  }
  const axis = [...principalComponents(across, 1).axes.data];
  const offsets: number[] = [];
  for (let k = 0; k < across.n; k++) {
    let offset = 0;
    for (let j = 0; j < dim; j++) offset += across.data[k * dim + j] * axis[j];
    if (offset !== 0) offsets.push(offset);
  }
  return { axis, offsets };
}

/** Splits values in two by maximum between-group variance (Otsu's method); undefined if they are not bimodal. */
function twoGroups(offsets: number[]): Float64Array[] | undefined {
  const sorted = new Float64Array(offsets).sort();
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
  return inValley < VALLEY.rows * n && groups.every(({ length }) => length > Math.max(MIN_ROWS / 3, n / 10))
    ? groups
    : undefined;
}

/** Splits a chain lengthwise if its residuals are bimodal. With few rows, k-means misses such parallel curves. */
export function unzip(sketch: Sketch, chain: Chain): Edit | undefined {
  const { vertices, segments } = chain;
  const parts = chain.mass < MIN_ROWS ? [] : segments.flatMap((segment) => offsetsOf(sketch, segment) ?? []);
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
    const variance = Math.max(sketch.field.minVariance, dot(group, group) / group.length - mean ** 2);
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
