// Formats numbers directly into bytes, which is most of the work of writing a long table.
import type { PlainLines } from "./plain-lines.js";
import type { TextFormat } from "./table.js";
import { wasm } from "./wasm.js";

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
/** The most characters that a number takes, with its quotes. */
const MAX_NUMBER_LENGTH = 28;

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

/** The lines in UTF-8. WebAssembly writes the ordinary numbers, and the rest are put in here. */
export function encodeLines({ format, leads: { bytes, spans }, values, ranges }: Lines): Uint8Array {
  const [separator, mark] = [format.separator.charCodeAt(0), format.decimal.charCodeAt(0)];
  const newline = Int32Array.from(format.newline, (character) => character.charCodeAt(0));
  const { text, omitted } = wasm("spell", {
    leads: bytes,
    spans,
    values,
    ranges,
    digits: DIGITS,
    separator,
    mark,
    newline,
  });
  if (omitted.length === 0) return text;
  const out = new Uint8Array(text.length + (MAX_NUMBER_LENGTH * omitted.length) / 2);
  let [from, at] = [0, 0];
  for (let m = 0; m < omitted.length; m += 2) {
    while (from < omitted[m]) out[at++] = text[from++];
    const k = omitted[m + 1];
    const number = formatNumber(rounded(values[k], ranges[k % ranges.length]), format);
    for (let c = 0; c < number.length; c++) out[at++] = number.charCodeAt(c);
  }
  out.set(text.subarray(from), at);
  return out.subarray(0, at + text.length - from);
}

/** The text of the lines. */
export function spellLines(lines: Lines): string {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(encodeLines(lines));
}
