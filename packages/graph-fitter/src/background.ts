import { type Points, toRows } from "@principal-curves/core";
import {
  columnOf,
  componentScores,
  dot,
  extent,
  indicesWhere,
  nearestRows,
  principalComponents,
  quantile,
  sum,
} from "@principal-curves/core/internal";

/** The rank k of the nearest neighbour whose distance separates features from clutter. */
const NEIGHBOUR = 10;
/** Minimum side of a bounding box, as a fraction of its longest side. */
const MIN_SIDE = 0.02;

/**
 * The rows that are denser than the clutter (Byers and Raftery). EM fits a mixture of two gamma distributions of shape
 * k to the squared distances to the kth nearest neighbour.
 */
export function featureRows(points: Points): Int32Array {
  const m = Math.min(NEIGHBOUR, points.n >> 2);
  const squares = columnOf(nearestRows(points, m + 1).squared, m);
  const median = quantile(squares, 0.5);
  // Use the planar model in any dimension, since distance^dim would exaggerate small differences in distance.
  const volumes = squares.map((squared) => squared / median);
  let dense = volumes.map((volume) => Number(volume <= 1));
  for (let round = 0; round < 50; round++) {
    const [feature, clutter] = [dense, dense.map((share) => 1 - share)].map((shares) => {
      const rate = (m * sum(shares)) / dot(shares, volumes);
      return { rate, level: Math.log(sum(shares)) + m * Math.log(rate) };
    });
    if (!Number.isFinite(feature.level + clutter.level)) break;
    dense = volumes.map(
      (volume) => 1 / (1 + Math.exp(clutter.level - feature.level + (feature.rate - clutter.rate) * volume)),
    );
  }
  // If the density is nearly uniform, as it is in high dimensions, the mixture degenerates and all rows are kept.
  const isSeparated = dense.filter((share) => share >= 0.5).length >= 2 * m;
  return indicesWhere(points.n, (i) => !isSeparated || dense[i] >= 0.5);
}

/** The area of the convex hull of n planar points, times n/(n − hull vertices), at most 2, to correct its bias. */
function hullArea(points: Points): number {
  const sorted = toRows(points).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const cross = (o: number[], a: number[], b: number[]): number =>
    (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0]);
  const hull = [sorted, sorted.toReversed()].flatMap((rows) => {
    const side: number[][] = [];
    for (const row of rows) {
      while (side.length > 1 && cross(side[side.length - 2], side[side.length - 1], row) <= 0) side.pop();
      side.push(row);
    }
    return side.slice(1);
  });
  const area = sum(hull.map((corner, k) => cross(hull[0], corner, hull[(k + 1) % hull.length]))) / 2;
  return (area * points.n) / Math.max(points.n / 2, points.n - hull.length);
}

/**
 * The log volume of the support of the uniform noise: the convex hull in the plane, and otherwise the smaller of the
 * bounding boxes on the columns and on the principal axes.
 */
export function logRegion(points: Points): number {
  const logBox = (coordinates: Points): number => {
    const ranges = Array.from({ length: coordinates.dim }, (_, j) => extent(columnOf(coordinates, j)));
    const sides = ranges.map(([low, high]) => high - low);
    return sum(sides.map((side) => Math.log(Math.max(side, MIN_SIDE * extent(sides)[1]))));
  };
  const rotated = points.dim <= 16 ? componentScores(points, principalComponents(points, points.dim)) : points;
  const box = Math.min(logBox(points), logBox(rotated));
  return points.dim === 2 ? Math.max(box - Math.log(3), Math.log(hullArea(points))) : box;
}
