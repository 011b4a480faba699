/**
 * The root of an increasing function in [low, high], or the bound nearest to it, by the secant method with bisection as
 * a safeguard. `slope` is an initial estimate of the derivative.
 */
export function findRoot(f: (x: number) => number, guess: number, slope: number, low: number, high: number): number {
  let [below, above] = [-Infinity, Infinity];
  let x = Math.max(low, Math.min(high, guess));
  let value = f(x);
  let gradient = slope;
  for (let round = 0; round < 60 && Math.abs(value) > 1e-9; round++) {
    if (value < 0) below = x;
    else above = x;
    let next = x - value / gradient;
    if (!(next > below && next < above)) next = (Math.max(below, low) + Math.min(above, high)) / 2;
    next = Math.max(low, Math.min(high, next));
    if (Math.abs(next - x) < 1e-9) break;
    const nextValue = f(next);
    gradient = (nextValue - value) / (next - x);
    x = next;
    value = nextValue;
  }
  return x;
}
