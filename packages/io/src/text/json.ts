import { LIMITS } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { LINE_END } from "./open.js";

/** A JSON text: one value, or one on each line. */
export interface JsonText {
  values: unknown[];
  /** The line of each value, if the text is JSON Lines. */
  lines?: number[];
}

/** RFC 8142 puts this character before each value of a sequence. */
const RECORD_SEPARATOR = "\x1e";

/** Blanks comment lines and Markdown code fences. No line of valid JSON begins like them. */
function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(#|\/\/|```).*/gm, "");
}

/** Whether a text begins like JSON, as opposed to a title in brackets. */
export function isJson(head: string): boolean {
  return /^(\[\s*[[\]{]|\{\s*["}]|\[ *[\r\n]|\[.*\][ \t,]*([\r\n]\s*\[|\s*$))/.test(
    withoutComments(head).replace(RECORD_SEPARATOR, "").trimStart(),
  );
}

/**
 * Rewrites the values that `JSON.parse` would reject or alter. Python's bare NaN becomes null, and its Infinity a
 * string. An integer too long for a double, such as an ID, becomes a string that keeps its digits.
 */
function rewriteUnsafeNumbers(text: string): string {
  if (!/NaN|Infinity|[:,[]\s*-?\d{16}/.test(text)) return text;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity|(?<![\d.])-?\d{16,}(?![\d.e])/gi, (token) => {
    if (token[0] === '"' || Number.isSafeInteger(Number(token))) return token;
    return token === "NaN" ? "null" : `"${token}"`;
  });
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (depth === 0) return true;
  for (const child of Array.isArray(value) ? value : Object.values(value))
    if (isDeeperThan(depth - 1, child)) return true;
  return false;
}

function parse(text: string, at?: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(rewriteUnsafeNumbers(text));
  } catch (error) {
    throw new TableError(`not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}`, { at });
  }
  if (isDeeperThan(LIMITS.depth, value))
    throw new TableError(`its lists and objects are nested over ${LIMITS.depth} deep, which is the limit`, { at });
  return value;
}

/** Parses JSON or JSON Lines. */
export function parseJson(whole: string): JsonText {
  const text = withoutComments(whole);
  if (text.trimStart().startsWith(RECORD_SEPARATOR)) {
    const records = text.split(RECORD_SEPARATOR).filter((record) => record.trim() !== "");
    return { values: records.map((record, k) => parse(record, `record ${k + 1}`)) };
  }
  if (!/^[[{].*[\]}][ \t]*[\r\n]\s*[[{]/.test(text.trimStart())) return { values: [parse(text)] };
  const [values, lines]: [unknown[], number[]] = [[], []];
  let line = 1;
  for (const [part] of text.matchAll(new RegExp(`${LINE_END.source}|\\S[^\\r\\n]*`, "g"))) {
    if (LINE_END.test(part[0])) line++;
    else {
      values.push(parse(part, `line ${line}`));
      lines.push(line);
    }
  }
  return { values, lines };
}
