import {
  createCurve,
  dot,
  indicesWhere,
  reverseCurve,
  rowOf,
  segmentDirection,
  selectRows,
} from "@principal-curves/core";
import { clutterRate, logClutterNear, membersInOrder } from "./members.js";
import { stack } from "./pieces.js";
import { carryOver, type State } from "./relax.js";
import { along, dfPerLength } from "./tube.js";
import type { Rows } from "./view.js";

/** The most rows that are taken off an end, or tried beyond it, at once. */
const MOST_ROWS = 40;
/** The price of a parameter spent on reaching rows that may be clutter. */
const PARAMETER_PRICE = 3;
/** The price of taking a stretch far sparser than the rest for a tail, where there is clutter that it could be. */
const TAIL_PRICE = 5;
/** With this much evidence an end is real, and no more of it need be looked at. */
const SURE = 30;
/** No step beyond an end is longer than this share of the curve. */
const LONGEST_STEP = 0.15;
/** A step is at least this many standard deviations of the noise, so that it has a direction. */
const SHORTEST_STEP = 3;
/** A step may turn by up to about 65°, and one that turns by 30° counts as half as long again. */
const LEAST_COSINE = 0.4;
const TURN_PRICE = 4;
/** A tail that begins with a corner must show at least this many rows. */
const CORNER_ROWS = 5;

/** Disowns the rows at each end that clutter explains as well as the curve does. Gives nothing if there are none. */
export function trimEnds(state: State, rows: Rows): State | undefined {
  const { tube, seen } = state;
  const order = membersInOrder(state);
  const clutterAt = clutterRate(state);
  const levelNear = logClutterNear(state, rows);
  const doubt = Math.min(TAIL_PRICE, (rows.points.n - order.length) / 3);
  const bandwidthAt = along(tube.curve, tube.bandwidth);
  const strays = [order, order.toReversed()].flatMap((inwards) => {
    const levels: number[] = [];
    let [price, least, cut] = [0, 0, 0];
    for (let count = 1; count <= Math.min(MOST_ROWS + (rows.points.n - order.length) / 8, order.length / 4); count++) {
      const [row, next] = [inwards[count - 1], inwards[count]];
      levels.push(clutterAt(levelNear(row), seen.lambda[row], seen.squared[row]));
      const df = Math.abs(seen.lambda[next] - seen.lambda[row]) * dfPerLength(bandwidthAt(seen.lambda[row]));
      price += PARAMETER_PRICE * (rows.points.dim - 1) * Math.min(1, df);
      const rate = count / Math.abs(seen.lambda[next] - seen.lambda[inwards[0]]);
      const inner = Math.min(MOST_ROWS, order.length >> 1);
      const innerRate = inner / Math.abs(seen.lambda[inwards[count + inner]] - seen.lambda[next]);
      const sparse = doubt * Math.max(0, 1 - (3 * rate) / innerRate);
      const evidence = levels.reduce((total, level) => total + Math.log(1 + rate / level) - 1, -price - sparse);
      if (evidence > SURE) break;
      if (evidence < least) [least, cut] = [evidence, count];
    }
    return [...inwards.subarray(0, cut)];
  });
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
  const { points } = rows;
  const curve = side ? tube.curve : reverseCurve(tube.curve);
  const noise = Math.sqrt(tube.variance[side * (tube.variance.length - 1)] * (points.dim - 1));
  const free = new Set(indicesWhere(points.n, (i) => seen.member[i] < 0.5));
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
