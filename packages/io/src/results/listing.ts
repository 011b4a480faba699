// The small tables that a fit gives: of its curves, its trends and the like.
import type { ColumnTable } from "@principal-curves/core";
import { freshNames } from "@principal-curves/core/internal";
import type { TextFormat } from "../table/table.js";
import { asText, CSV, markOf, rowWriter } from "../table/write.js";
import type { Outcome, Part } from "./outcome.js";

/** A table whose rows are some cells of text, and then numbers. */
export interface Listing {
  names: string[];
  rows: [cells: string[], numbers: number[]][];
}

/** Concatenates the rows for each part, prefixed with the group's name if there are groups. */
export function listParts(
  { data, parts }: Outcome,
  names: string[],
  rowsOf: (part: Part, index: number) => Listing["rows"],
): Listing {
  const by = data.by ? [data.by.name] : [];
  return {
    names: [...by, ...(by.length ? freshNames(by, names) : names)],
    rows: parts.flatMap((part, p) =>
      rowsOf(part, p).map(([cells, numbers]): Listing["rows"][0] => [
        [...by.map(() => part.name ?? ""), ...cells],
        numbers,
      ]),
    ),
  };
}

/** A listing as text, a line at a time. */
export function* writeListing({ names, rows }: Listing, format: TextFormat = CSV): Generator<string> {
  const write = rowWriter(format);
  yield markOf(format) + write(names.map(asText));
  for (const [cells, numbers] of rows) yield write(cells.map(asText), numbers);
}

/** The type in which a column of results is stored. */
export const resultType = (name: string): "integer" | "number" =>
  /^(branch|piece)(_\d+)?$/.test(name) ? "integer" : "number";

/** A listing as a `ColumnTable`, for a format to write. */
export function listingColumns({ names, rows }: Listing): ColumnTable {
  const texts = rows[0]?.[0].length ?? 0;
  return {
    columns: freshNames([], names).map((name, j) => ({ name, type: j < texts ? "text" : resultType(name) })),
    count: rows.length,
    read: (wanted) => [wanted.map((j) => rows.map(([cells, numbers]) => (j < texts ? cells[j] : numbers[j - texts])))],
  };
}
