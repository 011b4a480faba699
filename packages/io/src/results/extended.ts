// Builds a table with added columns as a `ColumnTable`, for a format to write.
import type { ColumnInfo, ColumnTable } from "@principal-curves/core";
import { columnOf, freshNames } from "@principal-curves/core/internal";
import { isMissing, readNumber } from "../table/numbers.js";
import { batchesWith, type Layout, type Row, type Table } from "../table/table.js";
import { type AddedColumns, copiedColumns, nextValues } from "../table/write.js";
import { resultType } from "./listing.js";

type Type = ColumnInfo["type"];

/** `INTEGER` fits in 64 bits. `CODE` has digits that a number would lose: a leading zero, or a longer ID. */
const INTEGER = /^-?(0|[1-9]\d{0,17})$/;
const CODE = /^([+-]?0\d|-?\d{19,}$)/;
/** Most significant digits that a double preserves. A longer number without an exponent is kept as text. */
const MAX_DIGITS = 17;

/** A `long` is an integer outside the range in which doubles are exact. */
type CellType = Type | "long";

/** Infers a cell's type. `isString` marks a JSON string, which may be a long integer quoted to keep its digits. */
function typeOfCell(cell: string, layout: Layout, isString: boolean): CellType {
  if (INTEGER.test(cell) && !Number.isSafeInteger(Number(cell))) return "long";
  if (isString) return "text";
  if (INTEGER.test(cell)) return "integer";
  if (/^(true|false)$/i.test(cell)) return "boolean";
  if (CODE.test(cell) || readNumber(cell, layout) === undefined) return "text";
  const isTooLong =
    cell.length > MAX_DIGITS && !/e/i.test(cell) && cell.replace(/\D/g, "").replace(/^0+|0+$/g, "").length > MAX_DIGITS;
  return isTooLong ? "text" : "number";
}

/** The narrowest type that holds cells of all these types. */
function commonType(types: ReadonlySet<CellType>): Type {
  const areAll = (...allowed: CellType[]): boolean =>
    types.size > 0 && [...types].every((type) => allowed.includes(type));
  if (areAll("integer", "long")) return "integer";
  return areAll("integer", "number") ? "number" : areAll("boolean") ? "boolean" : "text";
}

/** Infers the narrowest type for each column by reading the table, unless its format gives the types. */
export async function columnTypes({ layout, batches }: Table): Promise<Type[]> {
  if (layout.stored) return layout.stored.columns.map(({ type }) => type);
  const seen = layout.names.map(() => new Set<CellType>());
  for await (const rows of batches) {
    for (const { cells, values } of rows) {
      for (const [j, types] of seen.entries())
        if (!types.has("text") && !isMissing(cells[j]))
          types.add(typeOfCell(cells[j].trim(), layout, typeof values?.[j] === "string"));
    }
  }
  return seen.map(commonType);
}

/** The values of one column, converted to `type`. */
function valuesIn(rows: readonly Row[], j: number, type: Type, layout: Layout): unknown[] {
  if (layout.stored)
    return rows.map((row) =>
      type === "text" && (row.valueAt?.(j) ?? null) !== null ? row.cellAt?.(j) : row.valueAt?.(j),
    );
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
  return {
    columns: [
      ...copied.map((j, k) => ({ ...layout.stored?.columns[j], name: distinct[k], type: types[j] })),
      ...freshNames(distinct, added.names).map((name) => ({ name, type: resultType(name) })),
    ],
    count: layout.stored?.count,
    base: source,
    async *read(wanted) {
      const needed = wanted.filter((k) => k < copied.length).map((k) => copied[k]);
      // At least one column must be read, to count the rows.
      const countingColumn = added.from?.length ? layout.names.indexOf(added.from[0]) : 0;
      for await (const rows of batchesWith(table, needed.length ? needed : [Math.max(0, countingColumn)])) {
        const results = nextValues(added, rows.length);
        yield wanted.map((k) =>
          k < copied.length
            ? valuesIn(rows, copied[k], types[copied[k]], layout)
            : columnOf(results, k - copied.length),
        );
      }
    },
  };
}
