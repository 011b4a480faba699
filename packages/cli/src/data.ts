import { InputError, indicesWhere, type Points, selectRows, selectValues } from "@principal-curves/core";
import { openTable, placeOf, readPoints, TableError, type TablePoints } from "@principal-curves/io";
import { inFile } from "./faults.js";
import type { FitFlags } from "./fit-command.js";
import type { Source } from "./source.js";
import { withProgress } from "./terminal.js";

/** The rows of a table that have all their values. */
export interface Data extends Omit<TablePoints, "extra"> {
  weights?: Float64Array;
  /** For each point, its row in the table. `lines` has an entry for every row. */
  rows: Int32Array;
}

function isComplete({ data, dim }: Points, i: number): boolean {
  for (let k = i * dim; k < (i + 1) * dim; k++) if (Number.isNaN(data[k])) return false;
  return true;
}

function completeRows({ extra: [weights], ...table }: TablePoints): Data {
  const { points, columns } = table;
  const rows = indicesWhere(points.n, (i) => isComplete(points, i) && !Number.isNaN(weights?.[i]));
  if (rows.length === points.n) return { ...table, weights, rows };
  if (rows.length === 0) {
    const column = columns[points.data.findIndex(Number.isNaN) % points.dim];
    const place = { at: placeOf(table.layout, table.lines[0]), column, option: "columns" as const };
    throw new TableError("a value is missing, as in every other row, so nothing is left to fit", place);
  }
  return { ...table, points: selectRows(points, rows), weights: weights && selectValues(weights, rows), rows };
}

/** Reads the columns that the flags ask for. */
export async function readData(source: Source, flags: FitFlags): Promise<Data> {
  // A name with a comma in it is given in quotes, as in the table.
  const columns = flags.columns?.match(/\s*"[^"]*"|[^,]+/g)?.map((name) => name.trim().replace(/^"(.*)"$/, "$1"));
  if (flags.columns !== undefined && !columns) throw new InputError("--columns names no column");
  const extra = flags.weights === undefined ? [] : [flags.weights];
  try {
    return await withProgress("Reading", async (report) =>
      completeRows(await readPoints(await openTable(source.read(report), flags), { columns, extra })),
    );
  } catch (error) {
    throw inFile(source.name, error);
  }
}

/** An error of the library, with its indices restated as the file's line and the column's name. */
export function restate(error: unknown, source: Source, { layout, lines, rows, columns }: Data): unknown {
  if (!(error instanceof InputError)) return error;
  const at = error.row === undefined ? undefined : placeOf(layout, lines[rows[error.row]]);
  const column = error.column === undefined ? undefined : columns[error.column];
  return inFile(source.name, new TableError(error.reason, { at, column }));
}
