import { wasm } from "./wasm.js";

/**
 * Orders pieces into one path or loop of low cost, by greedy matching, 2-opt and Or-opt. Piece `k` has ends `2k` and
 * `2k + 1`, and `cost(a, b)` must be symmetric and finite. Returns the end by which each piece is entered.
 */
export function routePieces(count: number, cost: (a: number, b: number) => number, closed: boolean): number[] {
  const costs = new Float64Array(count * (2 * count - 1));
  for (let a = 0, k = 0; a < 2 * count; a++) for (let b = 0; b < a; b++) costs[k++] = cost(a, b);
  if (count < 1 || !costs.every(Number.isFinite)) throw new RangeError("routePieces needs pieces, and finite prices");
  return [...wasm("route", { count, costs, closed }).route];
}
