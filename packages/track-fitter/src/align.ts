// Places a run on a route in its recorded order, so that it keeps to one leg where two lie together.
import type { Curve, Points } from "@principal-curves/core";
import { distanceOf, squaredDistance, stepAlong } from "@principal-curves/core/internal";
import type { Course } from "./course.js";
import { type Foot, feetWithin, footBetween } from "./near.js";

/**
 * A place on the route costs the square of its distance in corridors, and one off it a little more than any on it.
 * Leaving or joining the route, turning round and jumping along it cost the rest. A run that could go either way goes forwards.
 */
const COSTS = { off: 1.2, leave: 1.5, turn: 3, jump: 5, backwards: 1e-3 };
/** A detour begins where a run is this share of the corridor away, on its way out of that. */
const SHOULDER = 0.25;

/** Where a place may be: on the route and going one way, or off it if `at` is NaN; and the cheapest way to be so. */
interface State extends Foot {
  way: number;
  cost: number;
  before?: State;
}

function costOfStep(from: State, to: Omit<State, "cost">, travelled: number, route: Curve, corridor: number): number {
  if (from.way === 0 || to.way === 0) return from.way === to.way ? 0 : COSTS.leave;
  const step = stepAlong(route, from.at, to.at);
  if (from.way !== to.way)
    return COSTS.turn + Math.min(COSTS.jump, Math.max(0, Math.abs(step) - 2 * travelled) / corridor);
  // The route may be longer than the chord between two sparse fixes, but hardly shorter.
  const [short, long] = [travelled / 2 - to.way * step, to.way * step - 2 * travelled - corridor];
  return Math.min(COSTS.jump, Math.max(0, short, long) / corridor);
}

/** The position of each place of a run, or NaN where it is on a detour (Viterbi). */
export function alignRun({ places }: Course, route: Curve, corridor: number): Float64Array {
  let states: State[] = [];
  for (let k = 0; k < places.n; k++) {
    const travelled = k > 0 ? distanceOf(places, k - 1, k) : 0;
    const feet = feetWithin(route, places, k, corridor).flatMap((foot) =>
      [1, -1].map((way) => ({ at: foot.at, away: foot.away, way })),
    );
    const earlier = states;
    states = [...feet, { at: Number.NaN, away: Infinity, way: 0 }].map(({ at, away, way }) => {
      const state: State = { at, away, way, cost: k > 0 ? Infinity : 0, before: undefined };
      for (const before of earlier) {
        const cost = before.cost + costOfStep(before, state, travelled, route, corridor);
        if (cost < state.cost) [state.cost, state.before] = [cost, before];
      }
      state.cost += way === 0 ? COSTS.off : (away / corridor) ** 2 + (way < 0 ? COSTS.backwards : 0);
      return state;
    });
  }
  const [positions, aways] = [new Float64Array(places.n), new Float64Array(places.n)];
  let state: State | undefined = states.reduce((best, own) => (own.cost < best.cost ? own : best));
  for (let k = places.n - 1; state; k--, state = state.before) [positions[k], aways[k]] = [state.at, state.away];
  for (const side of [1, -1]) {
    for (let k = side > 0 ? 1 : places.n - 2; k >= 0 && k < places.n; k += side) {
      const isLeaving = aways[k] > Math.max(SHOULDER * corridor, aways[k + side] ?? Infinity);
      if (Number.isNaN(positions[k - side]) && isLeaving) positions[k] = Number.NaN;
    }
  }
  return positions;
}

/** Calls `use` with the foot of each row of a run that is on the route, near where its place is. */
export function placeRun(
  run: Course,
  points: Points,
  route: Curve,
  corridor: number,
  use: (row: number, foot: Foot) => void,
): void {
  for (const [k, at] of alignRun(run, route, corridor).entries()) {
    for (const i of Number.isNaN(at) ? [] : run.groups[k]) {
      const reach = 2 * Math.sqrt(squaredDistance(points, i, run.places, k));
      use(i, footBetween(route, points, i, at - reach, at + reach));
    }
  }
}
