import { statSync } from "node:fs";
import { InputError, type Model, project, rowOf, showCount, type WorkerPool } from "@principal-curves/core";
import {
  type AddedColumns,
  findColumn,
  findLonLat,
  isTotal,
  isTrackFile,
  type Layout,
  type Lines,
  openTable,
  pointsOf,
  type Row,
  resultColumns,
  TableError,
  tableLines,
} from "@principal-curves/io";
import { isComplete, restate } from "./data.js";
import { inFile } from "./faults.js";
import { openInput, readModel } from "./inputs.js";
import { checkOutputs, writeOutputs } from "./outputs.js";
import type { ProjectFlags } from "./project-command.js";
import { fileSource } from "./source.js";
import { createSpeller } from "./spelling.js";
import { say, withProgress } from "./terminal.js";

/** The table's columns that stand for the model's: those asked for, or those of the same names. */
function matchColumns({ columns: saved, space }: Model, layout: Layout, asked: string[] | undefined): number[] {
  const dim = space.centre.length;
  const unnamed =
    !saved || !layout.header || saved.every((name) => /^column\d+$/.test(name) && !layout.names.includes(name));
  const byPlace = unnamed && layout.names.length === dim ? layout.names : undefined;
  const names = asked ?? (space.geo && findLonLat(layout.names)) ?? byPlace ?? saved;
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
  const model = readModel(modelPath);
  const source = isTrackFile(path) ? await openInput([path]) : fileSource(path, { again: false });
  if (source.tracks && !model.space.geo)
    throw new InputError(`${path} is a track, but ${modelPath} was fitted without --geo`);
  checkOutputs([out], [...source.files, statSync(modelPath)]);

  let [placed, skipped] = [0, 0];
  await withProgress("Projecting", async (report) => {
    async function* rows(): AsyncGenerator<Lines> {
      const { layout, batches } = await openTable(
        source.read(out === "-" && process.stdout.isTTY ? undefined : report),
        flags,
      );
      const chosen = matchColumns(model, layout, flags.columns);
      const columns = chosen.map((j) => layout.names[j]);
      let added: AddedColumns = resultColumns(model, project(model, []), columns);
      async function* placing(): AsyncGenerator<Row[]> {
        for await (const batch of batches) {
          const points = pointsOf(batch, layout, chosen);
          if (batch.length > 1 && isTotal(batch[batch.length - 1]) && !isTotal(batch[batch.length - 2]))
            rowOf(points, batch.length - 1).fill(Number.NaN);
          try {
            added = resultColumns(model, project(model, points, { missing: "skip" }), columns);
          } catch (error) {
            throw restate(error, source.name, { layout, columns, lines: batch.map(({ line }) => line) });
          }
          const whole = batch.filter((_, i) => isComplete(points, i)).length;
          placed += whole;
          skipped += batch.length - whole;
          yield batch;
        }
      }
      yield* tableLines({ layout, batches: placing() }, { names: added.names, next: () => added.next() });
    }
    async function* named(): AsyncGenerator<Lines> {
      try {
        yield* rows();
      } catch (error) {
        throw inFile(source.name, error);
      }
    }
    await writeOutputs([[out, createSpeller(pool, flags.workers)(named())]]);
  });
  say(
    `rows:         ${showCount(placed)} placed${skipped ? `; ${showCount(skipped)} with a missing value skipped` : ""}`,
  );
  if (out !== "-") say(`Wrote ${out}`);
}
