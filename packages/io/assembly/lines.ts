// Writes lines of text followed by numbers, as `src/table/lines.ts` describes.
import {
  createDoubles,
  Doubles,
  giveBytes,
  giveIntegers,
  takeBytes,
  takeDoubles,
  takeInteger,
  takeIntegers,
} from "@principal-curves/core/assembly/host";
import { lesser } from "@principal-curves/core/assembly/numbers";

export { begin, reserve } from "@principal-curves/core/assembly/host";

const MAX_DECIMALS = 14;
/** Bytes reserved per number, including its separator and any scratch bytes written while formatting it. */
const BYTES_PER_NUMBER = 32;
const MINUS: u8 = 45;
const ZERO: u8 = 48;
/** The character 0 in each of eight bytes. */
const ZEROS: u64 = ((0x30303030 as u64) << 32) | 0x30303030;

/** Decimals needed for this many significant digits at a magnitude. The result may exceed `MAX_DECIMALS`. */
function decimalsFor(size: f64, digits: i32): i32 {
  // Most magnitudes are near 1, where summing comparisons is faster than a loop with an unpredictable branch.
  let decimals = digits - 1 + ((size < 1) as i32) + ((size < 0.1) as i32) + ((size < 0.01) as i32);
  decimals -= ((size >= 10) as i32) + ((size >= 100) as i32);
  if (size < 0.001) for (let scaled = 1000 * size; scaled < 1 && decimals <= MAX_DECIMALS; scaled *= 10) decimals++;
  for (let limit: f64 = 1000; size >= limit && decimals > 0; limit *= 10) decimals--;
  return decimals;
}

/** The eight digits of a number below 10⁸, one in each byte, the first in the lowest. Each step halves every group. */
function digitsOf(whole: u32): u64 {
  const high = whole / 10000;
  const fours = (high as u64) | (((whole - 10000 * high) as u64) << 32);
  const hundreds = ((fours * 10486) >> 20) & 0x0000007f0000007f;
  const twos = hundreds | ((fours - 100 * hundreds) << 16);
  const tens = ((twos * 103) >> 10) & 0x000f000f000f000f;
  return tens | ((twos - 10 * tens) << 8);
}

/** How many of the first `count` of eight digits there are, up to the last that is not 0. */
function significantOf(digits: u64, count: i32): i32 {
  return max(0, count - ((clz(digits << (64 - 8 * count)) >> 3) as i32));
}

/** Writes a number below 10⁸ to which half a unit in its last decimal has been added, and returns the next address. */
function writeNumber(start: usize, raised: f64, decimals: i32, mark: i32): usize {
  const whole = raised as i32;
  let at = start + 1;
  if (whole < 10) store<u8>(start, ZERO + whole);
  else {
    const digits = inline.always(digitsOf(whole));
    const leadingZeros = ctz(digits) >> 3;
    store<u64>(start, (digits | ZEROS) >> (8 * leadingZeros));
    at = start + 8 - (leadingZeros as usize);
  }
  const fraction = (raised - whole) * 1e8;
  const first = fraction as i32;
  const second = ((fraction - first) * 1e8) as i32;
  const early = inline.always(digitsOf(first));
  const late = inline.always(digitsOf(second));
  store<u8>(at, mark);
  store<u64>(at + 1, early | ZEROS);
  store<u64>(at + 9, late | ZEROS);
  // The decimals end at the last that is not 0, and the mark goes if there is none.
  let count = decimals > 8 ? inline.always(significantOf(late, decimals - 8)) : 0;
  count = count > 0 ? count + 8 : decimals > 0 ? inline.always(significantOf(early, min(8, decimals))) : 0;
  return at + count + ((count > 0) as usize);
}

/** Copies sixteen bytes at a time, so up to fifteen too many. `memory.copy` calls the engine, which takes longer. */
function copyLine(to: usize, from: usize, length: i32): void {
  for (let k = 0; k < length; k += 16) v128.store(to + k, v128.load(from + k));
}

/** Half a unit in the last place, for each number of decimals. */
function createHalves(): Doubles {
  const halves = createDoubles(MAX_DECIMALS + 1);
  let power: f64 = 1;
  for (let k = 0; k < halves.length; k++, power *= 10) halves[k] = 0.5 / power;
  return halves;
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
  const halves = createHalves();
  const omitted: i32[] = [];
  const leadBytes = spans.length > 0 ? spans[spans.length - 1] - spans[0] : 0;
  const text = heap.alloc(leadBytes + spans.length * newline.length + BYTES_PER_NUMBER * values.length + 16);
  let at = text;
  for (let i = 0, k = 0; i < spans.length; i += 2) {
    copyLine(at, leads + spans[i], spans[i + 1] - spans[i]);
    at += spans[i + 1] - spans[i];
    for (let j = 0; j < ranges.length; j++, k++) {
      store<u8>(at++, separator);
      const size = abs(values[k]);
      const scale = lesser(size, ranges[j]);
      const decimals = size === floor(size) ? 0 : inline.always(decimalsFor(scale, digits));
      // It may be missing, huge or tiny, need every digit, or have a decimal mark that must be quoted.
      if (decimals > MAX_DECIMALS || !(size < 1e8 - 1 && size < 2e14 * halves[decimals]) || separator === mark) {
        omitted.push((at - text) as i32);
        omitted.push(k);
        continue;
      }
      store<u8>(at, MINUS);
      at += (values[k] < 0) as usize;
      // Adding half a unit in the last place turns truncation into rounding.
      const raised = size + halves[decimals];
      at = inline.always(writeNumber(at, raised, decimals, mark));
    }
    for (let c = 0; c < newline.length; c++) store<u8>(at++, newline[c]);
  }
  giveBytes("text", text, (at - text) as i32);
  giveIntegers("omitted", StaticArray.fromArray<i32>(omitted));
}
