import { dot } from "./statistics.js";

/** Returns the value at `x`, and overwrites `gradient` with the gradient there. */
export type Objective = (x: Float64Array, gradient: Float64Array) => number;

/** How `minimise` runs. */
export interface Descent {
  steps: number;
  /** The first step, as a multiple of the gradient: about the inverse of the curvature. */
  scale: number;
  /** Stop when a step gains less than this share of the value. */
  tolerance?: number;
}

const MEMORY = 8;
const MOST_HALVINGS = 30;

function addScaled(to: Float64Array, scale: number, values: Float64Array): void {
  for (let k = 0; k < to.length; k++) to[k] += scale * values[k];
}

/** Lowers `f` from `start` by limited-memory BFGS with backtracking. The value never rises. It has `converged` unless the steps ran out. */
export function minimise(
  f: Objective,
  start: Float64Array,
  descent: Descent,
): { x: Float64Array; before: number; value: number; converged: boolean } {
  let { scale } = descent;
  let [x, gradient] = [start, new Float64Array(start.length)];
  const before = f(x, gradient);
  let value = before;
  const past: { move: Float64Array; change: Float64Array; curvature: number }[] = [];
  let step = 0;
  for (; step < descent.steps; step++) {
    const direction = gradient.map((slope) => -slope);
    const shares = past.map(({ move, change, curvature }) => {
      const share = dot(move, direction) / curvature;
      addScaled(direction, -share, change);
      return share;
    });
    for (let k = 0; k < direction.length; k++) direction[k] *= scale;
    for (let k = past.length - 1; k >= 0; k--) {
      addScaled(direction, shares[k] - dot(past[k].change, direction) / past[k].curvature, past[k].move);
    }

    const slope = dot(direction, gradient);
    const [next, nextGradient] = [x.slice(), new Float64Array(x.length)];
    let reached = Infinity;
    for (let halvings = 0, size = 1; slope < 0 && halvings < MOST_HALVINGS; halvings++, size /= 2) {
      next.set(x);
      addScaled(next, size, direction);
      reached = f(next, nextGradient);
      if (reached <= value + 1e-4 * size * slope) break;
    }
    if (!(reached < value)) break;

    const [move, change] = [next.slice(), nextGradient.slice()];
    addScaled(move, -1, x);
    addScaled(change, -1, gradient);
    const curvature = dot(move, change);
    if (curvature > 0) {
      past.unshift({ move, change, curvature });
      past.length = Math.min(past.length, MEMORY);
      scale = curvature / dot(change, change);
    }
    const gain = value - reached;
    [x, gradient, value] = [next, nextGradient, reached];
    if (gain <= (descent.tolerance ?? 0) * Math.abs(value)) break;
  }
  return { x, before, value, converged: step < descent.steps };
}
