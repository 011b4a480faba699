import { dot, type WeightedRows } from "@principal-curves/core/toolkit";
import { apart, moved } from "./walk.js";

/** The rows, the half width of a slab, and the gap that parts one strand from the next. */
export interface Slicer extends WeightedRows {
  h: number;
  link: number;
}

/** The rows in a slab, pressed on to its middle plane: their mean, and φ, their total variance. */
export interface Slice {
  mean: Float64Array;
  direction: Float64Array;
  variance: number;
  mass: number;
  /** How far the slab's rows reach along `direction`. */
  ahead: number;
}

/** A nearly empty slab has no variance, and would win falsely. */
const FEWEST_ROWS = 5;
const MOST_ROUNDS = 12;

/** The slab through `x` that is normal to `direction`, as far out as its rows leave no gap. */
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
  const out = Float64Array.from(members, ({ across }) => across).sort();
  const gap = out.findIndex((across, k) => across - (out[k - 1] ?? h) > link);
  if ((gap < 0 ? out.length : gap) < FEWEST_ROWS) return undefined;

  const shift = new Float64Array(dim);
  let [mass, squares, ahead] = [0, 0, -Infinity];
  for (const { i, along, across } of members) {
    if (gap >= 0 && across >= out[gap]) continue;
    const weight = weights[i] * 0.75 * (1 - (along / h) ** 2);
    mass += weight;
    squares += weight * across * across;
    ahead = Math.max(ahead, along);
    for (let j = 0; j < dim; j++) shift[j] += weight * (data[i * dim + j] - x[j] - along * direction[j]);
  }
  return {
    mean: moved(x, 1 / mass, shift),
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

/** The principal oriented point near `start`. Its direction is sought from `heading` in turns of `angle`, then finer. */
export function orientedPoint(
  slicer: Slicer,
  start: Float64Array,
  heading: Float64Array,
  angle: number,
): Slice | undefined {
  let [x, best] = [start, slice(slicer, start, heading)];
  for (let round = 0; best && round < MOST_ROUNDS; round++) {
    for (const turn of round === 0 ? [angle, angle / 4] : [angle / 4]) {
      for (const normal of normalsOf(best.direction)) {
        const from: Float64Array = best.direction;
        for (const times of [-2, -1, 1, 2]) {
          const trial = slice(
            slicer,
            x,
            moved(
              from.map((value) => value * Math.cos(times * turn)),
              Math.sin(times * turn),
              normal,
            ),
          );
          if (trial && trial.variance < best.variance) best = trial;
        }
      }
    }
    if (apart(best.mean, x) < 0.01 * slicer.h) break;
    x = best.mean;
    best = slice(slicer, x, best.direction);
  }
  return best;
}
