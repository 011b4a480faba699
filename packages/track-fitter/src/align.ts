// Aligns a run with a route in recorded order, so that it stays on one leg where two legs overlap.
import type { Curve, Points } from "@principal-curves/core";
import { distanceOf, squaredDistance, stepAlong } from "@principal-curves/core/internal";
import { type CurvePoint, projectBetween, projectionsWithin } from "./local-projection.js";
import type { Trace } from "./trace.js";
import { groupOf } from "./trace.js";

/**
 * Costs in the hidden Markov model. A centroid on the route costs (distance / corridor)², which is at most 1, and one
 * off it costs `off`. `leave` (also for joining), `turn` and `jump` are transition costs. `backwards` breaks ties.
 * A centroid that goes against the rest of its run costs `against`.
 */
const COSTS = { off: 1.2, leave: 1.5, turn: 3, jump: 5, backwards: 1e-3, against: 0.5 };
/** A detour also takes adjacent centroids that are moving away and are over this many corridors from the route. */
const DETOUR_START = 0.25;

/** A centroid's hidden state, with the cost and the predecessor on its best path. Off the route, `direction` is 0. */
interface State extends CurvePoint {
  direction: number;
  cost: number;
  before?: State;
}

function transitionCost(
  from: State,
  to: Omit<State, "cost">,
  travelled: number,
  route: Curve,
  corridor: number,
): number {
  if (from.direction === 0 || to.direction === 0) return from.direction === to.direction ? 0 : COSTS.leave;
  const step = stepAlong(route, from.at, to.at);
  if (from.direction !== to.direction)
    return COSTS.turn + Math.min(COSTS.jump, Math.max(0, Math.abs(step) - 2 * travelled) / corridor);
  // The route may be longer than the chord between two sparse fixes, but hardly shorter.
  const [short, long] = [travelled / 2 - to.direction * step, to.direction * step - 2 * travelled - corridor];
  return Math.min(COSTS.jump, Math.max(0, short, long) / corridor);
}

/** The state of each centroid, by the Viterbi algorithm. Going in the direction `unlikely` costs `penalty` more. */
function bestStates({ centroids }: Trace, route: Curve, corridor: number, unlikely: number, penalty: number): State[] {
  let states: State[] = [];
  for (let k = 0; k < centroids.n; k++) {
    const travelled = k > 0 ? distanceOf(centroids, k - 1, k) : 0;
    const candidates = projectionsWithin(route, centroids, k, corridor).flatMap((point) =>
      [1, -1].map((direction) => ({ at: point.at, distance: point.distance, direction })),
    );
    const earlier = states;
    states = [...candidates, { at: Number.NaN, distance: Infinity, direction: 0 }].map(
      ({ at, distance, direction }) => {
        const state: State = { at, distance, direction, cost: k > 0 ? Infinity : 0, before: undefined };
        for (const before of earlier) {
          const cost = before.cost + transitionCost(before, state, travelled, route, corridor);
          if (cost < state.cost) [state.cost, state.before] = [cost, before];
        }
        state.cost += direction === 0 ? COSTS.off : (distance / corridor) ** 2 + (direction === unlikely ? penalty : 0);
        return state;
      },
    );
  }
  const path: State[] = [];
  let state: State | undefined = states.reduce((best, other) => (other.cost < best.cost ? other : best));
  for (; state; state = state.before) path.push(state);
  return path.reverse();
}

/** The λ of each centroid of a run, or NaN on a detour. */
export function alignRun(run: Trace, route: Curve, corridor: number): Float64Array {
  const { centroids } = run;
  let path = bestStates(run, route, corridor, -1, COSTS.backwards);
  const [forwards, backwards] = [1, -1].map((way) => path.filter(({ direction }) => direction === way).length);
  // Where the route goes along one street twice, drift can hold a run nearer to the wrong leg for the whole way.
  if (forwards && backwards) path = bestStates(run, route, corridor, forwards < backwards ? 1 : -1, COSTS.against);
  const positions = Float64Array.from(path.map(({ at }) => at));
  const distances = path.map(({ distance }) => distance);
  for (const side of [1, -1]) {
    for (let k = side > 0 ? 1 : centroids.n - 2; k >= 0 && k < centroids.n; k += side) {
      const isLeaving = distances[k] > Math.max(DETOUR_START * corridor, distances[k + side] ?? Infinity);
      if (Number.isNaN(positions[k - side]) && isLeaving) positions[k] = Number.NaN;
    }
  }
  return positions;
}

/** Calls `use` with the projection of each row of a run that is on the route, searched near the λ of its centroid. */
export function placeRun(
  run: Trace,
  points: Points,
  route: Curve,
  corridor: number,
  use: (row: number, point: CurvePoint) => void,
): void {
  for (const [k, at] of alignRun(run, route, corridor).entries()) {
    for (const i of Number.isNaN(at) ? [] : groupOf(run, k)) {
      const reach = 2 * Math.sqrt(squaredDistance(points, i, run.centroids, k));
      use(i, projectBetween(route, points, i, at - reach, at + reach));
    }
  }
}
