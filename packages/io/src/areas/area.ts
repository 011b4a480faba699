import type { Area } from "@principal-curves/core";
import { rowOf } from "@principal-curves/core/toolkit";
import { valueTable } from "../table/from-values.js";
import type { Table, TableOptions } from "../table/table.js";

/** The cells as a table, with the columns `lon` and `lat`, or `x` and `y`. */
export function areaTable({ points, options: { geo }, downward }: Area, options: TableOptions): Table {
  const header = geo ? ["lon", "lat"] : ["x", "y"];
  return valueTable(
    { header, count: points.n, valuesAt: (i) => rowOf(points, i), unit: "row", area: { geo, downward } },
    options,
  );
}
