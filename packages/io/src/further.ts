// Further columns for the rows of a table, such as genes: its own, or those of a second that may lie either way round.
import type { Points } from "@principal-curves/core";
import { createPoints, selectRows, showCount } from "@principal-curves/core/toolkit";
import type { ColumnRoles, Data } from "./data.js";
import { TableError } from "./errors.js";
import { findColumns } from "./table/columns.js";
import { isNumberLike } from "./table/numbers.js";
import { type NamedPoints, readIndices } from "./table/points.js";
import {
  asRowNames,
  checkMayGoByOrder,
  matchRows,
  type RowNames,
  readFirstColumn,
  readRowNames,
} from "./table/row-names.js";
import { markerColumns } from "./table/states.js";
import type { Table } from "./table/table.js";

function transposed({ data, n, dim }: Points): Points {
  const out = createPoints(dim, n);
  for (let i = 0; i < n; i++) for (let j = 0; j < dim; j++) out.data[j * n + i] = data[i * dim + j];
  return out;
}

/** Columns that are stored apart are read in blocks of about this many values. */
const BLOCK = 1 << 22;

async function* inBlocks(table: Table, columns: readonly number[], n: number): AsyncGenerator<NamedPoints> {
  const size = Math.ceil(BLOCK / n);
  for (let first = 0; first < columns.length; first += size) {
    const { columns: names, points } = await readIndices(table, { columns: columns.slice(first, first + size) });
    yield { names, points };
  }
}

/** The columns that the table's format gives as further ones; else its numbers that have no part in the fit; else those fitted. */
export async function* ownFurther(
  open: () => Promise<Table>,
  data: Data,
  roles: ColumnRoles,
): AsyncGenerator<NamedPoints> {
  const { layout, indices, points } = data;
  if (layout.stored?.further?.length) return yield* inBlocks(await open(), layout.stored.further, points.n);
  const { weights, time, passes, labels, by, columns, embedding = [] } = roles;
  const used = [weights, time, passes, labels, by, ...markerColumns(layout, roles), ...embedding].filter(
    (name) => name !== undefined,
  );
  const hasOthers = columns !== undefined || layout.stored?.coordinates !== undefined || data.options.geo;
  const others = hasOthers
    ? await readIndices(await open(), { without: [...indices, ...findColumns(layout, used)] })
    : undefined;
  yield others?.columns.length ? { names: others.columns, points: others.points } : { names: data.columns, points };
}

function refuseSize({ n, dim }: Pick<Points, "n" | "dim">, fitted: number): never {
  const size = `${showCount(n)} rows and ${showCount(dim)} columns of numbers`;
  throw new TableError(
    `it has ${size}; to match the ${showCount(fitted)} rows that were fitted, give both tables a column of their names`,
  );
}

/** The columns of a second table, as {@link readFurther} matches them, some at a time if its format gives further ones. */
export async function* furtherFrom(open: () => Promise<Table>, fitted: RowNames): AsyncGenerator<NamedPoints> {
  const table = await open();
  const own = await readRowNames(table);
  const further = table.layout.stored?.further;
  if (!further?.length) return yield await matchedNumbers(open, fitted, own);
  const places = matchRows(fitted, own);
  if (!places && own.count !== fitted.count) refuseSize({ n: own.count, dim: further.length }, fitted.count);
  if (!places) checkMayGoByOrder(fitted, own);
  for await (const { names, points } of inBlocks(table, further, own.count))
    yield { names, points: places ? selectRows(points, places) : points, byOrder: !places };
}

/** The numbers of a table whose rows are named by `own`, with a row for each of those `fitted`. */
async function matchedNumbers(open: () => Promise<Table>, fitted: RowNames, own: RowNames): Promise<NamedPoints> {
  const { points, columns, leftOut, layout } = await readIndices(await open(), {
    without: own.keys.flatMap((key) => key.columns),
  });
  if (points.dim === 0) throw new TableError("it has no column of numbers");
  const byRow = matchRows(fitted, own);
  if (byRow) return { names: columns, points: selectRows(points, byRow) };
  const header: RowNames = { count: points.dim, keys: [{ names: columns, columns: [], isIndex: true }] };
  const byColumn = matchRows(fitted, header);
  if (!byColumn) {
    const isUpright = points.n === fitted.count;
    if (isUpright === (points.dim === fitted.count)) refuseSize(points, fitted.count);
    checkMayGoByOrder(fitted, isUpright ? own : header);
    if (isUpright) return { names: columns, points, byOrder: true };
  }
  // The names of genes may be repeated, and are then no key.
  const isLabelled = leftOut.some(({ name, reason }) => name === layout.names[0] && reason === "text");
  const names = isLabelled
    ? await readFirstColumn(await open())
    : (own.keys.find((key) => !key.names.every(isNumberLike))?.names ??
      Array.from({ length: points.n }, (_, j) => String(j + 1)));
  return {
    names: [...names],
    points: byColumn ? selectRows(transposed(points), byColumn) : transposed(points),
    byOrder: !byColumn,
  };
}

/**
 * The numbers of a second table, with a row for each row of a first table, whose names are given: as `readRowNames`
 * finds them, or as a list. Its rows or its columns are matched by name if both tables have names, and otherwise by order.
 */
export async function readFurther(
  open: () => Promise<Table>,
  names: RowNames | readonly string[],
): Promise<NamedPoints> {
  return matchedNumbers(open, "count" in names ? names : asRowNames(names), await readRowNames(await open()));
}
