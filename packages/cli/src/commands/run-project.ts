import { type GroupModels, InputError, type Model, project, projectOffsets } from "@principal-curves/core";
import { checkPlane, groupRows, showCount } from "@principal-curves/core/internal";
import {
  type AddedColumns,
  batchesWith,
  cellOf,
  findColumn,
  groupColumn,
  groupFinder,
  hasBranches,
  type Layout,
  lineageValues,
  matchColumns,
  mergeColumns,
  offsetValues,
  pointsOf,
  type Row,
  resultColumns,
  savedModels,
  type Table,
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
  by?: string;
  out?: string;
  offsets?: boolean;
  workers?: number;
}

/** Counts of rows that were projected, skipped for a missing value, skipped as totals, and of a group that has no model. */
type Counts = Record<"placed" | "skipped" | "totals" | "unknown", number>;

/** The index of the model for each row of a batch, or −1; and the columns that are read to tell. */
interface Choice {
  columns: number[];
  modelsOf(batch: Row[]): Int32Array;
}

/** Gives each row the model of its group. */
function byGroup(saved: GroupModels, layout: Layout, asked?: string): Choice {
  const [column, indexOf] = [findColumn(layout, groupColumn(saved.by, layout, asked)), groupFinder(saved)];
  return { columns: [column], modelsOf: (batch) => Int32Array.from(batch, (row) => indexOf(cellOf(row, column))) };
}

/** Wraps a table so that each batch is projected as it is read. Returns it with the columns of results. */
function withProjection(
  saved: Model | GroupModels,
  table: Table,
  name: string,
  flags: ProjectFlags,
  counts: Counts,
): [Table, AddedColumns] {
  const [{ layout }, models] = [table, savedModels(saved)];
  const chosen = matchColumns(models[0], layout, flags.columns);
  const columns = chosen.map((j) => layout.names[j]);
  const choice = "groups" in saved ? byGroup(saved, layout, flags.by) : undefined;
  const branched = models.some(hasBranches);
  function columnsFor(model: Model, rows: Row[]): AddedColumns {
    const [points, isTotal] = [pointsOf(rows, layout, chosen), rows[0]?.total];
    const missing = isTotal ? "skip" : (flags.missing ?? "skip");
    try {
      const withOffsets = flags.offsets ? projectOffsets(model, points, { missing }) : undefined;
      const placed = withOffsets ?? project(model, points, { missing });
      const placedRows = placed.lambda.filter((at) => !Number.isNaN(at)).length;
      counts.placed += placedRows;
      if (!isTotal) counts.skipped += rows.length - placedRows;
      const more = [...(withOffsets ? offsetValues(withOffsets) : []), ...lineageValues(model, points, missing)];
      return resultColumns(model, placed, columns, more, branched);
    } catch (error) {
      throw restate(error, name, { layout, columns, lines: rows.map(({ line }) => line) });
    }
  }
  const { names, ranges, interleave } = mergeColumns(models.map((model) => columnsFor(model, [])));
  function valuesFor(batch: Row[]): AddedColumns["next"] {
    if (!choice) return columnsFor(models[0], batch).next;
    const indices = choice.modelsOf(batch);
    if (!batch[0].total) counts.unknown += indices.filter((g) => g < 0).length;
    const own = groupRows(indices, models.length).map((rows, g) =>
      rows.length > 0
        ? columnsFor(
            models[g],
            Array.from(rows, (i) => batch[i]),
          )
        : undefined,
    );
    return interleave((row) => own[indices[row]]);
  }
  let next: AddedColumns["next"];
  async function* batchesOf(wanted: readonly number[]): AsyncGenerator<Row[]> {
    for await (const batch of batchesWith(table, [...wanted, ...chosen, ...(choice?.columns ?? [])])) {
      next = valuesFor(batch);
      if (batch[0].total) counts.totals++;
      yield batch;
    }
  }
  return [
    { ...table, batchesOf },
    { names, ranges, from: columns, next: () => next() },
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
  if (flags.offsets) for (const each of savedModels(model)) checkPlane("--offsets", each);
  if (flags.by !== undefined && !("groups" in model))
    throw new InputError(`--by needs a model from fit --by, and ${modelPath} has no groups`);

  const counts: Counts = { placed: 0, skipped: 0, totals: 0, unknown: 0 };
  await withProgress("Projecting", async (report) => {
    async function open(): Promise<[Table, AddedColumns]> {
      const table = await source.open(out === "-" && process.stdout.isTTY ? undefined : report);
      checkFormatFlags([source]);
      return withProjection(model, table, source.name, flags, counts);
    }
    const formatter = createFormatter(pool, flags.workers);
    await writeOutputs([[out, readingFrom(source.name, rowsFile(out, source, open, { formats, formatter }))]]);
  });
  const parts = [
    `${showCount(counts.placed)} placed`,
    counts.skipped && `${showCount(counts.skipped)} with a missing value skipped`,
    counts.unknown && `${showCount(counts.unknown)} of a group that has no model skipped`,
    counts.totals && "the total skipped",
  ];
  say(`rows:         ${parts.filter(Boolean).join("; ")}`);
  if (out !== "-") say(`Wrote ${out}`);
}
