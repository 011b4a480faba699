// Writes lines of text followed by numbers, as `src/table/lines.ts` describes.
import {
  giveBytes,
  giveIntegers,
  takeBytes,
  takeDoubles,
  takeInteger,
  takeIntegers,
} from "@principal-curves/core/assembly/host";
import { lesser } from "@principal-curves/core/assembly/numbers";
import { MINUS, powerOfTen, ZERO } from "./decimals";

const MAX_DECIMALS = 14;
const MAX_SIZE: f64 = 1e8;
/** Bytes reserved per number, including its separator and any scratch bytes written while formatting it. */
const BYTES_PER_NUMBER = 32;
/** Adding 2⁵² to a smaller number rounds it to an integer, which is then the low 52 bits of the sum. */
const ROUNDER: f64 = 4503599627370496;
/** The sixteen bytes from the kth on are the shuffle that drops the first k bytes of a vector. */
const SHIFTS = memory.data<u8>([
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
]);

/** ⌊log₁₀ size⌋, or about ±19 if it is beyond that. The binary exponent times log₁₀ 2 ≈ 1233 / 4096 is at most 1 less. */
function magnitudeOf(size: f64): i32 {
  const exponent = ((reinterpret<u64>(size) >> 52) as i32) - 1023;
  const least = (max(-64, min(64, exponent)) * 1233) >> 12;
  return least + ((reinterpret<i64>(size) >= reinterpret<i64>(powerOfTen(least + 1))) as i32);
}

/** The first four and the last four digits of a number below 10⁸, as the low and the high 32 bits. */
function foursOf(whole: u64): u64 {
  const high = (whole * 109951163) >> 40;
  return high | ((whole - 10000 * high) << 32);
}

/** The sixteen digits of a number, one in each byte. Each step halves every group, and divides by multiplying. */
function digitsOf(whole: u64): v128 {
  const high = whole / 100000000;
  const fours = i64x2.replace_lane(i64x2.splat(foursOf(high)), 1, foursOf(whole - 100000000 * high));
  const hundreds = i32x4.shr_u(i32x4.dot_i16x8_s(fours, i32x4.splat(5243)), 19);
  const twos = i32x4.sub(i32x4.shl(fours, 16), i32x4.mul(hundreds, i32x4.splat((100 << 16) - 1)));
  const tens = i16x8.shr_u(i16x8.mul(twos, i16x8.splat(103)), 10);
  return i16x8.sub(i16x8.shl(twos, 8), i16x8.mul(tens, i16x8.splat((10 << 8) - 1)));
}

/** Writes `whole` / 10^`decimals` without leading or trailing zeros, and returns the next address. */
function writeNumber(start: usize, whole: u64, decimals: i32, mark: i32): usize {
  const digits = inline.always(digitsOf(whole));
  const point = 16 - decimals;
  // One bit for each digit that must be written: those that are not 0, and the units.
  const needed = i8x16.bitmask(i8x16.gt_s(digits, i8x16.splat(0))) | (1 << (point - 1));
  const characters = v128.or(digits, i8x16.splat(ZERO));
  const first = ctz(needed);
  const at = start + point - first;
  v128.store(start, i8x16.swizzle(characters, v128.load(first, SHIFTS)));
  store<u8>(at, mark);
  v128.store(at, i8x16.swizzle(characters, v128.load(point, SHIFTS)), 1);
  const count = 32 - clz(needed) - point;
  return at + count + ((count > 0) as usize);
}

/** Copies sixteen bytes at a time, so up to fifteen too many. `memory.copy` calls the engine, which takes longer. */
function copyLine(to: usize, from: usize, length: i32): void {
  for (let k = 0; k < length; k += 16) v128.store(to + k, v128.load(from + k));
}

/** Gives the `text`, and for each number that it leaves out, its offset there and its index in `values`. */
export function spell(): void {
  const leads = takeBytes("leads");
  const spans = takeIntegers("spans");
  const values = takeDoubles("values");
  const ranges = takeDoubles("ranges");
  const digits = takeInteger("digits");
  const separator = takeInteger("separator");
  const mark = takeInteger("mark");
  const newline = takeIntegers("newline");
  const omitted: i32[] = [];
  // A decimal mark that is also the separator must be quoted, so then only integers are written here.
  const limit = separator === mark ? 0 : MAX_SIZE;
  const width = ranges.length;
  const leadBytes = spans.length > 0 ? spans[spans.length - 1] - spans[0] : 0;
  const text = heap.alloc(leadBytes + spans.length * newline.length + BYTES_PER_NUMBER * values.length + 16);
  let at = text;
  for (let i = 0, k = 0; i < spans.length; i += 2) {
    copyLine(at, leads + spans[i], spans[i + 1] - spans[i]);
    at += spans[i + 1] - spans[i];
    for (let j = 0; j < width; j++, k++) {
      store<u8>(at++, separator);
      const size = abs(values[k]);
      let decimals = digits - 1 - inline.always(magnitudeOf(lesser(size, ranges[j])));
      // It may be missing, huge or tiny, or need every digit.
      if ((decimals as u32) > (MAX_DECIMALS as u32) || !(size < limit && size * powerOfTen(decimals) < 1e14)) {
        if (!(size < MAX_SIZE && size === floor(size))) {
          omitted.push((at - text) as i32);
          omitted.push(k);
          continue;
        }
        decimals = 0;
      }
      store<u8>(at, MINUS);
      at += (values[k] < 0) as usize;
      const whole = reinterpret<u64>(size * powerOfTen(decimals) + ROUNDER) - reinterpret<u64>(ROUNDER);
      at = inline.always(writeNumber(at, whole, decimals, mark));
    }
    for (let c = 0; c < newline.length; c++) store<u8>(at++, newline[c]);
  }
  giveBytes("text", text, (at - text) as i32);
  giveIntegers("omitted", StaticArray.fromArray<i32>(omitted));
}
