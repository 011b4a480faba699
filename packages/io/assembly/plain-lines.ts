// Finds the plain lines that `src/table/plain-lines.ts` describes. It looks at sixteen bytes at a time, so it may read
// up to fifteen beyond the text, and ignores those.
import { createIntegers, giveIntegers, Integers, takeBytes, takeInteger } from "@principal-curves/core/assembly/host";
import { digitAt } from "./decimals";

const TAB: u8 = 9;
const LF: u8 = 10;
const CR: u8 = 13;
const SPACE: u8 = 32;
const QUOTE: u8 = 34;
const HASH: u8 = 35;
const COMMA: u8 = 44;
const SEMICOLON: u8 = 59;
const DELETE: u8 = 127;

function matches(bytes: v128, code: u8): v128 {
  return i8x16.eq(bytes, i8x16.splat(code));
}

/** Whether a text may have quotes, comments, or cells that need quotes. A decimal comma before a digit needs none. */
function hasSpecialBytes(from: usize, to: usize, separator: u8, mark: u8): bool {
  for (let at = from; at < to; at += 16) {
    const bytes = v128.load(at);
    const separators = v128.or(v128.or(matches(bytes, TAB), matches(bytes, COMMA)), matches(bytes, SEMICOLON));
    const others = v128.andnot(separators, matches(bytes, separator));
    let found = i8x16.bitmask(v128.or(others, v128.or(matches(bytes, QUOTE), matches(bytes, HASH))));
    for (; found !== 0; found &= found - 1) {
      const place = at + ctz(found);
      if (place < to && !(load<u8>(place) === mark && digitAt(place + 1) < 10)) return true;
    }
  }
  return false;
}

/** Whether a line has a visible ASCII character besides its separators. */
function isFilled(from: usize, to: usize, separator: u8): bool {
  for (let at = from; at < to; at++) {
    const code = load<u8>(at);
    if (code > SPACE && code < DELETE && code !== separator) return true;
  }
  return false;
}

/** The offsets at which the lines of a text begin and end, or none unless all have `width` cells and are filled. */
function spansOf(text: usize, length: i32, separator: u8, width: i32): Integers {
  // No line is shorter than its separators, one character and its ending.
  const spans = createIntegers(2 * (length / (width + 1)));
  let count = 0;
  for (let at = text; at < text + length; count += 2) {
    const start = at;
    let separators = 0;
    for (let ends = 0; ends === 0; ) {
      const bytes = v128.load(at);
      ends = i8x16.bitmask(v128.or(matches(bytes, LF), matches(bytes, CR)));
      separators += popcnt(i8x16.bitmask(matches(bytes, separator)) & ((ends & -ends) - 1));
      at += ctz(ends | (1 << 16));
    }
    if (separators !== width - 1 || !isFilled(start, at, separator)) return createIntegers(0);
    spans[count] = (start - text) as i32;
    spans[count + 1] = (at - text) as i32;
    at += load<u8>(at) === CR && load<u8>(at + 1) === LF ? 2 : 1;
  }
  return spans.slice<Integers>(0, count);
}

/** Gives the `spans` of the lines in `bytes`, which end in a line feed. There are none if any line is not plain. */
export function findLines(): void {
  const text = takeBytes("bytes");
  const length = takeInteger("length");
  const separator = takeInteger("separator") as u8;
  const mark = takeInteger("mark") as u8;
  const width = takeInteger("width");
  const isSpecial = hasSpecialBytes(text, text + length, separator, mark);
  giveIntegers("spans", spansOf(text, isSpecial ? 0 : length, separator, width));
}
