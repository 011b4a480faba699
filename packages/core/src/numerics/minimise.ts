import { dot } from "./statistics.js";

/** Returns the value at `x`, and overwrites `gradient` with the gradient there. */
export type Objective = (x: Float64Array, gradient: Float64Array) => number;

/** How `minimise` runs. */
export interface Descent {
  steps: number;
  /** The first step, as a multiple of the gradient: about the inverse of the curvature. */
  scale: number;
  /** Stop when the relative decrease of the objective in one step is at most this. */
  tolerance?: number;
}

const MEMORY = 8;
const MAX_HALVINGS = 30;

function addScaled(to: Float64Array, scale: number, values: Float64Array): void {
  for (let k = 0; k < to.length; k++) to[k] += scale * values[k];
}

/** Minimises `f` by L-BFGS with Armijo backtracking. The value never rises. `converged` is false if steps ran out. */
export function minimise(
  f: Objective,
  start: Float64Array,
  descent: Descent,
): { x: Float64Array; before: number; value: number; converged: boolean } {
  let { scale } = descent;
  let [x, gradient] = [start, new Float64Array(start.length)];
  const before = f(x, gradient);
  let value = before;
  const history: { move: Float64Array; change: Float64Array; curvature: number }[] = [];
  let step = 0;
  for (; step < descent.steps; step++) {
    const direction = gradient.map((slope) => -slope);
    const alphas = history.map(({ move, change, curvature }) => {
      const alpha = dot(move, direction) / curvature;
      addScaled(direction, -alpha, change);
      return alpha;
    });
    for (let k = 0; k < direction.length; k++) direction[k] *= scale;
    for (let k = history.length - 1; k >= 0; k--) {
      addScaled(direction, alphas[k] - dot(history[k].change, direction) / history[k].curvature, history[k].move);
    }

    const slope = dot(direction, gradient);
    const [next, nextGradient] = [x.slice(), new Float64Array(x.length)];
    let reached = Infinity;
    for (let halvings = 0, size = 1; slope < 0 && halvings < MAX_HALVINGS; halvings++, size /= 2) {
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
      history.unshift({ move, change, curvature });
      history.length = Math.min(history.length, MEMORY);
      scale = curvature / dot(change, change);
    }
    const gain = value - reached;
    [x, gradient, value] = [next, nextGradient, reached];
    if (gain <= (descent.tolerance ?? 0) * Math.abs(value)) break;
  }
  return { x, before, value, converged: step < descent.steps };
}
