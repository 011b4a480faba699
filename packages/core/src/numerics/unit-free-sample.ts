import { flatPoints, type Points, selectRows } from "../geometry/points.js";
import { componentScores } from "./components.js";
import { createRandom } from "./random.js";
import { type Sample, sampleRows } from "./sampling.js";
import { columnMoments } from "./statistics.js";

/**
 * Like `sampleRows`, but invariant to each column's unit and origin: rows are hashed by one random linear combination
 * of their standardised columns.
 */
export function unitFreeSample(points: Points, weights: Float64Array, size: number, seed: number): Sample {
  const { means: mean, variances } = columnMoments(points, weights);
  const random = createRandom(0);
  const axis = variances.map((variance) => (1 + random.uniform()) / (Math.sqrt(variance) || 1));
  const sample = sampleRows(componentScores(points, { mean, axes: flatPoints(axis, points.dim) }), weights, size, seed);
  return { ...sample, points: selectRows(points, sample.rows) };
}
