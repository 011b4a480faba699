import { Integers, nextRows, takeInteger, takeIntegers, takeNumber } from "./host";
import { at } from "./memory";
import { sumOfPair } from "./numbers";
import { Points, takeBatch } from "./points";

/** Rows are rounded to this many steps per root mean square radius before hashing, so rounding error has no effect. */
const GRID: f64 = 1_048_576;

function radiusOf(points: Points): f64 {
  let squares = f64x2.splat(0);
  let odd: f64 = 0;
  let rows: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    const count = n * points.dim;
    for (let k = 0; k + 1 < count; k += 2) {
      const pair = v128.load(at(changetype<usize>(points.data), k));
      squares = f64x2.add(squares, f64x2.mul(pair, pair));
    }
    if (count & 1) odd += points.data[count - 1] * points.data[count - 1];
    rows += n;
  }
  return sqrt((sumOfPair(squares) + odd) / rows);
}

function hashBatch(points: Points, n: i32, steps: f64, salt: u32, hashes: Integers): void {
  const data = points.data;
  const dim = points.dim;
  for (let i = 0; i < n; i++) {
    let hash = salt;
    for (let at = i * dim; at < (i + 1) * dim; at++) {
      // Adding 1.5·2⁵² leaves a whole number in the low bits.
      const cell = reinterpret<u64>(floor(data[at] * steps + Math.SQRT1_2) + 6755399441055744) as u32;
      hash = (hash ^ cell) * 0x9e3779b1;
      hash ^= hash >> 15;
    }
    hash = (hash ^ (hash >> 16)) * 0x85ebca6b;
    hash = (hash ^ (hash >> 13)) * 0xc2b2ae35;
    hashes[i] = hash ^ (hash >> 16);
  }
}

/** Writes 32 random bits for each centred row, which depend on its coordinates and the salt alone. */
export function hashRows(): void {
  const salt = takeNumber("salt") as u32;
  const dim = takeInteger("dim");
  const points = takeBatch("points", dim);
  const hashes = takeIntegers("hashes");
  const steps = GRID / radiusOf(points);
  for (let n = nextRows(); n > 0; n = nextRows()) hashBatch(points, n, steps, salt, hashes);
}
