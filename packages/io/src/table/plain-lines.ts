// Fast path for plain lines (see `PlainLines`), the bulk of a long table: parsed from bytes, and copied to the output
// as bytes.
import type { Points } from "@principal-curves/core";
import type { NumberStyle } from "./numbers.js";
import { wasm } from "./wasm.js";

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

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

function codesOf({ separator, decimal }: Grammar): { separator: number; mark: number } {
  return { separator: separator.charCodeAt(0), mark: decimal.charCodeAt(0) };
}

/** Scans the complete lines of a text. Returns undefined if there are none, or if any is not plain. */
export function scanLines(whole: string, grammar: Grammar): PlainLines | undefined {
  const text = whole.slice(0, whole.lastIndexOf("\n") + 1);
  if (text === "" || grammar.ambiguous || grammar.separator === " " || grammar.separator === grammar.decimal)
    return undefined;
  const bytes = encoder.encode(text);
  const { spans } = wasm("findLines", {
    bytes,
    length: bytes.length,
    width: grammar.names.length,
    ...codesOf(grammar),
  });
  return spans.length > 0 ? { bytes, spans, length: text.length } : undefined;
}

/** The text of line `k`. */
export function lineOf({ bytes, spans }: PlainLines, k: number): string {
  return decoder.decode(bytes.subarray(spans[2 * k], spans[2 * k + 1]));
}

/** Fills `out` with the numbers in some columns, line by line, and with NaN where the full parser is needed. */
export function parseLines(
  { bytes, spans }: Omit<PlainLines, "length">,
  columns: Int32Array,
  grammar: Grammar,
  out: Points,
): void {
  wasm(
    "parseCells",
    { bytes, columns, ...codesOf(grammar) },
    { n: out.n, read: { spans }, write: { numbers: out.data } },
  );
}
