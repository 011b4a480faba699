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

/** The neighbour whose distance tells features from clutter. */
const NEIGHBOUR = 10;
/** No side of the region is shorter than this share of the longest. */
const THINNEST = 0.02;

/** The rows that are denser than the clutter, by Byers and Raftery's mixture of two gamma distributions. */
export function featureRows(points: Points): Int32Array {
  const m = Math.min(NEIGHBOUR, points.n >> 2);
  const reach = columnOf(nearestRows(points, m + 1).squared, m);
  const usual = quantile(reach, 0.5);
  // In many columns, volumes would turn small differences of distance into vast ones; the plane's serve all.
  const volumes = reach.map((squared) => squared / usual);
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
  // Where all rows are about as dense, as they are in many columns, the mixture collapses and none is clutter.
  const parted = dense.filter((share) => share >= 0.5).length >= 2 * m;
  return indicesWhere(points.n, (i) => !parted || dense[i] >= 0.5);
}

/** The area of the convex hull of points in the plane, enlarged by the share that their hull is expected to miss. */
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

/** The log of the volume that noise spreads over: the hull in the plane, and otherwise the smaller of two boxes. */
export function logRegion(points: Points): number {
  const logBox = (coordinates: Points): number => {
    const sides = Array.from({ length: coordinates.dim }, (_, j) => extent(columnOf(coordinates, j))).map(
      ([low, high]) => high - low,
    );
    return sum(sides.map((side) => Math.log(Math.max(side, THINNEST * extent(sides)[1]))));
  };
  const turned = points.dim <= 16 ? componentScores(points, principalComponents(points, points.dim)) : points;
  const box = Math.min(logBox(points), logBox(turned));
  return points.dim === 2 ? Math.max(box - Math.log(3), Math.log(hullArea(points))) : box;
}
