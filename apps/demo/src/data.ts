import { type Points, registry } from "principal-curves";
import {
  cloudTable,
  type FileOptions,
  fileSource,
  pointTable,
  readData,
  type StateRoles,
  type Table,
  type Data as TableData,
  type TableSource,
} from "principal-curves/io";
import { flatPoints } from "principal-curves/toolkit";
import type { Choice } from "./settings.js";

/** The points on show, where they came from, and what that source asks of a fit. A missing value is NaN. */
export interface Data extends Pick<TableData, "points" | "columns" | "options" | "tracks"> {
  name: string;
  dataset?: Choice<"dataset">;
  /** Whether its columns have different units, and whom to credit. */
  scale?: boolean;
  credit?: string;
  /** The columns and states that the user chose for a trajectory. */
  roles?: StateRoles;
  /** The rows as a table again, for the download. */
  table(): Promise<Table>;
}

function inMemory(name: string, points: Points, columns: string[]): Data {
  return { name, points, columns, options: {}, table: async () => pointTable(points, columns) };
}

export function fromDataset(dataset: Choice<"dataset">): Data {
  const cloud = registry.resolve(dataset).load();
  const { points, columns, scale, credit, states, passes } = cloud;
  const data = {
    ...inMemory(dataset.name, points, columns),
    dataset,
    scale,
    credit,
    tracks: passes?.map(String),
    table: async () => cloudTable(cloud),
  };
  return states ? { ...data, options: { labels: states.labels, from: states.from } } : data;
}

export function fromDrawing(coordinates: readonly number[]): Data {
  return inMemory("drawing", flatPoints(Float64Array.from(coordinates), 2), ["x", "y"]);
}

/** A file as a table, by the same reader as the shell's. */
export function sourceOf(file: File, options: FileOptions): TableSource {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    const reader = file.stream().getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  }
  return fileSource([{ name: file.name, bytes }], options);
}

/** The given columns of a file, or its numeric ones. */
export async function fromFile(
  name: string,
  source: TableSource,
  chosen: string[] | undefined,
  roles: StateRoles,
): Promise<Data> {
  const { points, columns, options, tracks } = await readData(await source.open(), { ...roles, columns: chosen });
  return { name, points, columns, options, tracks, roles, table: () => source.open() };
}
