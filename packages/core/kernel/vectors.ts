// A vector is `bytes` long, a whole number of pairs of doubles, and is worked on a pair at a time.

function total(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** a·b */
export function dot(a: usize, b: usize, bytes: usize): f64 {
  let sum = f64x2.mul(v128.load(a), v128.load(b));
  for (let j: usize = 16; j < bytes; j += 16) sum = f64x2.add(sum, f64x2.mul(v128.load(a + j), v128.load(b + j)));
  return total(sum);
}

/** |x − a|² */
export function apart(x: usize, a: usize, bytes: usize): f64 {
  let offset = f64x2.sub(v128.load(x), v128.load(a));
  let sum = f64x2.mul(offset, offset);
  for (let j: usize = 16; j < bytes; j += 16) {
    offset = f64x2.sub(v128.load(x + j), v128.load(a + j));
    sum = f64x2.add(sum, f64x2.mul(offset, offset));
  }
  return total(sum);
}

/** (x − a)·(b − a) */
export function along(x: usize, a: usize, b: usize, bytes: usize): f64 {
  let sum = f64x2.splat(0);
  for (let j: usize = 0; j < bytes; j += 16) {
    const from = v128.load(a + j);
    sum = f64x2.add(sum, f64x2.mul(f64x2.sub(v128.load(x + j), from), f64x2.sub(v128.load(b + j), from)));
  }
  return total(sum);
}

/** |x − a − share·(b − a)|² */
export function toFoot(x: usize, a: usize, b: usize, share: f64, bytes: usize): f64 {
  const shares = f64x2.splat(share);
  let sum = f64x2.splat(0);
  for (let j: usize = 0; j < bytes; j += 16) {
    const from = v128.load(a + j);
    const offset = f64x2.sub(f64x2.sub(v128.load(x + j), from), f64x2.mul(shares, f64x2.sub(v128.load(b + j), from)));
    sum = f64x2.add(sum, f64x2.mul(offset, offset));
  }
  return total(sum);
}

/** out = p·a + q·b */
export function combine(out: usize, p: f64, a: usize, q: f64, b: usize, bytes: usize): void {
  for (let j: usize = 0; j < bytes; j += 8) store<f64>(out + j, p * load<f64>(a + j) + q * load<f64>(b + j));
}

/** x held within [0, high], with no branch. */
export function clamp(x: f64, high: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.pmax(f64x2.splat(x), f64x2.splat(0)), f64x2.splat(high)), 0);
}
