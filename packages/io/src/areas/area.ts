import type { Area } from "@principal-curves/core";
import { areaRows } from "@principal-curves/core/internal";
import { columnTable } from "../table/from-columns.js";
import { heldColumns } from "../table/held-columns.js";
import type { Table, TableOptions } from "../table/table.js";

/** The cells as a table, with the columns `lon` and `lat`, or `x` and `y`, and any `label`. */
export function areaTable(area: Area, options: TableOptions): Table {
  const { table, geo, crs } = areaRows(area);
  const cells = columnTable({ ...heldColumns(table), geo, crs }, options);
  return { ...cells, layout: { ...cells.layout, area: { geo, downward: area.downward } } };
}
