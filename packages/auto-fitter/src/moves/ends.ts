import { createCurve, reverseCurve } from "@principal-curves/core";
import { dot, indicesWhere, rowOf, segmentDirection, selectRows } from "@principal-curves/core/internal";
import { carryOver } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import { isMember, type State } from "../model/state.js";
import { onState } from "../model/wasm.js";
import { hookedRows } from "./hooks.js";
import { stack } from "./pieces.js";

/** The most rows that are tried beyond an end at once. */
const MOST_ROWS = 40;
/** No step beyond an end is longer than this share of the curve. */
const LONGEST_STEP = 0.15;
/** A step is at least this many standard deviations of the noise, so that it has a direction. */
const SHORTEST_STEP = 3;
/** A step may turn by up to about 65°, and one that turns by 30° counts as half as long again. */
const LEAST_COSINE = 0.4;
const TURN_PRICE = 4;
/** A tail that begins with a corner must show at least this many rows. */
const CORNER_ROWS = 5;

/**
 * Disowns the rows at each end that clutter explains as well as the curve does, and those of a hook. Gives nothing if
 * there are none.
 */
export function trimEnds(state: State, rows: Rows): State | undefined {
  const { tube, seen } = state;
  if (tube.curve.closed) return undefined;
  const { first, last } = onState("trim", state, rows, { allPoints: rows.points });
  const strays = [...first, ...last, ...hookedRows(state)];
  if (strays.length === 0) return undefined;
  const [member, pull] = [seen.member.slice(), seen.pull.slice()];
  for (const row of strays) member[row] = pull[row] = 0;
  return { tube, seen: { ...seen, member, pull } };
}

/**
 * Leads one end on through the rows that lie ahead of it and belong to nothing yet, or gives nothing if there are none.
 * `atCorner` takes the first step to the side instead.
 */
export function growEnd(state: State, rows: Rows, side: 0 | 1, atCorner: boolean): State | undefined {
  const { tube, seen } = state;
  if (tube.curve.closed) return undefined;
  const { points } = rows;
  const curve = side ? tube.curve : reverseCurve(tube.curve);
  const noise = Math.sqrt(tube.variance[side * (tube.variance.length - 1)] * (points.dim - 1));
  const free = new Set(indicesWhere(points.n, (i) => !isMember(seen, i)));
  let place = rowOf(curve.vertices, curve.vertices.n - 1);
  let heading = segmentDirection(curve, curve.vertices.n - 2);
  const chain: number[] = [];
  while (chain.length < MOST_ROWS) {
    let [next, least] = [-1, Infinity];
    for (const i of free) {
      let [squared, ahead] = [0, 0];
      for (let j = 0; j < points.dim; j++) {
        const step = points.data[i * points.dim + j] - place[j];
        squared += step * step;
        ahead += step * heading[j];
      }
      const length = Math.sqrt(squared);
      if (length < SHORTEST_STEP * noise || length > LONGEST_STEP * curve.length + 6 * noise) continue;
      if (atCorner && chain.length === 0) ahead = ahead > LEAST_COSINE * length ? -length : length;
      if (ahead < LEAST_COSINE * length) continue;
      const cost = length + TURN_PRICE * (length - ahead);
      if (cost < least) [next, least] = [i, cost];
    }
    if (next < 0) break;
    const step = rowOf(points, next).map((x, j) => x - place[j]);
    // A step that is short beside the noise says little about the direction.
    const blend = step.map((x, j) => x + (atCorner && chain.length === 0 ? 0 : 4 * noise * heading[j]));
    heading = blend.map((x) => x / Math.sqrt(dot(blend, blend)));
    place = rowOf(points, next);
    free.delete(next);
    chain.push(next);
  }
  if (chain.length < (atCorner ? CORNER_ROWS : 1)) return undefined;
  const grown = createCurve(stack([curve.vertices, selectRows(points, chain)]));
  return carryOver(state, rows, side ? grown : reverseCurve(grown), chain);
}
