import { InputError, type Model, type Points, project } from "@principal-curves/core";
import { createPoints, showCount, type WorkerPool } from "@principal-curves/core/toolkit";
import {
  type AddedColumns,
  findColumn,
  formatFor,
  isComplete,
  type Layout,
  type Lines,
  lineageValues,
  ownLonLat,
  pointsOf,
  type Row,
  resultColumns,
  TableError,
  tableLines,
} from "@principal-curves/io";
import { inFile, restate } from "../faults.js";
import type { TableFlags } from "../flags/arguments.js";
import { readModel } from "../input/model.js";
import { openFiles } from "../input/source.js";
import { createFormatter } from "../output/format-lines.js";
import { checkTableNames, suffixOf } from "../output/names.js";
import { checkOutputs } from "../output/targets.js";
import { writeOutputs } from "../output/write.js";
import { say, withProgress } from "../terminal.js";

/** The flags of `project`. */
export interface ProjectFlags extends TableFlags {
  out?: string;
  workers?: number;
}

/** The table's columns that stand for the model's: those asked for, or those of the same names. */
function matchColumns({ columns: saved, space }: Model, layout: Layout, asked: string[] | undefined): number[] {
  const dim = space.centre.length;
  const unnamed =
    !saved || !layout.header || saved.every((name) => /^column\d+$/.test(name) && !layout.names.includes(name));
  const byPlace = unnamed && layout.names.length === dim ? layout.names : undefined;
  const names = asked ?? (space.geo && ownLonLat(layout)) ?? byPlace ?? saved;
  if (names?.length !== dim)
    throw new TableError(`the model needs ${dim} columns; name them in its order`, { option: "columns" });
  return names.map((name) => findColumn(layout, name));
}

/** The work of `project`: one batch of rows at a time is read, placed and written. */
export async function runProject(
  modelPath: string,
  path: string,
  flags: ProjectFlags,
  pool?: WorkerPool,
): Promise<void> {
  const { out = "-" } = flags;
  const { model, stats } = await readModel(modelPath);
  const source = openFiles([path], flags, false);
  checkOutputs([out], [...source.files, stats]);
  checkTableNames(flags);

  let [placed, skipped, totals] = [0, 0, 0];
  await withProgress("Projecting", async (report) => {
    async function* rows(): AsyncGenerator<Lines> {
      const { layout, batches } = await source.open(out === "-" && process.stdout.isTTY ? undefined : report);
      if (layout.tracks && !model.space.geo) {
        throw new InputError(`this is a track, but ${modelPath} was fitted without --geo`);
      }
      const chosen = matchColumns(model, layout, flags.columns);
      const columns = chosen.map((j) => layout.names[j]);
      const columnsFor = (points: Points): AddedColumns =>
        resultColumns(model, project(model, points, { missing: "skip" }), columns, lineageValues(model, points));
      let added = columnsFor(createPoints(0, columns.length));
      async function* placing(): AsyncGenerator<Row[]> {
        for await (const batch of batches) {
          const points = pointsOf(batch, layout, chosen);
          try {
            added = columnsFor(points);
          } catch (error) {
            throw restate(error, source.name, { layout, columns, lines: batch.map(({ line }) => line) });
          }
          const whole = batch.filter((_, i) => isComplete(points, i)).length;
          placed += whole;
          if (batch[0].total) totals++;
          else skipped += batch.length - whole;
          yield batch;
        }
      }
      const format = formatFor(suffixOf(out), layout);
      yield* tableLines({ layout, batches: placing() }, { names: added.names, next: () => added.next() }, format);
    }
    async function* named(): AsyncGenerator<Lines> {
      try {
        yield* rows();
      } catch (error) {
        throw inFile(source.name, error);
      }
    }
    await writeOutputs([[out, createFormatter(pool, flags.workers)(named())]]);
  });
  const parts = [
    `${showCount(placed)} placed`,
    skipped && `${showCount(skipped)} with a missing value skipped`,
    totals && "the total skipped",
  ];
  say(`rows:         ${parts.filter(Boolean).join("; ")}`);
  if (out !== "-") say(`Wrote ${out}`);
}
