// Further columns for the rows of a table, such as genes, from a second table that may lie either way round.
import type { Points } from "@principal-curves/core";
import { createPoints, selectRows, show, showCount } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";
import { fold } from "./columns.js";
import { LabelReader } from "./labels.js";
import { isNumberLike } from "./numbers.js";
import { type NamedPoints, readPoints } from "./points.js";
import type { Table } from "./table.js";

/** The cells of a table's first column. */
export async function readFirstColumn({ batches }: Table): Promise<string[]> {
  const reader = new LabelReader(0, "");
  for await (const rows of batches) for (const row of rows) reader.read(row);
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

/**
 * The numbers of a second table, with a row for each row of a first table, whose `firstColumn` is given. Its rows or
 * its columns are matched by name if both tables have names, and otherwise taken in order.
 */
export async function readFurther(open: () => Promise<Table>, firstColumn: readonly string[]): Promise<NamedPoints> {
  const [n, rowNames] = [firstColumn.length, asNames(firstColumn)];
  const { points, columns, leftOut, layout } = await readPoints(await open());
  const ownNames = leftOut[0]?.name === layout.names[0] ? await readFirstColumn(await open()) : undefined;
  const byRow = placesOf(rowNames, asNames(ownNames));
  if (byRow) return { names: columns, points: selectRows(points, byRow) };
  const byColumn = placesOf(rowNames, columns);
  if (!byColumn && points.n === n && points.dim !== n) return { names: columns, points };
  if (!byColumn && (points.dim !== n || points.n === n)) {
    const size = `${showCount(points.n)} rows and ${showCount(points.dim)} columns of numbers`;
    throw new TableError(
      `it has ${size}; to match the ${showCount(n)} rows that were fitted, name them in the first column of both tables`,
    );
  }
  const names = ownNames ?? Array.from({ length: points.n }, (_, j) => String(j + 1));
  return { names, points: byColumn ? selectRows(transposed(points), byColumn) : transposed(points) };
}
