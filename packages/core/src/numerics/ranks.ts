import { indicesWhere, selectValues } from "../geometry/points.js";
import { dot, sortOrder } from "./statistics.js";

/** Ranks minus their mean. Ties get midranks. */
export function centredRanks(values: Float64Array): Float64Array {
  const order = sortOrder(values);
  const ranks = new Float64Array(order.length);
  for (let first = 0, last = 0; first < order.length; first = ++last) {
    while (last + 1 < order.length && values[order[last + 1]] === values[order[first]]) last++;
    for (let k = first; k <= last; k++) ranks[order[k]] = (first + last - order.length + 1) / 2;
  }
  return ranks;
}

function pairedRanks(first: ArrayLike<number>, second: ArrayLike<number>): Float64Array[] {
  const known = indicesWhere(first.length, (i) => !Number.isNaN(first[i] + second[i]));
  return [first, second].map((values) => centredRanks(selectValues(values, known)));
}

/** Spearman's rank correlation, over the pairs that hold no NaN. It is 0 if either side is constant. */
export function spearman(first: ArrayLike<number>, second: ArrayLike<number>): number {
  const [a, b] = pairedRanks(first, second);
  return dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);
}

/** Absolute rank correlation, from 0 to 1: Spearman's or, if `closed`, a circular one that ignores the origins. */
export function orderAgreement(first: ArrayLike<number>, second: ArrayLike<number>, closed = false): number {
  if (!closed) return Math.abs(spearman(first, second));
  const [a, b] = pairedRanks(first, second);
  const resultant = (sign: number): number => {
    let [x, y] = [0, 0];
    for (let i = 0; i < a.length; i++) {
      const angle = (2 * Math.PI * (a[i] + sign * b[i])) / a.length;
      x += Math.cos(angle);
      y += Math.sin(angle);
    }
    return Math.hypot(x, y) / a.length;
  };
  return Math.max(resultant(1), resultant(-1));
}
