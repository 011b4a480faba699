// Wraps in-memory columns as the `ColumnTable` that file formats return.
import type { ColumnInfo, ColumnTable } from "@principal-curves/core";
import type { DataTable } from "@principal-curves/core/internal";

/** The narrowest type that holds all the values. */
function typeOfValues(values: ArrayLike<unknown>): ColumnInfo["type"] {
  if (values instanceof Float64Array) return "number";
  const types = new Set<ColumnInfo["type"]>();
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value === null || value === undefined || Number.isNaN(value)) continue;
    if (typeof value === "number") types.add(Number.isSafeInteger(value) ? "integer" : "number");
    else types.add(typeof value === "bigint" ? "integer" : typeof value === "boolean" ? "boolean" : "text");
  }
  if (types.has("number")) types.delete("integer");
  return types.size === 1 ? [...types][0] : "text";
}

/** A table of in-memory columns. Types are inferred from the values, but coordinates are always numbers. */
export function heldColumns({
  n,
  names,
  column,
  roles,
  coordinates,
}: Pick<DataTable, "n" | "names" | "column" | "roles" | "coordinates">): ColumnTable {
  const values = names.map((name) => column(name) ?? []);
  return {
    columns: names.map((name, j) => ({
      name,
      type: coordinates?.includes(name) ? "number" : typeOfValues(values[j]),
      ...roles?.get(name),
    })),
    count: n,
    coordinates: coordinates?.map((name) => names.indexOf(name)),
    read: (wanted) => [wanted.map((j) => values[j])],
  };
}
