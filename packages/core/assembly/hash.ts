import { createDoubles, Doubles, Integers, nextRows, takeInteger, takeIntegers, takeNumber } from "./host";
import { at } from "./memory";
import { sumOfPair } from "./numbers";
import { Points, takeBatch } from "./points";

/** Lengths are rounded to this many steps per root mean square radius before hashing, so rounding error has no effect. */
const GRID: f64 = 1_048_576;
/** Rows whose squared distances from the origin are within this ratio count as equally far. */
const TIE: f64 = 1 + 1e-9;

/** The inner product of row `i` with the vector at an address. */
function product(points: Points, i: i32, vector: usize): f64 {
  const row = at(changetype<usize>(points.data), i * points.dim);
  const paired = ((points.dim >> 1) as usize) << 4;
  let sums = f64x2.splat(0);
  for (let j: usize = 0; j < paired; j += 16) {
    sums = f64x2.add(sums, f64x2.mul(v128.load(row + j), v128.load(vector + j)));
  }
  return sumOfPair(sums) + (points.dim & 1 ? load<f64>(row + paired) * load<f64>(vector + paired) : 0);
}

function squaredNorm(points: Points, i: i32): f64 {
  const row = at(changetype<usize>(points.data), i * points.dim);
  return inline.always(product(points, i, row));
}

/**
 * Writes the direction of the row farthest from the origin, and returns the root mean square radius. Among equally far
 * rows it takes the one farthest along a fixed, oblique direction, so that their order does not matter.
 */
function findFarthest(points: Points, direction: Doubles): f64 {
  const oblique = createDoubles(points.dim);
  for (let j = 0; j < points.dim; j++) oblique[j] = 1 / (Math.PI + j);
  let total: f64 = 0;
  let rows: f64 = 0;
  let most: f64 = 0;
  let ahead: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) {
      const squared = inline.always(squaredNorm(points, i));
      total += squared;
      if (squared * TIE <= most) continue;
      const along = product(points, i, changetype<usize>(oblique));
      if (squared <= most * TIE && along <= ahead) continue;
      most = squared;
      ahead = along;
      for (let j = 0; j < points.dim; j++) direction[j] = points.data[i * points.dim + j] / sqrt(squared);
    }
    rows += n;
  }
  return sqrt(total / rows);
}

function mix(hash: u32, steps: f64): u32 {
  // Adding 1.5·2⁵² leaves a whole number in the low bits.
  const mixed = (hash ^ (reinterpret<u64>(floor(steps + Math.SQRT1_2) + 6755399441055744) as u32)) * 0x9e3779b1;
  return mixed ^ (mixed >> 15);
}

function hashBatch(points: Points, n: i32, direction: Doubles, steps: f64, salt: u32, hashes: Integers): void {
  for (let i = 0; i < n; i++) {
    let hash = mix(salt, sqrt(inline.always(squaredNorm(points, i))) * steps);
    hash = mix(hash, inline.always(product(points, i, changetype<usize>(direction))) * steps);
    hash = (hash ^ (hash >> 16)) * 0x85ebca6b;
    hash = (hash ^ (hash >> 13)) * 0xc2b2ae35;
    hashes[i] = hash ^ (hash >> 16);
  }
}

/**
 * Writes 32 random bits for each centred row, from the salt, the row's length and its position along the direction of
 * the farthest row. Turning or mirroring the cloud changes none of those.
 */
export function hashRows(): void {
  const salt = takeNumber("salt") as u32;
  const dim = takeInteger("dim");
  const points = takeBatch("points", dim);
  const hashes = takeIntegers("hashes");
  const direction = createDoubles(dim);
  const steps = GRID / findFarthest(points, direction);
  for (let n = nextRows(); n > 0; n = nextRows()) hashBatch(points, n, direction, steps, salt, hashes);
}
