import type { RowColour } from "@principal-curves/core";
import { columnsCalled, findColumn, fold } from "./columns.js";
import { isMissing, readNumber } from "./numbers.js";
import { readIndices } from "./points.js";
import type { Layout, Table } from "./table.js";

const RESULT_NAMES = ["lambda", "distance", "branch"] as const;
/** Most distinct integers that count as categories, such as clusters, unless the file types them as measurements. */
const MAX_CATEGORIES = 12;

/** Reads a column to colour the rows by, or else names a result such as `lambda`. The coordinates are unaffected. */
export async function readColour(open: () => Promise<Table>, layout: Layout, name: string): Promise<RowColour> {
  const result = RESULT_NAMES.find((candidate) => candidate === fold(name));
  if (result && columnsCalled(layout, name).length === 0) return result;
  const j = findColumn(layout, name);
  const {
    labels: [{ codes, texts }],
  } = await readIndices(await open(), { columns: [], labels: [j], without: [] });
  const stored = layout.stored?.columns[j];
  const numbers = texts.map((text) => readNumber(text, layout));
  const areCategories =
    texts.length <= MAX_CATEGORIES &&
    numbers.every((x) => Number.isNaN(x) || Number.isInteger(x)) &&
    (!stored || (stored.type === "integer" && !stored.optional));
  const isText = areCategories || stored?.type === "text" || numbers.includes(undefined);
  const values = isText ? texts.map((text) => (isMissing(text) ? null : text)) : (numbers as number[]);
  return { name: layout.names[j], values: codes.map((code) => values[code]) };
}
