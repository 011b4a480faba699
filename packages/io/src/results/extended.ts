// A table with further columns, as a format takes it to write.
import type { ColumnInfo, ColumnTable } from "@principal-curves/core";
import { freshNames } from "@principal-curves/core/toolkit";
import { isMissing, readNumber } from "../table/numbers.js";
import { batchesWith, type Layout, type Row, type Table } from "../table/table.js";
import { type AddedColumns, copiedColumns } from "../table/write.js";
import { resultType } from "./listing.js";

type Type = ColumnInfo["type"];

/** A whole number that fits in 64 bits, and digits that a number would not keep: a code's leading zero, or a longer ID. */
const INTEGER = /^-?(0|[1-9]\d{0,17})$/;
const CODE = /^([+-]?0\d|\d{19,}$)/;

function typeOfCell(cell: string, layout: Layout): Type {
  if (INTEGER.test(cell)) return "integer";
  if (/^(true|false)$/i.test(cell)) return "boolean";
  return CODE.test(cell) || readNumber(cell, layout) === undefined ? "text" : "number";
}

/** The narrowest type that holds all the cells of each column. It reads the table, unless its format gives the types. */
export async function columnTypes({ layout, batches }: Table): Promise<Type[]> {
  if (layout.stored) return layout.stored.columns.map(({ type }) => type);
  const types = new Array<Type | undefined>(layout.names.length).fill(undefined);
  for await (const rows of batches) {
    for (const { cells } of rows) {
      for (const [j, known] of types.entries()) {
        if (known === "text" || isMissing(cells[j])) continue;
        const own = typeOfCell(cells[j].trim(), layout);
        if (own !== (known ?? own))
          types[j] = [own, known].every((type) => type === "integer" || type === "number") ? "number" : "text";
        else types[j] = own;
      }
    }
  }
  return types.map((type) => type ?? "text");
}

/** The values of one column, as its type holds them. */
function valuesIn(rows: readonly Row[], j: number, type: Type, layout: Layout): unknown[] {
  if (layout.stored) return rows.map((row) => (type === "text" ? row.cellAt?.(j) || null : row.valueAt?.(j)));
  return rows.map(({ cells: { [j]: cell } }) => {
    if (type === "text") return cell || null;
    if (isMissing(cell)) return null;
    return type === "number" ? readNumber(cell, layout) : type === "integer" ? BigInt(cell) : /true/i.test(cell);
  });
}

/** A table whose columns have these `types`, and then the added ones. It can be read once. */
export function extendedColumns(table: Table, types: readonly Type[], added: AddedColumns): ColumnTable {
  const { layout, source } = table;
  const copied = copiedColumns(layout, added);
  const own = copied.map((j) => layout.names[j]);
  const distinct = new Set(own).size === own.length ? own : freshNames([], own);
  const width = added.names.length;
  return {
    columns: [
      ...copied.map((j, k) => ({ name: distinct[k], type: types[j] })),
      ...freshNames(distinct, added.names).map((name) => ({ name, type: resultType(name) })),
    ],
    count: layout.stored?.count,
    base: copied.length === layout.names.length ? source : undefined,
    async *read(wanted) {
      const needed = wanted.filter((k) => k < copied.length).map((k) => copied[k]);
      // Some column must be read, to tell the rows.
      const counter = added.from?.length ? layout.names.indexOf(added.from[0]) : 0;
      for await (const rows of batchesWith(table, needed.length ? needed : [Math.max(0, counter)])) {
        const results = added.names.map(() => new Float64Array(rows.length));
        for (let i = 0; i < rows.length; i++) {
          const values = added.next();
          for (let j = 0; j < width; j++) results[j][i] = values[j];
        }
        yield wanted.map((k) =>
          k < copied.length ? valuesIn(rows, copied[k], types[copied[k]], layout) : results[k - copied.length],
        );
      }
    },
  };
}
