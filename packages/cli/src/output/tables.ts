// Tables in the format that the name of their file asks for.
import type { ColumnTable, Format } from "@principal-curves/core";
import { blame } from "@principal-curves/core/internal";
import {
  type AddedColumns,
  columnTypes,
  extendedColumns,
  formatFor,
  type Layout,
  type Listing,
  listingColumns,
  type Table,
  tableLines,
  writeListing,
} from "@principal-curves/io/internal";
import type { Source } from "../input/source.js";
import type { Formatter } from "./format-lines.js";
import { suffixOf, writerFor } from "./names.js";
import type { Content } from "./write.js";

async function* writtenBy(format: Format, table: ColumnTable): AsyncGenerator<string | Uint8Array> {
  try {
    yield* format.write?.(table) ?? [];
  } catch (error) {
    throw blame(format, error);
  }
}

/** The file content for a listing. Text output follows the input's `layout`. */
export function listingFile(path: string, listing: Listing, layout: Layout, formats: readonly Format[]): Content {
  const writer = writerFor(path, formats);
  return writer ? writtenBy(writer, listingColumns(listing)) : writeListing(listing, formatFor(suffixOf(path), layout));
}

/** The file content for a source's rows with added columns. `open` opens it for the final pass and supplies them. */
export async function* rowsFile(
  path: string,
  source: Source,
  open: () => Promise<[Table, AddedColumns]>,
  { formats, formatter }: { formats: readonly Format[]; formatter: Formatter },
): AsyncGenerator<string | Uint8Array> {
  const writer = writerFor(path, formats);
  const types = writer && (await columnTypes(await source.open()));
  const [table, added] = await open();
  if (writer && types) yield* writtenBy(writer, extendedColumns(table, types, added));
  else yield* formatter(tableLines(table, added, formatFor(suffixOf(path), table.layout)));
}
