import { InputError, type Points, type PointsLike, sortOrder, toPoints } from "@principal-curves/core";
import { componentScores, minimise, principalComponents, squaredDistance, sum } from "@principal-curves/core/internal";
import { routePieces } from "@principal-curves/skeleton/internal";

/** Maximum number of rows, since each evaluation of κ sums over all pairs. */
const MAX_ROWS = 500;
const MAX_REVERSAL_LENGTH = 4;
const MAX_REORDERINGS = 5;

/** An ordering of the rows, with their parameters `t` in that order. */
interface Mapping {
  order: number[];
  t: Float64Array;
  logKappa: number;
  /** Whether the optimisation of the spacing converged and, after `improve`, also that of the order. */
  converged: boolean;
}

/**
 * The squared distances between the rows, divided by their mean. Throws unless the rows are few enough and distinct.
 */
function distanceTable(points: Points): Float64Array[] {
  if (points.n < 2 || points.n > MAX_ROWS) {
    throw new InputError(
      `a parametric map takes 2 to ${MAX_ROWS} rows; got ${points.n}. The paramap method takes any number`,
    );
  }
  const squares = Array.from({ length: points.n }, (_, i) =>
    new Float64Array(points.n).map((_, k) => squaredDistance(points, i, points, k)),
  );
  const mean = sum(squares.map(sum)) / points.n ** 2;
  const table = squares.map((row) => row.map((squared) => squared / mean));
  const row = table.findIndex((others, i) => others.some((squared, k) => k < i && !(squared > 0)));
  if (row >= 0) throw new InputError("a parametric map needs distinct rows, and this repeats an earlier one", { row });
  return table;
}

/**
 * The log of the continuity index κ = U/V², where U = Σ d²/Δ⁴ and V = Σ 1/Δ² over pairs of rows at distance d whose
 * parameters differ by Δ. Row `order[i]` has parameter `t[i]`. Fills `gradient` with ∂log κ/∂t if it is given.
 */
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
      const vTerm = inverse * inverse;
      const uTerm = table[order[i]][order[k]] * vTerm * vTerm;
      u += uTerm;
      v += vTerm;
      byU[i] += uTerm * inverse;
      byU[k] -= uTerm * inverse;
      byV[i] += vTerm * inverse;
      byV[k] -= vTerm * inverse;
    }
  }
  gradient?.set(byU.map((slope, i) => 4 * (byV[i] / v - slope / u)));
  return Math.log(u / v / v);
}

/** Minimises κ for a fixed order of the rows. The variables are the log gaps in t, which preserves the order. */
function optimiseSpacing(table: Float64Array[], order: number[]): Mapping {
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

/** Local search: reverses short runs of rows where that lowers κ, optimises the spacing again, and repeats. */
function improve(table: Float64Array[], start: number[]): Mapping {
  let best = optimiseSpacing(table, start);
  for (let round = 0; round < MAX_REORDERINGS; round++) {
    let { order, logKappa: lowest } = best;
    for (let length = 2; length <= MAX_REVERSAL_LENGTH; length++) {
      for (let k = 0; k + length <= order.length; k++) {
        const trial = order.toSpliced(k, length, ...order.slice(k, k + length).reverse());
        const value = logKappa(table, trial, best.t);
        if (value < lowest - 1e-9) [order, lowest] = [trial, value];
      }
    }
    const next = order === best.order ? best : optimiseSpacing(table, order);
    if (!(next.logKappa < best.logKappa)) return best;
    best = next;
  }
  return { ...best, converged: false };
}

/** Shepard and Carroll's index, normalised: κ* = κ·Σ 1/d² ≥ 1, with equality if |Δt| is proportional to distance d. */
export function continuityIndex(rows: PointsLike, t: ArrayLike<number>): number {
  const table = distanceTable(toPoints(rows));
  if (t.length !== table.length || new Set(Array.from(t).filter(Number.isFinite)).size < t.length) {
    throw new InputError(`t must hold ${table.length} different numbers, one for each row`);
  }
  const normaliser = sum(table.map((row, i) => sum(row.subarray(0, i).map((squared) => 1 / squared))));
  return Math.exp(logKappa(table, [...table.keys()], t)) * normaliser;
}

/** Each row's parameter in [0, 1], chosen to minimise the continuity index κ. The rows should be free of noise. */
export function parametricMap(rows: PointsLike): Float64Array {
  return mapPoints(toPoints(rows)).t;
}

/** `parametricMap` for validated points, which also returns whether the search converged. */
export function mapPoints(points: Points): Pick<Mapping, "t" | "converged"> {
  const table = distanceTable(points);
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
