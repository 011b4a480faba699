import type { Area } from "@principal-curves/core";
import { areaRows } from "@principal-curves/core/internal";
import { columnTable } from "../table/from-columns.js";
import { heldColumns } from "../table/held-columns.js";
import type { Table, TableOptions } from "../table/table.js";

/** The rows that fill an area, as a table: `lon` and `lat`, or `x` and `y`, then any label or properties. */
export function areaTable(area: Area, options: TableOptions): Table {
  const { table, geo, crs } = areaRows(area);
  const polygons = area.options.area === true ? undefined : area.options.area;
  const cells = columnTable({ ...heldColumns(table), geo, crs }, options);
  return { ...cells, layout: { ...cells.layout, area: { geo, downward: area.downward, polygons } } };
}
