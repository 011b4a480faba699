// Most of a long table is lines that need no checks. Those are read from bytes in one pass, and written back as bytes.
import { type NumberStyle, POWERS_OF_TEN, readNumber } from "./numbers.js";

/** What must be known of a table to scan its lines. */
export interface Grammar extends NumberStyle {
  separator: string;
  names: readonly string[];
}

/** Whole lines in UTF-8. Each has a cell for every column, and none is empty, a comment, or in need of quotes. */
export interface PlainLines {
  bytes: Uint8Array;
  /** Where each line begins and ends, without its line end. */
  spans: Int32Array;
  /** The characters of the text that they take up. */
  length: number;
}

const [TAB, LF, CR, SPACE, QUOTE, HASH, COMMA, MINUS, ZERO, SEMICOLON, LETTER_E, DELETE] = Array.from(
  '\t\n\r "#,-0;e\x7f',
  (character) => character.charCodeAt(0),
);

/** The bytes that make a line other than plain, unless they are its separator or in a number. */
const SPECIAL = new Uint8Array(256).map((_, code) => Number([TAB, QUOTE, HASH, COMMA, SEMICOLON].includes(code)));

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/** The numbers of the lines that were scanned last. One array serves all, since a new one would cost as much as the scan. */
const last: { lines?: PlainLines; spans: Int32Array; numbers: Float64Array } = {
  spans: new Int32Array(0),
  numbers: new Float64Array(0),
};

function withRoom<T extends Float64Array | Int32Array>(values: T, needed: number, Kind: new (length: number) => T): T {
  const larger = new Kind(2 * needed);
  larger.set(values);
  return larger;
}

/** The whole lines at the start of a text, if there are any and all are plain. */
export function scanLines(whole: string, grammar: Grammar): PlainLines | undefined {
  const text = whole.slice(0, whole.lastIndexOf("\n") + 1);
  if (text === "" || grammar.ambiguous || grammar.separator === " ") return undefined;
  const bytes = encoder.encode(text);
  const isAscii = bytes.length === text.length;
  const [separator, mark] = [grammar.separator.charCodeAt(0), grammar.decimal.charCodeAt(0)];
  if (separator === mark) return undefined;
  const width = grammar.names.length;
  let { spans, numbers } = last;
  last.lines = undefined;
  let count = 0;
  for (let at = 0; at < bytes.length; count++) {
    if (2 * (count + 1) > spans.length) spans = last.spans = withRoom(spans, 2 * (count + 1), Int32Array);
    if (width * (count + 1) > numbers.length)
      numbers = last.numbers = withRoom(numbers, width * (count + 1), Float64Array);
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
      const isWhole = code === separator || code === LF || code === CR;
      if (isWhole && digits > 0 && digits < POWERS_OF_TEN.length) {
        // Both are exact, so the quotient rounds right.
        numbers[count * width + j] = (value * (1 - 2 * negative)) / POWERS_OF_TEN[decimals];
        filled = true;
      } else {
        const mayBeNumber = isAscii && digits > 0 && (isWhole || (code | SPACE) === LETTER_E);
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
  last.lines = { bytes, spans: spans.slice(0, 2 * count), length: text.length };
  return last.lines;
}

/** The text of line `k`. */
export function lineOf({ bytes, spans }: PlainLines, k: number): string {
  return decoder.decode(bytes.subarray(spans[2 * k], spans[2 * k + 1]));
}

/** The number in each cell, line by line, or NaN where it takes more than a glance to tell. The next scan overwrites them. */
export function numbersOf(lines: PlainLines, grammar: Grammar): Float64Array {
  if (last.lines !== lines) scanLines(decoder.decode(lines.bytes), grammar);
  last.lines = lines;
  return last.numbers;
}
