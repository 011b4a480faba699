/** Where `f` is least on [low, high]: the best of a scan in `steps`, refined by golden section. Ties go low. */
export function findMinimum(f: (x: number) => number, low: number, high: number, steps: number): number {
  const step = (high - low) / steps;
  let [best, least] = [low, Infinity];
  const consider = (x: number): boolean => {
    const value = f(x);
    const better = value < least - 1e-12 * Math.abs(value);
    if (better) [best, least] = [x, value];
    return better;
  };
  for (let k = 0; k <= steps; k++) consider(low + k * step);
  let [left, right] = [Math.max(low, best - step), Math.min(high, best + step)];
  for (let round = 0; round < 12; round++) {
    const from = best;
    const rightwards = right - from > (from - left) * (1 + 1e-9);
    const x = from + 0.382 * ((rightwards ? right : left) - from);
    if (consider(x)) [left, right] = rightwards ? [from, right] : [left, from];
    else [left, right] = rightwards ? [left, x] : [x, right];
  }
  return best;
}
