import {
  type Data,
  markerColumns,
  type NamedPoints,
  readFirstColumn,
  readFurther,
  readPoints,
} from "@principal-curves/io";
import { inFile } from "../faults.js";
import type { FitFlags } from "../flags/fit-flags.js";
import type { Source } from "./source.js";

/** The table's columns of numbers that have no part in the fit or the plot or, if it has none, those that were fitted. */
async function otherColumns(source: Source, data: Data, flags: FitFlags): Promise<NamedPoints> {
  const { weights, time, passes, labels, columns, embedding = [] } = flags;
  const roles = [weights, time, passes, labels, ...markerColumns(data.layout, flags), ...embedding];
  const without = [...(columns ?? []), ...roles.filter((name) => name !== undefined)];
  const others = columns && (await readPoints(await source.open(), { without }));
  return others?.columns.length
    ? { names: others.columns, points: others.points }
    : { names: data.columns, points: data.points };
}

/** The columns whose trends are wanted: those of a `second` table, or else of the input. */
export async function readTrendColumns(
  source: Source,
  second: Source | undefined,
  data: Data,
  flags: FitFlags,
): Promise<NamedPoints> {
  if (!second) return otherColumns(source, data, flags).catch((error) => Promise.reject(inFile(source.name, error)));
  const firstColumn = await readFirstColumn(await source.open());
  return readFurther(second.open, firstColumn).catch((error) => Promise.reject(inFile(second.name, error)));
}
