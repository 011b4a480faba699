// SIMD operations on vectors of `bytes` bytes, an even number of doubles. Each loop is guarded by a test, so that it is
// compiled away where `bytes` is known to be 16.

import { sumOfPair } from "./numbers";

function product(a: usize, b: usize): v128 {
  return f64x2.mul(v128.load(a), v128.load(b));
}

function offset(x: usize, a: usize): v128 {
  return f64x2.sub(v128.load(x), v128.load(a));
}

function square(pair: v128): v128 {
  return f64x2.mul(pair, pair);
}

/** a·b */
export function dot(a: usize, b: usize, bytes: usize): f64 {
  let sum = product(a, b);
  if (bytes > 16) for (let j: usize = 16; j < bytes; j += 16) sum = f64x2.add(sum, product(a + j, b + j));
  return sumOfPair(sum);
}

/** x·a, and x times the vector that follows `a`. */
export function twoDots(x: usize, a: usize, bytes: usize): v128 {
  let first = product(x, a);
  let second = product(x, a + bytes);
  if (bytes > 16) {
    for (let j: usize = 16; j < bytes; j += 16) {
      first = f64x2.add(first, product(x + j, a + j));
      second = f64x2.add(second, product(x + j, a + bytes + j));
    }
  }
  return f64x2.add(v128.shuffle<f64>(first, second, 0, 2), v128.shuffle<f64>(first, second, 1, 3));
}

/** |x − a|² */
export function apart(x: usize, a: usize, bytes: usize): f64 {
  let sum = square(offset(x, a));
  if (bytes > 16) for (let j: usize = 16; j < bytes; j += 16) sum = f64x2.add(sum, square(offset(x + j, a + j)));
  return sumOfPair(sum);
}

/** (x − a)·(b − a) */
export function along(x: usize, a: usize, b: usize, bytes: usize): f64 {
  let sum = f64x2.mul(offset(x, a), offset(b, a));
  if (bytes > 16) {
    for (let j: usize = 16; j < bytes; j += 16)
      sum = f64x2.add(sum, f64x2.mul(offset(x + j, a + j), offset(b + j, a + j)));
  }
  return sumOfPair(sum);
}

function squaredResidual(x: usize, a: usize, b: usize, shares: v128): v128 {
  return square(f64x2.sub(offset(x, a), f64x2.mul(shares, offset(b, a))));
}

/** |x − a − share·(b − a)|² */
export function squaredToSegmentPoint(x: usize, a: usize, b: usize, share: f64, bytes: usize): f64 {
  const shares = f64x2.splat(share);
  let sum = inline.always(squaredResidual(x, a, b, shares));
  if (bytes > 16) {
    for (let j: usize = 16; j < bytes; j += 16)
      sum = f64x2.add(sum, inline.always(squaredResidual(x + j, a + j, b + j, shares)));
  }
  return sumOfPair(sum);
}

/** out = p·a + q·b */
export function combine(out: usize, p: f64, a: usize, q: f64, b: usize, bytes: usize): void {
  for (let j: usize = 0; j < bytes; j += 8) store<f64>(out + j, p * load<f64>(a + j) + q * load<f64>(b + j));
}

/** A pair of small numbers, 0 or more, rounded to whole ones in lanes 0 and 2. Adding 2⁵² puts them in the low bits. */
export function wholeParts(pair: v128): v128 {
  return f64x2.add(pair, f64x2.splat(4503599627370496));
}
