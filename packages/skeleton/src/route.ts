import { wasm } from "./wasm.js";

/**
 * Orders pieces into one path or loop of low cost: greedy joining, improved by reversing and moving runs.
 * Piece `k` has the ends `2k` and `2k + 1`, and `cost(a, b)` is the symmetric, finite price of joining two ends.
 * The result lists the end by which each piece is entered.
 */
export function routePieces(count: number, cost: (a: number, b: number) => number, closed: boolean): number[] {
  const prices = new Float64Array(count * (2 * count - 1));
  for (let a = 0, k = 0; a < 2 * count; a++) for (let b = 0; b < a; b++) prices[k++] = cost(a, b);
  if (count < 1 || !prices.every(Number.isFinite)) throw new RangeError("routePieces needs pieces, and finite prices");
  return [...wasm("route", { count, prices, closed }).route];
}
