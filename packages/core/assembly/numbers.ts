import { createIntegers, Doubles, Integers } from "./host";

export function sum(values: Doubles): f64 {
  let total: f64 = 0;
  for (let k = 0; k < values.length; k++) total += values[k];
  return total;
}

export function sumOfPair(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** Branch-free `min` and `max` without the test for NaN, which makes them several times as fast. */
export function lesser(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

export function greater(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

/** Clamps `x` to [low, high]. If those cross, `low` wins. */
export function within(x: f64, low: f64, high: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.pmin(f64x2.splat(x), f64x2.splat(high)), f64x2.splat(low)), 0);
}

/** The last index at which ascending `values` are at most `x`, or 0 if there is none. */
export function locate(values: Doubles, x: f64): i32 {
  let low = 0;
  for (let span = values.length; span > 1; span -= span >> 1) {
    low = select<i32>(low + (span >> 1), low, values[low + (span >> 1)] <= x);
  }
  return low;
}

/** Linear interpolation through ascending `xs` and `ys`, with constant extrapolation. */
export function interpolate(xs: Doubles, ys: Doubles, x: f64): f64 {
  const k = locate(xs, x);
  if (k === xs.length - 1 || x <= xs[k]) return ys[k];
  return ys[k] + ((x - xs[k]) / (xs[k + 1] - xs[k])) * (ys[k + 1] - ys[k]);
}

/** The numbers from 0 to `count` − 1. */
export function indices(count: i32): Integers {
  const all = createIntegers(count);
  for (let k = 0; k < count; k++) all[k] = k;
  return all;
}
