import { checkSize, messageOf, show } from "@principal-curves/core";
import { TableError } from "./errors.js";
import type { Row } from "./rows.js";

/** JSON is parsed whole, and a string cannot be much longer than this. */
const LONGEST_JSON = 500_000_000;

/** Whether a text begins like JSON rows, as opposed to a title in brackets. */
export function isJson(head: string): boolean {
  return /^\s*(\[\s*[[\]{]|\{\s*["}])/.test(head);
}

function parse(text: string, at?: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new TableError(`not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}`, { at });
  }
}

/** The records of a list, of an object that holds one list, or of one object per line. */
function recordsOf(text: string): unknown[] {
  if (/^\s*\{[^\n]*\}[ \t]*\n\s*\{/.test(text)) {
    return text.split("\n").flatMap((line, k) => (line.trim() ? [parse(line, `line ${k + 1}`)] : []));
  }
  const value = parse(text) as object;
  const lists = Array.isArray(value) ? [value] : Object.values(value).filter(Array.isArray);
  if (lists.length !== 1) throw new TableError('expected a list of rows, such as [{"x": 1, "y": 2}] or [[1, 2]]');
  return lists[0];
}

function toCell(value: unknown): string {
  if (value === null || value === undefined) return "";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Reads JSON rows: lists, or objects whose keys become the header. */
export async function readJson(chunks: AsyncIterable<string>): Promise<{ header?: string[]; rows: Row[] }> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > LONGEST_JSON) throw new TableError("JSON is limited to 500 million characters; save it as CSV");
  }
  const records = recordsOf(text);
  const lists = Array.isArray(records[0]);
  const keys = new Set<string>();
  for (const [i, record] of records.entries()) {
    if (typeof record !== "object" || record === null || Array.isArray(record) !== lists) {
      throw new TableError(`expected ${lists ? "a list" : "an object"}; got ${show(record)}`, { at: `row ${i + 1}` });
    }
    if (!lists) for (const key of Object.keys(record)) keys.add(key);
  }
  checkSize(records.length, keys.size);
  const header = [...keys];
  const rows = (records as Record<string, unknown>[]).map((record, i) => {
    const values = lists ? Object.values(record) : header.map((key) => (Object.hasOwn(record, key) ? record[key] : ""));
    return { cells: values.map(toCell), line: i + 1 };
  });
  return { header: header.length ? header : undefined, rows };
}
