// The columns that are added to the rows of a table.
import {
  fitted,
  type Missing,
  type Model,
  type Offsets,
  type Points,
  type Projection,
  projectLineages,
} from "@principal-curves/core";
import { columnOf, extent, offsetsIn, rowsInSpace } from "@principal-curves/core/internal";
import type { AddedColumns } from "../table/write.js";
import type { Outcome, Part } from "./outcome.js";

/** Named columns with a value per row or curve position. Those that may lie far from 0 give a range, for precision. */
export type NamedValues = readonly (readonly [name: string, valueAt: (i: number) => number, range?: number])[];

/** Number of rows whose fitted points are computed at a time, to avoid a copy of the whole table. */
const BLOCK_ROWS = 4096;

/** Whether rows need the column `branch`. */
export const hasBranches = ({ curves, assignment }: Model): boolean => curves.length !== 1 || assignment !== undefined;

/** The maximum minus the minimum, or 0 if all values are missing. */
function rangeOf(values: ArrayLike<number>): number {
  const [low, high] = extent(values);
  return Math.max(0, high - low);
}

/** The columns that a fit adds: `lambda`, `distance`, `branch` if needed, the fitted point, and `more`. */
export function resultColumns(
  model: Model,
  placed: Projection,
  columns: readonly string[],
  more: NamedValues = [],
  branched = hasBranches(model),
): AddedColumns {
  const { lambda, distance, branch } = placed;
  const lead = ["lambda", "distance", ...(branched ? ["branch"] : [])];
  const names = [...lead, ...columns.map((name) => `fitted_${name}`), ...more.map(([name]) => name)];
  const spans = columns.map((_, j) => model.curves.flatMap(({ vertices }) => extent(columnOf(vertices, j))));
  const ranges = [...lead.map(() => Infinity), ...spans.map(rangeOf), ...more.map(([, , range]) => range ?? Infinity)];
  const values = names.map(() => Number.NaN);
  let fittedPoints: Points;
  let row = 0;
  function next(): number[] {
    if (row % BLOCK_ROWS === 0) {
      const [from, to] = [row, row + BLOCK_ROWS];
      fittedPoints = fitted(model, { lambda: lambda.subarray(from, to), distance, branch: branch.subarray(from, to) });
    }
    values[0] = lambda[row];
    values[1] = distance[row];
    // A skipped row has a NaN distance and gets a NaN branch. A row classed as noise has a distance.
    if (branched) values[2] = Number.isNaN(distance[row]) && model.curves.length > 0 ? Number.NaN : branch[row];
    for (let j = 0; j < fittedPoints.dim; j++)
      values[lead.length + j] = fittedPoints.data[(row % BLOCK_ROWS) * fittedPoints.dim + j];
    for (let k = 0; k < more.length; k++) values[lead.length + fittedPoints.dim + k] = more[k][1](row);
    row++;
    return values;
  }
  return { names, next, from: columns, ranges };
}

/** For a trajectory, each row's pseudotime on each lineage, and then its weight on each. */
export function lineageValues(model: Model, points: Points, missing: Missing = "skip"): NamedValues {
  const lineages = model.lineages ? projectLineages(model, points, { missing }) : [];
  return (["pseudotime", "weight"] as const).flatMap((kind) =>
    lineages.map((lineage) => [`${kind}_${lineage.name}`, (i: number) => lineage[kind][i]] as const),
  );
}

/** The signed distance of each row from the curve, and the signed curvature there. */
export function offsetValues({ offset, curvature }: Offsets): NamedValues {
  return [
    ["offset", (i) => offset[i]],
    ["curvature", (i) => curvature[i]],
  ];
}

/** Converts named arrays to columns with snake_case names. */
function toColumns(arrays: object): NamedValues {
  const snake = (name: string): string => name.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
  return Object.entries(arrays).flatMap(([name, values]) =>
    values ? [[snake(name), (i) => values[i], rangeOf(values)]] : [],
  );
}

/** The smooths of the further columns, which are side by side in `points`. */
export function smoothValues(names: readonly string[] = [], points?: Points): NamedValues {
  return names.map((name, j) => [
    `smooth_${name}`,
    (i) => points?.data[i * points.dim + j] ?? Number.NaN,
    points && rangeOf(columnOf(points, j)),
  ]);
}

function partColumns(
  { data, wishes }: Outcome,
  { result, points, trends, widths }: Part,
  branched: boolean,
): AddedColumns {
  const { lambdaLow, lambdaHigh } = result.uncertainty ?? {};
  const more = [
    ...(wishes.offsets ? offsetValues(offsetsIn(result, rowsInSpace(result, points, "skip").points, result)) : []),
    ...toColumns({ width: widths?.atRows, lambdaLow, lambdaHigh, ...(wishes.perRow && result.perRow) }),
    ...smoothValues(data.smooth?.names, trends?.atRows),
    ...lineageValues(result, points, data.options.missing),
  ];
  return resultColumns(result, result, data.columns, more, branched);
}

/** The union of the columns of several fits, and a way to fill them in. */
export interface MergedColumns extends Pick<AddedColumns, "names" | "ranges"> {
  /** Gives each row in turn the next values of its own fit. A column that the fit lacks, or a row that has none, is NaN. */
  interleave(ownOf: (row: number) => AddedColumns | undefined): AddedColumns["next"];
}

export function mergeColumns(all: AddedColumns[]): MergedColumns {
  const names = [...new Set(all.flatMap((columns) => columns.names))];
  const [indices, ranges] = [new Map(names.map((name, j) => [name, j])), names.map(() => Infinity)];
  for (const columns of all) {
    for (const [k, name] of columns.names.entries()) {
      const j = indices.get(name) as number;
      ranges[j] = Math.min(ranges[j], columns.ranges?.[k] ?? 0);
    }
  }
  const values = new Array<number>(names.length);
  const interleave: MergedColumns["interleave"] = (ownOf) => {
    let row = 0;
    return () => {
      const own = ownOf(row++);
      values.fill(Number.NaN);
      if (own) for (const [k, value] of own.next().entries()) values[indices.get(own.names[k]) as number] = value;
      return values;
    };
  };
  return { names, ranges, interleave };
}

/** All the columns added to the rows. For groups it is the union of their columns. */
export function rowColumns(outcome: Outcome): AddedColumns {
  const { data, parts, partOf } = outcome;
  const branched = parts.some(({ result }) => hasBranches(result));
  const own = parts.map((part) => partColumns(outcome, part, branched));
  const from = [...data.columns, ...(data.smooth?.names ?? []), ...(data.embedding?.names ?? [])];
  if (!partOf) return { ...own[0], from };
  const { names, ranges, interleave } = mergeColumns(own);
  return { names, next: interleave((row) => own[partOf[row]]), from, ranges };
}
