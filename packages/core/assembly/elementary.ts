// The exponential and the logarithm of two numbers at once, several times as fast as those of `Math`.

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

/** log x for both lanes of `x`, each positive and finite, with an error of about 1e-15. */
export function logPair(x: v128): v128 {
  // x = m·2ᵏ with m from √½ to √2. Here k + 1023 is read from the exponent's bits, after they are shifted by √2.
  const biased = i64x2.shr_u(i64x2.add(x, i64x2.sub(f64x2.splat(1), f64x2.splat(Math.SQRT1_2))), 52);
  const m = i64x2.sub(x, i64x2.shl(i64x2.sub(biased, i64x2.splat(1023)), 52));
  const k = f64x2.sub(v128.or(biased, f64x2.splat(4503599627370496)), f64x2.splat(4503599627370496 + 1023));
  // log m = 2·artanh s, whose series is summed by Horner's rule in s⁴.
  const one = f64x2.splat(1);
  const s = f64x2.div(f64x2.sub(m, one), f64x2.add(m, one));
  const squared = f64x2.mul(s, s);
  const fourth = f64x2.mul(squared, squared);
  const even = step(
    step(step(step(f64x2.splat(2 / 17.0), fourth, 2 / 13.0), fourth, 2 / 9.0), fourth, 2 / 5.0),
    fourth,
    2,
  );
  const odd = step(step(step(f64x2.splat(2 / 15.0), fourth, 2 / 11.0), fourth, 2 / 7.0), fourth, 2 / 3.0);
  return f64x2.add(f64x2.mul(k, f64x2.splat(Math.LN2)), f64x2.mul(s, f64x2.add(even, f64x2.mul(odd, squared))));
}
