function step(sum: v128, r: v128, coefficient: f64): v128 {
  return f64x2.add(f64x2.mul(sum, r), f64x2.splat(coefficient));
}

/** eˣ for both lanes of `x`, each in [−700, 0], with a relative error of about 1e-14. */
export function expPair(x: v128): v128 {
  // x = k·ln 2 + r. Adding 1.5·2⁵² rounds, and leaves k in the low bits.
  const rounder = f64x2.splat(6755399441055744);
  const shifted = f64x2.add(f64x2.mul(x, f64x2.splat(Math.LOG2E)), rounder);
  const r = f64x2.sub(x, f64x2.mul(f64x2.sub(shifted, rounder), f64x2.splat(Math.LN2)));
  // The even and odd terms of the Taylor series of eʳ are summed separately, by Horner's rule in r².
  const squared = f64x2.mul(r, r);
  let even = step(f64x2.splat(1 / 3628800.0), squared, 1 / 40320.0);
  let odd = step(f64x2.splat(1 / 39916800.0), squared, 1 / 362880.0);
  even = step(step(step(step(even, squared, 1 / 720.0), squared, 1 / 24.0), squared, 0.5), squared, 1);
  odd = step(step(step(step(odd, squared, 1 / 5040.0), squared, 1 / 120.0), squared, 1 / 6.0), squared, 1);
  return i64x2.add(f64x2.add(even, f64x2.mul(odd, r)), i64x2.shl(shifted, 52));
}
