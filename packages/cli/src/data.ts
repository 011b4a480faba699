import {
  columnMeans,
  createPoints,
  type FitOptions,
  InputError,
  indicesWhere,
  type Points,
  rowOf,
  selectRows,
} from "@principal-curves/core";
import {
  findColumn,
  findLonLat,
  isMissing,
  type Labels,
  type Layout,
  openTable,
  placeOf,
  readPoints,
  readTimes,
  TableError,
  type TablePoints,
} from "@principal-curves/io";
import { inFile } from "./faults.js";
import type { FitFlags } from "./fit-command.js";
import type { Source } from "./source.js";
import { withProgress } from "./terminal.js";

/** Further columns, side by side. */
export interface NamedPoints {
  names: string[];
  points: Points;
}

/** A table's coordinates, and what its other columns say. A missing value is NaN. */
export interface Data extends Omit<TablePoints, "extra" | "labels"> {
  options: Pick<FitOptions, "geo" | "weights" | "passes" | "time" | "from">;
  /** The rows that have a missing coordinate or weight. */
  incomplete: Int32Array;
  smooth?: NamedPoints;
  embedding?: NamedPoints;
}

/** Under `geo`, the longitude and the latitude, in that order whatever the table's. */
function geoColumns(layout: Layout, wanted: string[] | undefined): string[] {
  const names = wanted?.map((name) => layout.names[findColumn(layout, name)]);
  const found = names && names.length !== 2 ? names : (findLonLat(names ?? layout.names) ?? names);
  if (found) return found;
  throw new TableError("found no columns named like lon and lat; name the longitude, then the latitude", {
    option: "columns",
  });
}

function sideBySide(names: string[], columns: Float64Array[]): NamedPoints | undefined {
  if (names.length === 0) return undefined;
  const points = createPoints(columns[0].length, columns.length);
  for (const [j, column] of columns.entries())
    for (let i = 0; i < points.n; i++) points.data[i * points.dim + j] = column[i];
  return { names, points };
}

/** Whether a row has no missing value. */
export function isComplete({ data, dim }: Points, i: number): boolean {
  for (let k = i * dim; k < (i + 1) * dim; k++) if (Number.isNaN(data[k])) return false;
  return true;
}

/** The mean of the rows that a column marks with anything but 0, no or false. */
function markedMean({ points, lines }: TablePoints, { name, codes, texts }: Labels): Float64Array {
  const marks = texts.map((text) => !isMissing(text) && !/^(0([.,]0*)?|no?|f(alse)?)$/i.test(text));
  const rows = indicesWhere(lines.length, (i) => marks[codes[i]] && isComplete(points, i));
  if (rows.length === 0) throw new TableError("it marks no whole row for --from", { column: name });
  return columnMeans(selectRows(points, rows), new Float64Array(rows.length).fill(1));
}

function passesOf({ name, codes, texts, lines }: Labels, { layout, endsInTotal, lines: all }: TablePoints): string[] {
  const blank = texts.findIndex((text, k) => isMissing(text) && !(endsInTotal && lines[k] === all.at(-1)));
  if (blank >= 0) throw new TableError("the pass is missing", { at: placeOf(layout, lines[blank]), column: name });
  const folded = texts.map((text) => text.toLowerCase());
  return codes.map((code) => folded[code]);
}

async function read(source: Source, flags: FitFlags, report: Parameters<Source["read"]>[0]): Promise<Data> {
  const opened = await openTable(source.read(report), flags);
  const { layout } = opened;
  const geo = flags.geo ?? source.tracks;
  const heights = source.tracks ? layout.names.filter((name) => name === "elevation") : [];
  const smooth = flags.smooth ?? heights;
  const { embedding = [] } = flags;
  const weighing = flags.weights === undefined ? [] : [flags.weights];
  const wanted = { passes: flags.passes ?? (source.tracks ? "track" : undefined), time: flags.time, from: flags.from };
  const roles = Object.entries(wanted).filter((role): role is [string, string] => typeof role[1] === "string");
  const table = await readPoints(opened, {
    columns: geo ? geoColumns(layout, flags.columns) : flags.columns,
    extra: [...smooth, ...embedding, ...weighing],
    labels: roles.map(([, column]) => column),
  });

  const { extra, labels, ...rest } = table;
  const { points, lines, columns } = table;
  const label: Record<string, Labels | undefined> = Object.fromEntries(roles.map(([role], k) => [role, labels[k]]));
  const weights = weighing.length ? extra.at(-1) : undefined;
  const incomplete = indicesWhere(points.n, (i) => !isComplete(points, i) || Number.isNaN(weights?.[i]));
  if (incomplete.length === points.n) {
    const column = columns[rowOf(points, 0).findIndex(Number.isNaN)];
    const place = { at: placeOf(layout, lines[0]), column, option: "columns" as const };
    throw new TableError("a value is missing, as in every other row, so nothing is left to fit", place);
  }
  const options = {
    geo,
    weights,
    passes: label.passes && passesOf(label.passes, table),
    time: label.time && readTimes(label.time, layout),
    from: label.from ? markedMean(table, label.from) : (flags.from as number[] | undefined),
  };
  const spelt = (names: string[]): string[] => names.map((name) => layout.names[findColumn(layout, name)]);
  return {
    ...rest,
    options,
    incomplete,
    smooth: sideBySide(spelt(smooth), extra.slice(0, smooth.length)),
    embedding: sideBySide(spelt(embedding), extra.slice(smooth.length, smooth.length + embedding.length)),
  };
}

/** Reads the columns that the flags ask for. */
export async function readData(source: Source, flags: FitFlags): Promise<Data> {
  try {
    return await withProgress("Reading", (report) => read(source, flags, report));
  } catch (error) {
    throw inFile(source.name, error);
  }
}

/** An error of the library, with its indices restated as the file's line and the column's name. */
export function restate(
  error: unknown,
  name: string,
  { layout, lines, columns }: { layout: Layout; lines: ArrayLike<number>; columns: readonly string[] },
): unknown {
  if (!(error instanceof InputError)) return error;
  const at = error.row === undefined ? undefined : placeOf(layout, lines[error.row]);
  const column = error.column === undefined ? undefined : columns[error.column];
  return inFile(name, new TableError(error.reason, { at, column }));
}
