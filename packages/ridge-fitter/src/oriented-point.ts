import { dot, type WeightedRows } from "@principal-curves/core/internal";
import { addScaled, distanceBetween } from "./walk.js";

/** The rows, the half-width `h` of a slab, and the gap `link` beyond which rows belong to another strand. */
export interface Slicer extends WeightedRows {
  h: number;
  link: number;
}

/** The rows in a slab, projected on its central hyperplane: their weighted mean and their total variance φ. */
export interface Slice {
  mean: Float64Array;
  direction: Float64Array;
  variance: number;
  mass: number;
  /** The largest offset of the slab's rows along `direction`. */
  ahead: number;
}

/** Minimum number of rows in a slab. A nearly empty slab has φ ≈ 0, and would be a spurious minimum. */
const MIN_ROWS = 5;
const MAX_ITERATIONS = 12;

/** The slab through `x` normal to `direction`, with Epanechnikov weights, cut at the first radial gap over `link`. */
export function slice(
  { points, weights, h, link }: Slicer,
  x: Float64Array,
  direction: Float64Array,
): Slice | undefined {
  const { data, n, dim } = points;
  const members: { i: number; along: number; across: number }[] = [];
  const level = dot(x, direction);
  for (let i = 0; i < n; i++) {
    let along = -level;
    for (let j = 0; j < dim; j++) along += data[i * dim + j] * direction[j];
    if (Math.abs(along) >= h) continue;
    let squared = -along * along;
    for (let j = 0; j < dim; j++) squared += (data[i * dim + j] - x[j]) ** 2;
    members.push({ i, along, across: Math.sqrt(Math.max(0, squared)) });
  }
  const radii = Float64Array.from(members, ({ across }) => across).sort();
  const gap = radii.findIndex((across, k) => across - (radii[k - 1] ?? h) > link);
  if ((gap < 0 ? radii.length : gap) < MIN_ROWS) return undefined;

  const shift = new Float64Array(dim);
  let [mass, squares, ahead] = [0, 0, -Infinity];
  for (const { i, along, across } of members) {
    if (gap >= 0 && across >= radii[gap]) continue;
    const weight = weights[i] * 0.75 * (1 - (along / h) ** 2);
    mass += weight;
    squares += weight * across * across;
    ahead = Math.max(ahead, along);
    for (let j = 0; j < dim; j++) shift[j] += weight * (data[i * dim + j] - x[j] - along * direction[j]);
  }
  return {
    mean: addScaled(x, 1 / mass, shift),
    direction,
    variance: squares / mass - dot(shift, shift) / mass ** 2,
    mass,
    ahead,
  };
}

/** Unit vectors normal to `direction` and to each other: the other columns of its Householder reflection. */
function normalsOf(direction: Float64Array): Float64Array[] {
  const v = direction.with(0, direction[0] + (direction[0] < 0 ? -1 : 1));
  return Array.from(v.subarray(1), (value, k) => v.map((x, j) => Number(j === k + 1) - (2 * value * x) / dot(v, v)));
}

/**
 * The principal oriented point near `start`: alternately minimises φ over the direction and moves to the slab's mean.
 * The search rotates `heading` by multiples of `angle`, then of `angle`/4.
 */
export function orientedPoint(
  slicer: Slicer,
  start: Float64Array,
  heading: Float64Array,
  angle: number,
): Slice | undefined {
  let [x, best] = [start, slice(slicer, start, heading)];
  for (let round = 0; best && round < MAX_ITERATIONS; round++) {
    for (const turn of round === 0 ? [angle, angle / 4] : [angle / 4]) {
      for (const normal of normalsOf(best.direction)) {
        const from: Float64Array = best.direction;
        for (const times of [-2, -1, 1, 2]) {
          const trial = slice(slicer, x, addScaled(from, Math.sin(times * turn), normal, Math.cos(times * turn)));
          if (trial && trial.variance < best.variance) best = trial;
        }
      }
    }
    if (distanceBetween(best.mean, x) < 0.01 * slicer.h) break;
    x = best.mean;
    best = slice(slicer, x, best.direction);
  }
  return best;
}
