// Further columns for the rows of a table, such as genes: its own, or those of a second that may lie either way round.
import type { Points } from "@principal-curves/core";
import { createPoints, selectRows, show, showCount } from "@principal-curves/core/toolkit";
import type { ColumnRoles, Data } from "./data.js";
import { TableError } from "./errors.js";
import { findColumns, fold } from "./table/columns.js";
import { LabelReader } from "./table/labels.js";
import { isNumberLike } from "./table/numbers.js";
import { type NamedPoints, readIndices, readPoints } from "./table/points.js";
import { markerColumns } from "./table/states.js";
import { batchesWith, type Table } from "./table/table.js";

/** The cells of a table's first column. */
export async function readFirstColumn(table: Table): Promise<string[]> {
  const reader = new LabelReader(0, "");
  for await (const rows of batchesWith(table, [0])) for (const row of rows) reader.read(row);
  const { codes, texts } = reader.labels;
  return codes.map((code) => texts[code]);
}

/** Cells name their rows if they are all different, and not just numbers, which may only count them. */
const asNames = (cells?: readonly string[]): readonly string[] | undefined =>
  cells && new Set(cells).size === cells.length && !cells.every(isNumberLike) ? cells : undefined;

function transposed({ data, n, dim }: Points): Points {
  const out = createPoints(dim, n);
  for (let i = 0; i < n; i++) for (let j = 0; j < dim; j++) out.data[j * n + i] = data[i * dim + j];
  return out;
}

/** R writes "AAAC-1" in a header as "AAAC.1". */
const keyOf = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, ".");

/** Where each of the `wanted` names is among the `own`, or nothing if they have none in common. */
function placesOf(wanted: readonly string[] | undefined, own: readonly string[] | undefined): number[] | undefined {
  const [exact, loose] = [new Map(own?.map((name, k) => [name, k])), new Map(own?.map((name, k) => [keyOf(name), k]))];
  const places = wanted?.map((name) => exact.get(name) ?? loose.get(keyOf(name)) ?? -1);
  if (!wanted || !places?.some((k) => k >= 0)) return undefined;
  if (places.includes(-1)) throw new TableError(`it has nothing for the row ${show(wanted[places.indexOf(-1)])}`);
  return places;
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
  const others = columns && (await readIndices(await open(), { without: [...indices, ...findColumns(layout, used)] }));
  yield others?.columns.length ? { names: others.columns, points: others.points } : { names: data.columns, points };
}

function refuseSize({ n, dim }: Pick<Points, "n" | "dim">, fitted: number): never {
  const size = `${showCount(n)} rows and ${showCount(dim)} columns of numbers`;
  throw new TableError(
    `it has ${size}; to match the ${showCount(fitted)} rows that were fitted, name them in the first column of both tables`,
  );
}

/** The columns of a second table, as {@link readFurther} matches them, some at a time if its format gives further ones. */
export async function* furtherFrom(
  open: () => Promise<Table>,
  firstColumn: readonly string[],
): AsyncGenerator<NamedPoints> {
  const table = await open();
  const further = table.layout.stored?.further;
  let unread: Table | undefined = table;
  async function reopen(): Promise<Table> {
    const next = unread ?? (await open());
    unread = undefined;
    return next;
  }
  if (!further?.length) return yield await readFurther(reopen, firstColumn);
  const own = await readFirstColumn(table);
  const places = placesOf(asNames(firstColumn), asNames(own));
  if (!places && own.length !== firstColumn.length)
    refuseSize({ n: own.length, dim: further.length }, firstColumn.length);
  for await (const { names, points } of inBlocks(table, further, own.length))
    yield { names, points: places ? selectRows(points, places) : points };
}

/**
 * The numbers of a second table, with a row for each row of a first table, whose `firstColumn` is given. Its rows or
 * its columns are matched by name if both tables have names, and otherwise taken in order.
 */
export async function readFurther(open: () => Promise<Table>, firstColumn: readonly string[]): Promise<NamedPoints> {
  const [n, rowNames] = [firstColumn.length, asNames(firstColumn)];
  const { points, columns, leftOut, layout } = await readPoints(await open());
  const ownNames = leftOut.some(({ name }) => name === layout.names[0])
    ? await readFirstColumn(await open())
    : undefined;
  const byRow = placesOf(rowNames, asNames(ownNames));
  if (byRow) return { names: columns, points: selectRows(points, byRow) };
  const byColumn = placesOf(rowNames, columns);
  if (!byColumn && points.n === n && points.dim !== n) return { names: columns, points };
  if (!byColumn && (points.dim !== n || points.n === n)) refuseSize(points, n);
  const names = ownNames ?? Array.from({ length: points.n }, (_, j) => String(j + 1));
  return { names, points: byColumn ? selectRows(transposed(points), byColumn) : transposed(points) };
}
