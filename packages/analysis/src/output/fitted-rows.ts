// Rows with their results, as plain objects.

import {
  type DataLike,
  type Fit,
  fitted,
  InputError,
  type Model,
  type Offsets,
  type Points,
  type Projection,
  type ProjectOptions,
  project,
  projectOffsets,
} from "@principal-curves/core";
import {
  checkNames,
  columnNames,
  coordinatesFor,
  freshNames,
  isPlane,
  offsetsIn,
  readProjectOptions,
  readValues,
  recordOf,
  rowOf,
  rowsInSpace,
  selectRows,
  tableFor,
} from "@principal-curves/core/internal";
import { fittedGroups, type GroupFits, isGrouped } from "../groups/types.js";

/** A row's own fields, its results, and its nearest point on the curve as `fitted_<column>`. */
export interface FittedRow {
  lambda: number;
  distance: number;
  branch: number;
  /** In a plane: both are positive to the left. */
  offset?: number;
  curvature?: number;
  // biome-ignore lint/suspicious/noExplicitAny: the caller knows the names and types of its columns
  [column: string]: any;
}

/** Makes a function that gives the results of one row, in the order of their names. */
function resultsOf(model: Model, points: Points, placed: Projection | (Projection & Offsets)): (i: number) => number[] {
  const feet = fitted(model, placed);
  const sides =
    "offset" in placed ? placed : isPlane(model) && offsetsIn(model, rowsInSpace(model, points, "skip").points, placed);
  return (i) => [
    placed.lambda[i],
    placed.distance[i],
    placed.branch[i],
    ...rowOf(feet, i),
    ...(sides ? [sides.offset[i], sides.curvature[i]] : []),
  ];
}

function withResults(
  model: Model,
  data: DataLike,
  points: Points,
  results: (i: number) => unknown[],
  more: string[] = [],
): FittedRow[] {
  const [table, columns] = [tableFor(model, data), columnNames(model)];
  const given = table.named ? table.names : columns;
  const names = freshNames(given, [
    ...more,
    "lambda",
    "distance",
    "branch",
    ...columns.map((name) => `fitted_${name}`),
    ...(isPlane(model) ? ["offset", "curvature"] : []),
  ]);
  return Array.from({ length: points.n }, (_, i) => {
    const row = {
      ...(table.named ? recordOf(table, i) : Object.fromEntries(columns.map((name, j) => [name, rowOf(points, i)[j]]))),
    } as FittedRow;
    const values = results(i);
    for (const [j, name] of names.entries()) row[name] = j < values.length ? values[j] : Number.NaN;
    return row;
  });
}

/** The rows that were fitted, each with its results. Give the fit's `columns` too if they were accessors. */
export function fittedRows(
  result: Fit | GroupFits,
  rows: DataLike,
  options: Pick<ProjectOptions, "columns"> = {},
): FittedRow[] {
  checkNames("fittedRows", options, ["columns"]);
  const model = isGrouped(result) ? fittedGroups(result)[0].fit : result;
  const points = readValues(coordinatesFor(model, rows, { ...options, skip: true }));
  if (!result.lambda) throw new InputError("fittedRows needs a fit; projectRows places rows on a saved model");
  if (points.n !== result.lambda.length)
    throw new InputError(
      `expected the ${result.lambda.length} rows that were fitted; got ${points.n}; projectRows takes new ones`,
    );
  if (!isGrouped(result)) return withResults(model, rows, points, resultsOf(model, points, result));

  const { by, groups, group } = result;
  const readers = groups.map(({ fit, rows: members }) => fit && resultsOf(fit, selectRows(points, members), fit));
  const passed = new Int32Array(groups.length);
  const more = tableFor(model, rows).names.includes(by) ? [] : [by];
  const results = (i: number): unknown[] => [
    ...more.map(() => groups[group[i]]?.key),
    ...(readers[group[i]]?.(passed[group[i]]++) ?? [Number.NaN, Number.NaN, -1]),
  ];
  return withResults(model, rows, points, results, more);
}

/** New rows, each with the results of `project`. */
export function projectRows(model: Model, rows: DataLike, options?: ProjectOptions): FittedRow[] {
  const { columns, missing } = readProjectOptions("projectRows", options);
  const given = coordinatesFor(model, rows, { columns, skip: missing !== "error" });
  const [placed, points] = [(isPlane(model) ? projectOffsets : project)(model, given, { missing }), readValues(given)];
  return points.n ? withResults(model, rows, points, resultsOf(model, points, placed)) : [];
}
