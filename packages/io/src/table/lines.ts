// Formats numbers directly into bytes, which is most of the work of writing a long table.
import { POWERS_OF_TEN } from "./numbers.js";
import type { PlainLines } from "./plain-lines.js";
import type { TextFormat } from "./table.js";

/** A batch of output lines, as plain data, whose numbers have not yet been formatted. */
export interface Lines {
  format: TextFormat;
  /** The text that precedes the numbers on each line, in UTF-8. */
  leads: Pick<PlainLines, "bytes" | "spans">;
  /** The numbers, line by line, and the range of each column, which sets the precision; 0 means full precision. */
  values: Float64Array;
  ranges: Float64Array;
}

/** Significant digits written: far more than any sample determines, and enough to keep a million rows in order. */
const DIGITS = 10;
/** Bytes reserved per number, including its separator and any scratch bytes written while formatting it. */
const BYTES_PER_NUMBER = 32;
const MAX_DECIMALS = 14;
/** Half a unit in the last decimal place, indexed by the number of decimals. */
const HALVES = /* @__PURE__ */ Float64Array.from(POWERS_OF_TEN, (power) => 0.5 / power);
const [MINUS, ZERO] = [45, 48];

/** Lookup table of the four ASCII digits of each number below 10,000, packed in a 32-bit word. */
let digitTable: Uint32Array | undefined;
function createDigitTable(): Uint32Array {
  const digits = new Uint8Array(40_000);
  for (let k = 0; k < digits.length; k++) digits[k] = ZERO + (Math.floor((k >> 2) / POWERS_OF_TEN[3 - (k & 3)]) % 10);
  return new Uint32Array(digits.buffer);
}

const encoder = /* @__PURE__ */ new TextEncoder();

/** Encodes the leading text of each line as UTF-8, with its start and end byte offsets. */
export function leadsOf(texts: readonly string[]): Lines["leads"] {
  const joined = texts.join("");
  const bytes = encoder.encode(joined);
  const spans = new Int32Array(2 * texts.length);
  for (let k = 0, at = 0; k < texts.length; k++) {
    spans[2 * k] = at;
    at += bytes.length === joined.length ? texts[k].length : encoder.encode(texts[k]).length;
    spans[2 * k + 1] = at;
  }
  return { bytes, spans };
}

/** Decimals needed for `DIGITS` significant digits at this magnitude. The result may exceed `MAX_DECIMALS`. */
function decimalsFor(size: number): number {
  // Most magnitudes are near 1, where summing comparisons is faster than a loop with an unpredictable branch.
  let decimals = DIGITS - 1 + +(size < 1) + +(size < 0.1) + +(size < 0.01) - +(size >= 10) - +(size >= 100);
  if (size < 0.001) for (let scaled = 1000 * size; scaled < 1 && decimals <= MAX_DECIMALS; scaled *= 10) decimals++;
  if (size >= 1000) while (decimals > 0 && size >= POWERS_OF_TEN[DIGITS - decimals]) decimals--;
  return decimals;
}

/** Formats a number at full precision. A non-finite one is left empty, or is `NA` in space-separated text. */
export function formatNumber(value: number, { separator, decimal }: TextFormat): string {
  if (!Number.isFinite(value)) return separator === " " ? "NA" : "";
  const text = String(value);
  if (decimal === "." || !text.includes(".")) return text;
  return decimal === separator ? `"${text.replace(".", decimal)}"` : text.replace(".", decimal);
}

/** Rounds to `DIGITS` significant digits, or more if the value is large relative to its column's range. */
function rounded(value: number, range: number): number {
  const digits = DIGITS + Math.max(0, Math.ceil(Math.log10(Math.abs(value) / range)) || 0);
  return range > 0 && digits < 16 ? Number(value.toPrecision(digits)) : value;
}

/**
 * Writes the lines at the start of `out`, whose tail holds the bytes of `leads`. Returns the number of bytes written.
 */
function fill(out: Uint8Array, { format, leads, values, ranges }: Lines, words: Uint32Array): number {
  const [separator, mark] = [format.separator.charCodeAt(0), format.decimal.charCodeAt(0)];
  const { newline } = format;
  const { spans } = leads;
  const leadsOffset = out.length - leads.bytes.length;
  const view = new DataView(out.buffer);
  const halves = HALVES;
  let at = 0;
  for (let i = 0, k = 0; i < spans.length; i += 2) {
    out.copyWithin(at, leadsOffset + spans[i], leadsOffset + spans[i + 1]);
    at += spans[i + 1] - spans[i];
    for (let j = 0; j < ranges.length; j++) {
      out[at++] = separator;
      const value = values[k++];
      const size = Math.abs(value);
      const decimals = size === (size | 0) ? 0 : decimalsFor(Math.min(size, ranges[j]));
      if (decimals > MAX_DECIMALS || !(size < 1e9 && size < 2e14 * halves[decimals]) || separator === mark) {
        // It is missing, huge or tiny, needs every digit, or has a decimal mark that must be quoted.
        const text = formatNumber(rounded(value, ranges[j]), format);
        for (let c = 0; c < text.length; c++) out[at++] = text.charCodeAt(c);
        continue;
      }
      out[at] = MINUS;
      at += +(value < 0);
      // Adding half a unit in the last place turns truncation into rounding.
      const raised = size + halves[decimals];
      let whole = raised | 0;
      const scaledFraction = (raised - whole) * 1e8;
      let length = 1;
      for (let limit = 10; whole >= limit; limit *= 10) length++;
      for (let c = at + length - 1; c > at; c--, whole = (whole / 10) | 0) out[c] = ZERO + (whole % 10);
      out[at] = ZERO + whole;
      at += length;
      const first = scaledFraction | 0;
      const second = ((scaledFraction - first) * 1e8) | 0;
      out[at] = mark;
      view.setUint32(at + 1, words[(first / 10_000) | 0], true);
      view.setUint32(at + 5, words[first % 10_000], true);
      view.setUint32(at + 9, words[(second / 10_000) | 0], true);
      view.setUint32(at + 13, words[second % 10_000], true);
      for (at += decimals; out[at] === ZERO; ) at--;
      at += +(out[at] !== mark);
    }
    for (let c = 0; c < newline.length; c++) out[at++] = newline.charCodeAt(c);
  }
  return at;
}

/** The lines in UTF-8. */
export function encodeLines(lines: Lines): Uint8Array {
  digitTable ??= createDigitTable();
  const { bytes, spans } = lines.leads;
  // The buffer is large enough that the output never overwrites leading text that has yet to be copied.
  const out = new Uint8Array(bytes.length + spans.length + BYTES_PER_NUMBER * lines.values.length);
  out.set(bytes, out.length - bytes.length);
  return out.subarray(0, fill(out, lines, digitTable));
}

/** The text of the lines. */
export function spellLines(lines: Lines): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(encodeLines(lines));
}
