import { type Model, type Points, project, projectOffsets } from "@principal-curves/core";
import { checkPlane, checkSameCrs, columnCount, createPoints, showCount } from "@principal-curves/core/internal";
import {
  type AddedColumns,
  batchesWith,
  findColumn,
  findColumns,
  type Layout,
  lineageValues,
  offsetValues,
  ownLonLat,
  pointsOf,
  type Row,
  resultColumns,
  type Table,
  TableError,
} from "@principal-curves/io/internal";
import type { WorkerPool } from "@principal-curves/workers";
import { readingFrom, restate } from "../faults.js";
import type { TableFlags } from "../flags/arguments.js";
import type { Formats } from "../flags/choose-formats.js";
import { readModel } from "../input/model.js";
import { openFiles } from "../input/source.js";
import { createFormatter } from "../output/format-lines.js";
import { checkTableNames, writerFor } from "../output/names.js";
import { rowsFile } from "../output/tables.js";
import { checkOutputs } from "../output/targets.js";
import { writeOutputs } from "../output/write.js";
import { say, withProgress } from "../terminal.js";

/** The flags of `project`. */
export interface ProjectFlags extends TableFlags {
  out?: string;
  offsets?: boolean;
  workers?: number;
}

/** Counts of rows that were projected, skipped for a missing value, and skipped as totals. */
type Counts = Record<"placed" | "skipped" | "totals", number>;

/** Indices of the table's columns that correspond to the model's: those requested, or else matched automatically. */
function matchColumns({ columns: saved, space }: Model, layout: Layout, asked: string[] | undefined): number[] {
  const dim = columnCount(space);
  const unnamed =
    !saved || !layout.header || saved.every((name) => /^column\d+$/.test(name) && !layout.names.includes(name));
  const byPosition = unnamed && layout.names.length === dim ? [...layout.names.keys()] : undefined;
  const isNamed = saved?.every((name) => layout.names.includes(name));
  const geometry = layout.stored?.geo === false && !isNamed ? layout.stored.coordinates : undefined;
  const found =
    (asked && findColumns(layout, asked)) ??
    (space.geo && ownLonLat(layout)) ??
    byPosition ??
    geometry ??
    saved?.map((name) => findColumn(layout, name));
  // Under `geo` a third column is the elevation, which is not used in projection.
  if (found?.length === dim || (space.geo && found?.length === 3)) return found.slice(0, dim);
  throw new TableError(`the model needs ${dim} columns; name them in its order`, { option: "columns" });
}

/** Throws if the coordinates of some geometry are not in the units of the model. */
function checkSameUnits({ space, columns }: Model, { stored, names }: Layout): void {
  const { geo, crs } = stored ?? {};
  checkSameCrs(space.crs, crs);
  if (geo === undefined || geo === (space.geo !== undefined) || columns?.every((name) => names.includes(name))) return;
  const reason = geo
    ? "are degrees, but the model was fitted without"
    : "are not degrees, but the model was fitted with";
  throw new TableError(`its coordinates ${reason} --geo`, { option: "columns" });
}

/** Wraps a table so that each batch is projected as it is read. Returns it with the columns of results. */
function withProjection(
  model: Model,
  table: Table,
  name: string,
  flags: ProjectFlags,
  counts: Counts,
): [Table, AddedColumns] {
  const { layout } = table;
  const chosen = matchColumns(model, layout, flags.columns);
  const columns = chosen.map((j) => layout.names[j]);
  let placedRows = 0;
  function columnsFor(points: Points, missing = flags.missing ?? "skip"): AddedColumns {
    const withOffsets = flags.offsets ? projectOffsets(model, points, { missing }) : undefined;
    const placed = withOffsets ?? project(model, points, { missing });
    placedRows = placed.lambda.filter((at) => !Number.isNaN(at)).length;
    return resultColumns(model, placed, columns, [
      ...(withOffsets ? offsetValues(withOffsets) : []),
      ...lineageValues(model, points, missing),
    ]);
  }
  let added = columnsFor(createPoints(0, columns.length));
  async function* batchesOf(wanted: readonly number[]): AsyncGenerator<Row[]> {
    for await (const batch of batchesWith(table, [...wanted, ...chosen])) {
      const points = pointsOf(batch, layout, chosen);
      try {
        added = batch[0].total ? columnsFor(points, "skip") : columnsFor(points);
      } catch (error) {
        throw restate(error, name, { layout, columns, lines: batch.map(({ line }) => line) });
      }
      counts.placed += placedRows;
      if (batch[0].total) counts.totals++;
      else counts.skipped += batch.length - placedRows;
      yield batch;
    }
  }
  return [
    { ...table, batchesOf },
    { ...added, next: () => added.next() },
  ];
}

/** Runs `project`, reading, projecting and writing one batch of rows at a time. */
export async function runProject(
  modelPath: string,
  path: string,
  flags: ProjectFlags,
  { formats, checkFormatFlags }: Formats,
  pool?: WorkerPool,
): Promise<void> {
  const { out = "-" } = flags;
  const { model, stats } = await readModel(modelPath);
  // A typed output format needs an extra pass over the input to infer the column types.
  const source = openFiles([path], { ...flags, formats }, writerFor(out, formats) !== undefined);
  checkOutputs([out], [...source.files, stats]);
  checkTableNames(flags, formats);
  if (flags.offsets) checkPlane("--offsets", model);

  const counts: Counts = { placed: 0, skipped: 0, totals: 0 };
  await withProgress("Projecting", async (report) => {
    async function open(): Promise<[Table, AddedColumns]> {
      const table = await source.open(out === "-" && process.stdout.isTTY ? undefined : report);
      checkFormatFlags([source]);
      if (!flags.columns) checkSameUnits(model, table.layout);
      return withProjection(model, table, source.name, flags, counts);
    }
    const formatter = createFormatter(pool, flags.workers);
    await writeOutputs([[out, readingFrom(source.name, rowsFile(out, source, open, { formats, formatter }))]]);
  });
  const parts = [
    `${showCount(counts.placed)} placed`,
    counts.skipped && `${showCount(counts.skipped)} with a missing value skipped`,
    counts.totals && "the total skipped",
  ];
  say(`rows:         ${parts.filter(Boolean).join("; ")}`);
  if (out !== "-") say(`Wrote ${out}`);
}
