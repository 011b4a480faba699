// Spells the numbers of a long table straight into bytes, which is most of the work of writing it.
import { POWERS_OF_TEN } from "./numbers.js";
import type { PlainLines } from "./plain-lines.js";
import type { TextFormat } from "./table.js";

/** Some lines of a table, as plain data, whose numbers are yet to be spelled. */
export interface Lines {
  format: TextFormat;
  /** How each line begins. */
  leads: Pick<PlainLines, "bytes" | "spans">;
  /** The numbers that follow, line by line, and the range of each column of them; 0 asks for every digit. */
  values: Float64Array;
  ranges: Float64Array;
}

/** A result has this many digits, which is far more than any sample can fix, and keeps a million rows in order. */
const DIGITS = 10;
/** The most bytes that a number takes with its separator, and that spelling it may touch. */
const ROOM = 32;
const MOST_DECIMALS = 14;
/** Half of the last place, for each number of decimals. */
const HALVES = /* @__PURE__ */ Float64Array.from(POWERS_OF_TEN, (power) => 0.5 / power);
const [MINUS, ZERO] = [45, 48];

/** The four digits of each number below 10,000, as one word. */
let quartets: Uint32Array | undefined;
function createQuartets(): Uint32Array {
  const digits = new Uint8Array(40_000);
  for (let k = 0; k < digits.length; k++) digits[k] = ZERO + (Math.floor((k >> 2) / POWERS_OF_TEN[3 - (k & 3)]) % 10);
  return new Uint32Array(digits.buffer);
}

const encoder = /* @__PURE__ */ new TextEncoder();

/** The beginnings of lines as bytes. */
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

/** The decimals that give a number of this size its digits, or more than can be written. */
function decimalsFor(size: number): number {
  // Most sizes are near 1, where counting beats a loop whose end cannot be predicted.
  let decimals = DIGITS - 1 + +(size < 1) + +(size < 0.1) + +(size < 0.01) - +(size >= 10) - +(size >= 100);
  if (size < 0.001) for (let scaled = 1000 * size; scaled < 1 && decimals <= MOST_DECIMALS; scaled *= 10) decimals++;
  if (size >= 1000) while (decimals > 0 && size >= POWERS_OF_TEN[DIGITS - decimals]) decimals--;
  return decimals;
}

/** A number as a cell, with every digit. NaN is left empty. */
export function spellNumber(value: number, { separator, decimal }: TextFormat): string {
  if (!Number.isFinite(value)) return separator === " " ? "NA" : "";
  const text = String(value);
  if (decimal === "." || !text.includes(".")) return text;
  return decimal === separator ? `"${text.replace(".", decimal)}"` : text.replace(".", decimal);
}

/** A number rounded to the digits that its range calls for. */
function rounded(value: number, range: number): number {
  const digits = DIGITS + Math.max(0, Math.ceil(Math.log10(Math.abs(value) / range)) || 0);
  return range > 0 && digits < 16 ? Number(value.toPrecision(digits)) : value;
}

/** Writes the lines into `out`, whose end holds the bytes of their leads, and returns where they end. */
function fill(out: Uint8Array, { format, leads, values, ranges }: Lines, words: Uint32Array): number {
  const [separator, mark] = [format.separator.charCodeAt(0), format.decimal.charCodeAt(0)];
  const { newline } = format;
  const { spans } = leads;
  const held = out.length - leads.bytes.length;
  const view = new DataView(out.buffer);
  const halves = HALVES;
  let at = 0;
  for (let i = 0, k = 0; i < spans.length; i += 2) {
    out.copyWithin(at, held + spans[i], held + spans[i + 1]);
    at += spans[i + 1] - spans[i];
    for (let j = 0; j < ranges.length; j++) {
      out[at++] = separator;
      const value = values[k++];
      const size = Math.abs(value);
      const decimals = size === (size | 0) ? 0 : decimalsFor(Math.min(size, ranges[j]));
      if (decimals > MOST_DECIMALS || !(size < 1e9 && size < 2e14 * halves[decimals]) || separator === mark) {
        // It is missing, huge or tiny, needs every digit, or has a decimal mark that must be quoted.
        const text = spellNumber(rounded(value, ranges[j]), format);
        for (let c = 0; c < text.length; c++) out[at++] = text.charCodeAt(c);
        continue;
      }
      out[at] = MINUS;
      at += +(value < 0);
      // With half of the last place added, cutting the digits off rounds them.
      const raised = size + halves[decimals];
      let whole = raised | 0;
      const eight = (raised - whole) * 1e8;
      let length = 1;
      for (let limit = 10; whole >= limit; limit *= 10) length++;
      for (let c = at + length - 1; c > at; c--, whole = (whole / 10) | 0) out[c] = ZERO + (whole % 10);
      out[at] = ZERO + whole;
      at += length;
      const first = eight | 0;
      const second = ((eight - first) * 1e8) | 0;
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
  quartets ??= createQuartets();
  const { bytes, spans } = lines.leads;
  // No line reaches the lead of the next, however long its numbers are.
  const out = new Uint8Array(bytes.length + spans.length + ROOM * lines.values.length);
  out.set(bytes, out.length - bytes.length);
  return out.subarray(0, fill(out, lines, quartets));
}

/** The text of the lines. */
export function spellLines(lines: Lines): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(encodeLines(lines));
}
