import { type DataLike, InputError, type Model, type PointsLike, type Trend } from "@principal-curves/core";
import { checkNames, columnOf, createPoints, mapCells, show } from "@principal-curves/core/internal";
import { readColumns } from "./lineage-columns.js";
import { type LineageTrend, TREND_OPTIONS, type TrendOptions, trendFinder } from "./lineage-trends.js";

/** A column with its smooth and band along each lineage, as `columnsPlot` draws it. */
export interface TrendLines extends Trend {
  lines: (Trend["lines"][number] & Pick<LineageTrend, "low" | "high">)[];
}

/** The options of {@link trendLines}. `points` is 200 by default. */
export interface TrendLineOptions extends TrendOptions {
  /** The columns to take, in this order, by name or index; by default all. */
  only?: readonly (string | number)[];
}

/** Number of points at which a smooth is evaluated for drawing. */
export const LINE_POINTS = 200;

/** The trends of `lineageTrends`, arranged by column with the rows' values, as the `trends` of a plot. */
export function trendLines(
  model: Model,
  rows: DataLike,
  columns: PointsLike | ArrayLike<number>,
  options: TrendLineOptions = {},
): TrendLines[] {
  checkNames("trendLines", options, [...TREND_OPTIONS, "only"]);
  const { only, names, points = LINE_POINTS, ...rest } = options;
  const { data, n, dim } = readColumns(columns);
  if (names && names.length !== dim) throw new InputError(`names must be a list of ${dim}; got ${show(names)}`);
  if (only !== undefined && !(Array.isArray(only) && only.length > 0))
    throw new InputError(`trendLines: only must be a list of one or more columns; got ${show(only)}`);
  const chosen = (only ?? [...Array(dim).keys()]).map((column) => {
    const j = typeof column === "number" ? column : (names?.indexOf(column) ?? -1);
    if (Number.isInteger(j) && j >= 0 && j < dim) return j;
    throw new InputError(`trendLines: only has ${show(column)}, which is neither in names nor an index below ${dim}`);
  });
  const values = mapCells(createPoints(n, chosen.length), (_, k, i) => data[i * dim + chosen[k]]);
  const found = trendFinder(model, rows, { ...rest, points }, "trendLines")(values);
  const trends = chosen.map(
    (j, k): TrendLines => ({ name: names?.[j] ?? `column ${j + 1}`, values: columnOf(values, k), lines: [] }),
  );
  for (const { column, lineage, pseudotime, smooth, low, high } of found) {
    const { lines } = trends[column as number];
    const name = lineage === String(lines.length + 1) ? `lineage ${lineage}` : lineage;
    lines.push({ name, lambda: pseudotime, values: smooth, low, high });
  }
  return trends;
}
