// Fast path for plain lines (see `PlainLines`), the bulk of a long table: parsed from bytes in one pass, and copied to
// the output as bytes.
import { type NumberStyle, POWERS_OF_TEN, readNumber } from "./numbers.js";

/** The parts of a table's layout needed to scan its lines. */
export interface Grammar extends NumberStyle {
  separator: string;
  names: readonly string[];
}

/** Whole lines in UTF-8. Each has a cell for every column, and none is empty, a comment, or in need of quotes. */
export interface PlainLines {
  bytes: Uint8Array;
  /** The start and end byte offsets of each line, excluding the line ending. */
  spans: Int32Array;
  /** Number of characters of the source text that the lines cover. */
  length: number;
}

const [TAB, LF, CR, SPACE, QUOTE, HASH, COMMA, MINUS, ZERO, SEMICOLON, LETTER_E, DELETE] = Array.from(
  '\t\n\r "#,-0;e\x7f',
  (character) => character.charCodeAt(0),
);

/** Flags the bytes that rule out the fast path, unless they are the separator or part of a number. */
const SPECIAL = new Uint8Array(256).map((_, code) => Number([TAB, QUOTE, HASH, COMMA, SEMICOLON].includes(code)));

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/** The most recent scan. Its arrays are reused, since allocating new ones would cost as much as the scan. */
const lastScan: { lines?: PlainLines; spans: Int32Array; numbers: Float64Array } = {
  spans: new Int32Array(0),
  numbers: new Float64Array(0),
};

function grow<T extends Float64Array | Int32Array>(values: T, needed: number, Kind: new (length: number) => T): T {
  const larger = new Kind(2 * needed);
  larger.set(values);
  return larger;
}

/** Scans the complete lines of a text. Returns undefined if there are none, or if any is not plain. */
export function scanLines(whole: string, grammar: Grammar): PlainLines | undefined {
  const text = whole.slice(0, whole.lastIndexOf("\n") + 1);
  if (text === "" || grammar.ambiguous || grammar.separator === " ") return undefined;
  const bytes = encoder.encode(text);
  const isAscii = bytes.length === text.length;
  const [separator, mark] = [grammar.separator.charCodeAt(0), grammar.decimal.charCodeAt(0)];
  if (separator === mark) return undefined;
  const width = grammar.names.length;
  let { spans, numbers } = lastScan;
  lastScan.lines = undefined;
  let count = 0;
  for (let at = 0; at < bytes.length; count++) {
    if (2 * (count + 1) > spans.length) spans = lastScan.spans = grow(spans, 2 * (count + 1), Int32Array);
    if (width * (count + 1) > numbers.length)
      numbers = lastScan.numbers = grow(numbers, width * (count + 1), Float64Array);
    spans[2 * count] = at;
    let filled = false;
    let code = 0;
    for (let j = 0; j < width; j++) {
      const from = at;
      const negative = +(bytes[at] === MINUS);
      at += negative;
      let value = 0;
      for (code = bytes[at]; (code - ZERO) >>> 0 < 10; code = bytes[++at]) value = value * 10 + (code - ZERO);
      let digits = at - from - negative;
      let decimals = 0;
      if (code === mark) {
        const point = ++at;
        for (code = bytes[at]; (code - ZERO) >>> 0 < 10; code = bytes[++at]) value = value * 10 + (code - ZERO);
        decimals = at - point;
        digits += decimals;
      }
      const atCellEnd = code === separator || code === LF || code === CR;
      if (atCellEnd && digits > 0 && digits < POWERS_OF_TEN.length) {
        // Both operands are exact, so the quotient is correctly rounded.
        numbers[count * width + j] = (value * (1 - 2 * negative)) / POWERS_OF_TEN[decimals];
        filled = true;
      } else {
        const mayBeNumber = isAscii && digits > 0 && (atCellEnd || (code | SPACE) === LETTER_E);
        for (
          at = mayBeNumber ? at : from, code = bytes[at];
          code !== separator && code !== LF && code !== CR;
          code = bytes[++at]
        ) {
          if (SPECIAL[code]) return undefined;
          filled ||= code > SPACE && code < DELETE;
        }
        filled ||= mayBeNumber;
        numbers[count * width + j] =
          (mayBeNumber ? readNumber(text.slice(from, at), grammar) : undefined) ?? Number.NaN;
      }
      if ((code === separator) !== j < width - 1) return undefined;
      at++;
    }
    if (!filled) return undefined;
    spans[2 * count + 1] = at - 1;
    if (code === CR && bytes[at] === LF) at++;
  }
  lastScan.lines = { bytes, spans: spans.slice(0, 2 * count), length: text.length };
  return lastScan.lines;
}

/** The text of line `k`. */
export function lineOf({ bytes, spans }: PlainLines, k: number): string {
  return decoder.decode(bytes.subarray(spans[2 * k], spans[2 * k + 1]));
}

/** The number in each cell, line by line, or NaN where the full parser is needed. The next scan overwrites them. */
export function numbersOf(lines: PlainLines, grammar: Grammar): Float64Array {
  if (lastScan.lines !== lines) scanLines(decoder.decode(lines.bytes), grammar);
  lastScan.lines = lines;
  return lastScan.numbers;
}
