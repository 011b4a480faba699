import { messageOf } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";
import { LINE_END } from "./open.js";

/** A JSON text: one value, or one on each line. */
export interface JsonText {
  values: unknown[];
  /** The line of each value, if the text is JSON Lines. */
  lines?: number[];
}

/** Empties the lines that are comments, or the fences of JSON pasted from Markdown. No line of JSON begins like them. */
function withoutAsides(text: string): string {
  return text.replace(/^[ \t]*(#|\/\/|```).*/gm, "");
}

/** Whether a text begins like JSON, as opposed to a title in brackets. */
export function isJson(head: string): boolean {
  return /^(\[\s*[[\]{]|\{\s*["}]|\[ *[\r\n]|\[.*\][ \t,]*([\r\n]\s*\[|\s*$))/.test(withoutAsides(head).trimStart());
}

/** Python writes NaN and Infinity bare. The first becomes a missing value, and the second text that is no number. */
function withoutBareWords(text: string): string {
  if (!/NaN|Infinity/.test(text)) return text;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity/g, (token) =>
    token[0] === '"' ? token : token === "NaN" ? "null" : `"${token}"`,
  );
}

function parse(text: string, at?: string): unknown {
  try {
    return JSON.parse(withoutBareWords(text));
  } catch (error) {
    throw new TableError(`not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}`, { at });
  }
}

/** Parses JSON or JSON Lines. */
export function parseJson(whole: string): JsonText {
  const text = withoutAsides(whole);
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

/** The rows in a JSON value: itself, or the one list that it holds. */
export function onlyList(value: unknown): unknown[] {
  const lists = Array.isArray(value) ? [value] : Object.values(value as object).filter(Array.isArray);
  if (lists.length !== 1) throw new TableError('expected a list of rows, such as [{"x": 1, "y": 2}] or [[1, 2]]');
  return lists[0];
}
