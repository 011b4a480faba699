// Reads additional columns, such as genes, from the fitted table or from a second table, which may be transposed.
import type { Points } from "@principal-curves/core";
import { createPoints, selectRows, showCount } from "@principal-curves/core/internal";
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

/** Approximate number of values read at a time from a columnar format. */
const BLOCK_VALUES = 1 << 22;

async function* inBlocks(table: Table, columns: readonly number[], n: number): AsyncGenerator<NamedPoints> {
  const size = Math.ceil(BLOCK_VALUES / n);
  for (let first = 0; first < columns.length; first += size) {
    const { columns: names, points } = await readIndices(table, { columns: columns.slice(first, first + size) });
    yield { names, points };
  }
}

/** Additional columns of the fitted table: those its format declares, else unused numeric ones, else those fitted. */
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

function throwSizeMismatch({ n, dim }: Pick<Points, "n" | "dim">, fitted: number): never {
  const size = `${showCount(n)} rows and ${showCount(dim)} columns of numbers`;
  throw new TableError(
    `it has ${size}; to match the ${showCount(fitted)} rows that were fitted, give both tables a column of their names`,
  );
}

/** Like {@link readFurther}, but yields the columns in blocks if the format declares additional columns. */
export async function* furtherFrom(open: () => Promise<Table>, fitted: RowNames): AsyncGenerator<NamedPoints> {
  const table = await open();
  const own = await readRowNames(table);
  const further = table.layout.stored?.further;
  if (!further?.length) return yield await matchedNumbers(open, fitted, own);
  const rowIndices = matchRows(fitted, own);
  if (!rowIndices && own.count !== fitted.count) throwSizeMismatch({ n: own.count, dim: further.length }, fitted.count);
  if (!rowIndices) checkMayGoByOrder(fitted, own);
  for await (const { names, points } of inBlocks(table, further, own.count))
    yield { names, points: rowIndices ? selectRows(points, rowIndices) : points, byOrder: !rowIndices };
}

/** Reads a second table's numbers, aligned with the `fitted` rows. `own` holds its row names. */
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
    const rowsMatch = points.n === fitted.count;
    if (rowsMatch === (points.dim === fitted.count)) throwSizeMismatch(points, fitted.count);
    checkMayGoByOrder(fitted, rowsMatch ? own : header);
    if (rowsMatch) return { names: columns, points, byOrder: true };
  }
  // Gene names may repeat, in which case they are not among the row keys.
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
 * Reads a second table's numbers, aligned with a first table's rows, whose `names` come from `readRowNames` or are a
 * list. Its rows or its columns are matched by name if both tables have names, and otherwise by position.
 */
export async function readFurther(
  open: () => Promise<Table>,
  names: RowNames | readonly string[],
): Promise<NamedPoints> {
  return matchedNumbers(open, "count" in names ? names : asRowNames(names), await readRowNames(await open()));
}
