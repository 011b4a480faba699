import type { Points } from "@principal-curves/core";
import { flatPoints, type Neighbours, nearestRows, quantile, squaredDistance } from "@principal-curves/core/toolkit";
import type { Cells } from "./cells.js";

/** The cells with most of their noise taken out. */
export interface Denoised extends Cells {
  /** Each cell, twice replaced by the mean of its neighbours. */
  places: Points;
  /** The median distance by which that moved a cell. */
  noise: number;
  /** The nearest neighbours of each cell before denoising. */
  neighbours: Neighbours;
}

const NEIGHBOURS = 20;
/** Maximum size of a neighbourhood, as a fraction of the cells. */
const MAX_SHARE = 1 / 8;

/** Each point's neighbours, itself among them, and at least `minCount` others. */
function neighboursOf(points: Points, minCount = 0): Neighbours {
  return nearestRows(points, 1 + Math.max(minCount, Math.min(NEIGHBOURS, Math.floor(MAX_SHARE * points.n))));
}

/** The weighted mean over each cell's neighbours. It is NaN if none of them has weight. */
function neighbourMeans({ data, n, dim }: Points, weights: Float64Array, { rows, squared }: Neighbours): Points {
  const means = new Float64Array(data.length);
  for (let i = 0; i < n; i++) {
    let total = 0;
    for (let k = i * squared.dim; k < (i + 1) * squared.dim; k++) {
      const weight = weights[rows[k]];
      total += weight;
      for (let j = 0, from = rows[k] * dim; weight > 0 && j < dim; j++) means[i * dim + j] += weight * data[from + j];
    }
    for (let j = 0; j < dim; j++) means[i * dim + j] /= total;
  }
  return flatPoints(means, dim);
}

export function denoise(cells: Cells): Denoised {
  const { points, weights, minWidth } = cells;
  const neighbours = neighboursOf(points);
  const places = neighbourMeans(neighbourMeans(points, weights, neighbours), weights, neighbours);
  const moves = weights.map((_, i) => squaredDistance(points, i, places, i));
  // Evenly spaced noise-free rows do not move, so their spacing is a lower bound on the noise.
  const { data, dim } = (neighbours.squared.dim > 1 ? neighbours : neighboursOf(points, 1)).squared;
  const spacing = Math.sqrt(quantile(weights.map((_, i) => data[i * dim + 1]).filter(Boolean), 0.5) || 1);
  const noise = Math.max(Math.sqrt(quantile(moves, 0.5)), spacing / 2, minWidth / 2);
  return { ...cells, places, noise, neighbours };
}
