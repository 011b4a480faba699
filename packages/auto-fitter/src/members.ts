import { indicesWhere, NeighbourIndex, selectRows, selectValues, sortOrder } from "@principal-curves/core";
import { logPeak, type Observation, TAILS } from "./observe.js";
import type { State } from "./relax.js";
import { along } from "./tube.js";
import type { Rows } from "./view.js";

/** The local density of clutter is taken from this many rows: more than a missed sparse tail puts near one place. */
const CLUTTER_NEIGHBOURS = 20;

/** Whether row `i` more likely belongs to the curve than not. */
export function isMember({ member }: Observation, i: number): boolean {
  return member[i] >= 0.5;
}

/** The rows that belong to the curve, in order along it. */
export function membersInOrder({ seen }: State): Int32Array {
  const members = indicesWhere(seen.member.length, (i) => isMember(seen, i));
  return sortOrder(selectValues(seen.lambda, members)).map((k) => members[k]);
}

/** The log of the number of clutter rows in a unit of volume, on average. */
export function logClutter({ tube }: State, { weights, unit, logVolume }: Rows): number {
  return Math.log(tube.clutter * weights.reduce((total, weight) => total + Math.min(1, weight / unit), 0)) - logVolume;
}

/** The same about a given row, from the nearest rows that are not members, but never below the average. */
export function logClutterNear(state: State, rows: Rows): (row: number) => number {
  const { points } = rows;
  const average = logClutter(state, rows);
  const strays = indicesWhere(points.n, (i) => !isMember(state.seen, i));
  if (strays.length < 2 * CLUTTER_NEIGHBOURS) return () => average;
  const tree = new NeighbourIndex(selectRows(points, strays));
  let logBall = (points.dim % 2) * Math.LN2;
  for (let dim = points.dim; dim > 1; dim -= 2) logBall += Math.log((2 * Math.PI) / dim);
  return (row) => {
    const squared = tree.nearest(points, row, CLUTTER_NEIGHBOURS).squared[CLUTTER_NEIGHBOURS - 1];
    // The tube has taken some of the ball's clutter for its own: say a third.
    return Math.max(average, Math.log(1.5 * CLUTTER_NEIGHBOURS) - logBall - 0.5 * points.dim * Math.log(squared));
  };
}

/**
 * Gives the rate along the curve at which its rows would be as dense as clutter of log-density `level`, at a position
 * and a squared distance. With no distance it takes one well out in the noise, and so counts the clutter in the tube.
 */
export function clutterRate({ tube }: State): (level: number, position: number, squared?: number) => number {
  const q = tube.curve.vertices.dim - 1;
  const peak = logPeak(q);
  const varianceAt = along(tube.curve, tube.variance);
  return (level, position, squared) => {
    const variance = varianceAt(position);
    const z = squared === undefined ? q + 0.7 * Math.sqrt(q) : squared / variance;
    return Math.exp(level - peak + 0.5 * q * Math.log(variance) + 0.5 * (TAILS + q) * Math.log(1 + z / TAILS));
  };
}
