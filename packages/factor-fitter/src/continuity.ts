import { InputError, type Points, type PointsLike, sortOrder, toPoints } from "@principal-curves/core";
import {
  componentScores,
  minimise,
  principalComponents,
  routePieces,
  squaredDistance,
  sum,
} from "@principal-curves/core/toolkit";

/** Every pair of rows counts, at every step. */
const MOST_ROWS = 500;
const LONGEST_REVERSAL = 4;
const MOST_REORDERINGS = 5;

/** Rows in order, each with its parameter. */
interface Mapping {
  order: number[];
  t: Float64Array;
  logKappa: number;
  /** Whether the spacing has settled and, once it has been improved, the order. */
  converged: boolean;
}

/** The squared distances between the rows, over their mean. */
function distanceTable(points: Points): Float64Array[] {
  const table = Array.from({ length: points.n }, (_, i) =>
    new Float64Array(points.n).map((_, k) => squaredDistance(points, i, points, k)),
  );
  const mean = sum(table.map(sum)) / points.n ** 2;
  return table.map((row) => row.map((squared) => squared / mean));
}

/** log κ when row `order[i]` has the parameter `t[i]`. It writes the gradient by `t`, if asked. */
function logKappa(
  table: Float64Array[],
  order: readonly number[],
  t: ArrayLike<number>,
  gradient?: Float64Array,
): number {
  const [byU, byV] = [new Float64Array(t.length), new Float64Array(t.length)];
  let [u, v] = [0, 0];
  for (let i = 1; i < t.length; i++) {
    for (let k = 0; k < i; k++) {
      const inverse = 1 / (t[i] - t[k]);
      const near = inverse * inverse;
      const rough = table[order[i]][order[k]] * near * near;
      u += rough;
      v += near;
      byU[i] += rough * inverse;
      byU[k] -= rough * inverse;
      byV[i] += near * inverse;
      byV[k] -= near * inverse;
    }
  }
  gradient?.set(byU.map((slope, i) => 4 * (byV[i] / v - slope / u)));
  return Math.log(u / v / v);
}

/** The best parameters for rows in this order, sought over the logs of their gaps so that the order holds. */
function spaceOut(table: Float64Array[], order: number[]): Mapping {
  function parameters(logGaps: Float64Array): Float64Array {
    const t = new Float64Array(order.length);
    for (const [k, logGap] of logGaps.entries()) t[k + 1] = t[k] + Math.exp(logGap);
    return t;
  }
  const byT = new Float64Array(order.length);
  const chords = Float64Array.from(order.slice(1), (row, k) => Math.log(table[row][order[k]]) / 2);
  const { x, value, converged } = minimise(
    (logGaps, gradient) => {
      const reached = logKappa(table, order, parameters(logGaps), byT);
      for (let k = logGaps.length - 1, later = 0; k >= 0; k--) {
        later += byT[k + 1];
        gradient[k] = later * Math.exp(logGaps[k]);
      }
      return reached;
    },
    chords,
    { steps: 200, scale: 1, tolerance: 1e-9 },
  );
  return { order, t: parameters(x), logKappa: value, converged };
}

/** Reverses each short run of rows where that lowers κ, and spaces them again, until none does. */
function improve(table: Float64Array[], start: number[]): Mapping {
  let best = spaceOut(table, start);
  for (let round = 0; round < MOST_REORDERINGS; round++) {
    let { order, logKappa: least } = best;
    for (let length = 2; length <= LONGEST_REVERSAL; length++) {
      for (let k = 0; k + length <= order.length; k++) {
        const trial = order.toSpliced(k, length, ...order.slice(k, k + length).reverse());
        const value = logKappa(table, trial, best.t);
        if (value < least - 1e-9) [order, least] = [trial, value];
      }
    }
    const next = order === best.order ? best : spaceOut(table, order);
    if (!(next.logKappa < best.logKappa)) return best;
    best = next;
  }
  return { ...best, converged: false };
}

function distinctTable(points: Points): Float64Array[] {
  if (points.n < 2 || points.n > MOST_ROWS) {
    throw new InputError(
      `a parametric map takes 2 to ${MOST_ROWS} rows; got ${points.n}. The paramap method takes any number`,
    );
  }
  const table = distanceTable(points);
  const row = table.findIndex((others, i) => others.some((squared, k) => k < i && !(squared > 0)));
  if (row >= 0) throw new InputError("a parametric map needs distinct rows, and this repeats an earlier one", { row });
  return table;
}

/** Shepard and Carroll's κ* for rows with parameters `t`. It is 1 if they keep all distances, and otherwise more. */
export function continuityIndex(rows: PointsLike, t: ArrayLike<number>): number {
  const table = distinctTable(toPoints(rows));
  if (t.length !== table.length || new Set(Array.from(t).filter(Number.isFinite)).size < t.length) {
    throw new InputError(`t must hold ${table.length} different numbers, one for each row`);
  }
  const ideal = sum(table.map((row, i) => sum(row.subarray(0, i).map((squared) => 1 / squared))));
  return Math.exp(logKappa(table, [...table.keys()], t)) * ideal;
}

/** The parameter, from 0 to 1, along which rows without noise vary most continuously. */
export function parametricMap(rows: PointsLike): Float64Array {
  return mapPoints(toPoints(rows)).t;
}

/** The same for checked points, and whether the search for it came to rest. */
export function mapPoints(points: Points): Pick<Mapping, "t" | "converged"> {
  const table = distinctTable(points);
  const starts = [
    routePieces(points.n, (a, b) => Math.sqrt(table[a >> 1][b >> 1]), false).map((end) => end >> 1),
    [...sortOrder(componentScores(points, principalComponents(points, 1)).data)],
  ];
  const [{ order, t, converged }] = starts
    .map((start) => improve(table, start))
    .sort((a, b) => a.logKappa - b.logKappa);
  const out = new Float64Array(points.n);
  for (const [k, row] of order.entries()) out[row] = t[k] / t[points.n - 1];
  return { t: out, converged };
}
