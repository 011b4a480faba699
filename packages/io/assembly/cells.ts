// Parses the decimal numbers in plain lines, each to the nearest double.
import {
  createDoubles,
  nextRows,
  takeBytes,
  takeDoubles,
  takeInteger,
  takeIntegers,
} from "@principal-curves/core/assembly/host";
import { digitAt, MAX_POWER, MINUS, powerOfTen, ZERO } from "./decimals";

const PLUS: u8 = 43;
const LETTER_E: u8 = 101;
/** The bit in which a capital differs from its small letter. */
const CASE_BIT: u8 = 32;
/** The most digits that 64 bits always hold. */
const MAX_DIGITS = 19;
/** A double holds any integer of this many digits. */
const SHORT: u32 = 15;
/** A 1 in each of eight bytes. */
const ONES: u64 = ((0x01010101 as u64) << 32) | 0x01010101;
const TENS = memory.data<u32>([1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000]);

/** The number that eight digits spell, one in each byte, the first in the lowest. Each step joins adjacent groups. */
function joinDigits(digits: u64): u64 {
  const twos = ((digits * ((10 << 8) + 1)) >> 8) & (((0x00ff00ff as u64) << 32) | 0x00ff00ff);
  const fours = ((twos * ((100 << 16) + 1)) >> 16) & 0x0000ffff0000ffff;
  return (fours * (((10000 as u64) << 32) + 1)) >> 32;
}

/** The leading 26 bits of a double, by Veltkamp's splitting. The product of two such parts is exact. */
function leadingPart(x: f64): f64 {
  const stretched = 134217729 * x;
  return stretched - (stretched - x);
}

/**
 * The quotient of an integer that a double cannot hold, correctly rounded, or NaN if it is too near a tie to tell. A
 * first quotient is corrected by its remainder, which Dekker's (1971) exact product gives.
 */
function longQuotient(whole: u64, divisor: f64): f64 {
  const high = whole as f64;
  const quotient = high / divisor;
  const product = quotient * divisor;
  const q = leadingPart(quotient);
  const d = leadingPart(divisor);
  const productError = q * d - product + q * (divisor - d) + (quotient - q) * d + (quotient - q) * (divisor - d);
  const correction = (high - product + ((whole - (high as u64)) as i64 as f64) - productError) / divisor;
  const margin = 1e-25 * quotient;
  const below = quotient + (correction - margin);
  return below === quotient + (correction + margin) ? below : NaN;
}

/** `whole` × 10^`power`, correctly rounded, or NaN. One operation on exact operands rounds correctly (Clinger 1990). */
function scaled(whole: u64, power: i32): f64 {
  if (abs(power) > MAX_POWER) return NaN;
  if (whole >> 53 !== 0) return power > 0 ? NaN : longQuotient(whole, powerOfTen(-power));
  return power > 0 ? (whole as i64 as f64) * powerOfTen(power) : (whole as i64 as f64) / powerOfTen(-power);
}

/** How many zeros precede the first other digit of a number. */
function leadingZeros(start: usize, mark: u8): i32 {
  let count = 0;
  for (let at = start; load<u8>(at) === ZERO || load<u8>(at) === mark; at++) count += (load<u8>(at) === ZERO) as i32;
  return count;
}

/** Where the cell at `start` ends, in a line that ends at `end`. */
function cellEnd(start: usize, end: usize, separators: v128): usize {
  let at = start;
  for (let found = 0; found === 0 && at < end; at += ctz(found | (1 << 16)))
    found = i8x16.bitmask(i8x16.eq(v128.load(at), separators));
  return min(at, end);
}

/** The number without a sign between two addresses, or NaN. */
function parseCell(first: usize, end: usize, mark: u8): f64 {
  let at = first;
  let whole: u64 = 0;
  for (; digitAt(at) < 10; at++) whole = 10 * whole + digitAt(at);
  let digits = (at - first) as i32;
  let power = 0;
  if (load<u8>(at) === mark) {
    const point = ++at;
    for (let count = 8; count === 8; at += count) {
      const next = load<u64>(at) ^ (ONES * ZERO);
      // A byte is now a digit's value if neither it nor its sum with 6 has a high bit.
      count = (ctz((next | (next + ONES * 6)) & (ONES * 0xf0)) >> 3) as i32;
      if (count > 0)
        whole = (load<u32>(4 * count, TENS) as u64) * whole + inline.always(joinDigits(next << (64 - 8 * count)));
    }
    power = (point - at) as i32;
    digits -= power;
  }
  if (at === end && ((digits - 1) as u32) < SHORT) return (whole as i64 as f64) / powerOfTen(-power);
  if ((load<u8>(at) | CASE_BIT) === LETTER_E) {
    const code = load<u8>(at + 1);
    const from = at + (code === MINUS || code === PLUS ? 2 : 1);
    let exponent = 0;
    for (let next = from; next < from + 3 && digitAt(next) < 10; at = ++next) exponent = 10 * exponent + digitAt(next);
    power += code === MINUS ? -exponent : exponent;
  }
  const isHeld = digits <= MAX_DIGITS || digits - inline.always(leadingZeros(first, mark)) <= MAX_DIGITS;
  return at === end && digits > 0 && isHeld ? inline.always(scaled(whole, power)) : NaN;
}

/** Fills `numbers` with the given `columns` of each line, and with NaN where a cell is not an ordinary decimal. */
export function parseCells(): void {
  const text = takeBytes("bytes");
  const columns = takeIntegers("columns");
  const separators = i8x16.splat(takeInteger("separator") as u8);
  const mark = takeInteger("mark") as u8;
  const spans = takeIntegers("spans");
  const numbers = takeDoubles("numbers");
  let width = 0;
  for (let j = 0; j < columns.length; j++) width = max(width, columns[j] + 1);
  const cells = createDoubles(width);
  for (let count = nextRows(); count > 0; count = nextRows()) {
    for (let i = 0, k = 0; i < count; i++) {
      const end = text + spans[2 * i + 1];
      for (let j = 0, from = text + spans[2 * i]; j < width; j++) {
        const to = inline.always(cellEnd(from, end, separators));
        const negative = load<u8>(from) === MINUS;
        const size = inline.always(parseCell(from + (negative as usize), to, mark));
        // The sign is set without a branch, since it cannot be predicted.
        cells[j] = reinterpret<f64>(reinterpret<u64>(size) | ((negative as u64) << 63));
        from = to + 1;
      }
      for (let j = 0; j < columns.length; j++) numbers[k++] = cells[columns[j]];
    }
  }
}
