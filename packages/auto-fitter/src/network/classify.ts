import { type Curve, projectPoints } from "@principal-curves/core";
import {
  createPoints,
  createProjection,
  groupRows,
  partOf,
  rowsBetween,
  type WeightedRows,
} from "@principal-curves/core/internal";
import type { FinalFit } from "../details.js";
import { eStepBuffer, observe } from "../model/observe.js";
import type { Rows } from "../model/rows.js";
import type { Tube } from "../model/tube.js";

/** A block has this many values, or this many rows for each curve if that is more. */
const BLOCK = { values: 1 << 16, rowsPerCurve: 256 };

/** Copies some rows to the start of `buffer`, and returns that part of it. */
function copyRows({ points, weights }: WeightedRows, rows: Int32Array, buffer: WeightedRows): WeightedRows {
  const [{ data, dim }, copied] = [points, buffer.points.data];
  for (let k = 0; k < rows.length; k++) {
    for (let j = 0; j < dim; j++) copied[k * dim + j] = data[rows[k] * dim + j];
    buffer.weights[k] = weights[rows[k]];
  }
  return { points: rowsBetween(buffer.points, 0, rows.length), weights: buffer.weights.subarray(0, rows.length) };
}

/**
 * Each row's probability of being an inlier, under the tube of the nearest of `curves`, and the inliers' mean squared
 * distance. The rows pass in blocks through the same arrays, so that nothing else takes memory for each of them.
 */
export function classifyRows(
  curves: Curve[],
  branches: { tube: Tube; rows: Rows }[],
  { points, weights }: WeightedRows,
): Pick<FinalFit, "member" | "meanSquaredDistance"> {
  const { n, dim } = points;
  const size = Math.min(n, Math.max(Math.ceil(BLOCK.values / dim), BLOCK.rowsPerCurve * curves.length));
  const [member, projection, eSteps] = [new Float64Array(n), createProjection(size), eStepBuffer(size)];
  const buffer = { points: createPoints(size, dim), weights: new Float64Array(size) };
  let [squares, total] = [0, 0];
  for (let from = 0; from < n; from += size) {
    const block = { points: rowsBetween(points, from, from + size), weights: weights.subarray(from, from + size) };
    const { distance, branch } = projectPoints(curves, block.points, partOf(projection, 0, block.points.n));
    for (const [c, part] of groupRows(branch, curves.length).entries()) {
      if (part.length === 0) continue;
      const { tube, rows } = branches[c];
      const eStep = observe(tube, { ...rows, ...copyRows(block, part, buffer), unit: 0 }, eSteps);
      for (let k = 0; k < part.length; k++) {
        member[from + part[k]] = eStep.member[k];
        squares += buffer.weights[k] * eStep.member[k] * distance[part[k]] ** 2;
        total += buffer.weights[k] * eStep.member[k];
      }
    }
  }
  return { member, meanSquaredDistance: squares / (total || 1) };
}
