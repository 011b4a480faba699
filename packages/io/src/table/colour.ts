import type { RowColour } from "@principal-curves/core";
import { columnsCalled, findColumn, fold } from "./columns.js";
import { isMissing, readNumber } from "./numbers.js";
import { readIndices } from "./points.js";
import type { Layout, Table } from "./table.js";

const RESULTS = ["lambda", "distance", "branch"] as const;
/** So few whole numbers are taken for the names of clusters or passes, unless the file stores them as measurements. */
const FEW = 12;

/** A column to colour the rows by, or else the result of that name. Reading it leaves the choice of coordinates alone. */
export async function readColour(open: () => Promise<Table>, layout: Layout, name: string): Promise<RowColour> {
  const result = RESULTS.find((own) => own === fold(name));
  if (result && columnsCalled(layout, name).length === 0) return result;
  const j = findColumn(layout, name);
  const {
    labels: [{ codes, texts }],
  } = await readIndices(await open(), { columns: [], labels: [j], without: [] });
  const stored = layout.stored?.columns[j];
  const numbers = texts.map((text) => readNumber(text, layout));
  const areNames =
    texts.length <= FEW &&
    numbers.every((x) => Number.isNaN(x) || Number.isInteger(x)) &&
    (!stored || (stored.type === "integer" && !stored.optional));
  const isText = areNames || stored?.type === "text" || numbers.includes(undefined);
  const values = isText ? texts.map((text) => (isMissing(text) ? null : text)) : (numbers as number[]);
  return { name: layout.names[j], values: codes.map((code) => values[code]) };
}
