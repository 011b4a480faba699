import { createDoubles, give, takeDoubles, takeFlag, takeNumber } from "./host";
import { lesser, sum } from "./numbers";

function quickselect(): f64 {
  const values = takeDoubles("values");
  const given = takeDoubles("weights");
  const weights = takeFlag("weighted") ? given : createDoubles(values.length).fill(1);
  const total = sum(weights);
  const slack = 1e-11 * total;
  let wanted = takeNumber("share") * total;
  let above: f64 = Infinity;
  for (let count = values.length; count > 0; ) {
    const pivot = values[((count as f64) * 0.618) as i32];
    let less: f64 = 0;
    let equal: f64 = 0;
    let next = above;
    // Comparisons are used as numbers and masks, since the processor could not predict them as branches.
    for (let i = 0; i < count; i++) {
      const x = f64x2.splat(values[i]);
      const weight = f64x2.splat(weights[i]);
      const pivots = f64x2.splat(pivot);
      less += f64x2.extract_lane(v128.and(weight, f64x2.lt(x, pivots)), 0);
      equal += f64x2.extract_lane(v128.and(weight, f64x2.eq(x, pivots)), 0);
      next = lesser(next, f64x2.extract_lane(v128.bitselect(x, f64x2.splat(Infinity), f64x2.gt(x, pivots)), 0));
    }
    const goDown = less > 0 && wanted <= less + slack;
    if (!goDown && (wanted < less + equal - slack || next === Infinity)) return pivot;
    if (!goDown && (wanted <= less + equal + slack || next === above)) return (pivot + next) / 2;
    if (goDown) above = pivot;
    else wanted -= less + equal;
    const sign: f64 = goDown ? 1 : -1;
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const x = values[i];
      values[kept] = x;
      weights[kept] = weights[i];
      kept += (sign * x < sign * pivot) as i32;
    }
    count = kept;
  }
  return f64.NaN;
}

/** Gives a weighted quantile, as `src/numerics/statistics.ts` defines it, by quickselect. */
export function quantile(): void {
  give("quantile", [quickselect()]);
}
