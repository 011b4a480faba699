import { type FitOptions, flatPoints, type Points, registry } from "principal-curves";
import {
  findLonLat,
  isTrackFile,
  openTable,
  readPoints,
  readTracks,
  type Table,
  type TableOptions,
  tracksToTable,
  writePoints,
} from "principal-curves/io";
import type { Choice } from "./settings.js";

/** The points on show, and where they came from. A missing value is NaN. */
export interface Data {
  name: string;
  points: Points;
  columns: string[];
  /** What the source itself asks of a fit. */
  options?: Pick<FitOptions, "geo" | "passes">;
  dataset?: Choice<"dataset">;
  /** Whether its columns have different units, and whom to credit. */
  scale?: boolean;
  credit?: string;
  /** The rows as a table again, for the download. */
  table(): Promise<Table>;
}

function inMemory(name: string, points: Points, columns: string[]): Data {
  return { name, points, columns, table: () => openTable(writePoints(points, columns)) };
}

export function fromDataset(dataset: Choice<"dataset">): Data {
  const { points, columns, scale, credit } = registry.resolve(dataset).load();
  return { ...inMemory(dataset.name, points, columns), dataset, scale, credit };
}

export function fromDrawing(coordinates: readonly number[]): Data {
  return inMemory("drawing", flatPoints(Float64Array.from(coordinates), 2), ["x", "y"]);
}

async function* textOf(file: File): AsyncGenerator<string> {
  const bytes = /\.gz$/i.test(file.name) ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const reader = bytes.getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new Error("this is not UTF-8 text; save it as CSV UTF-8");
    }
  };
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield decode(next.value);
  yield decode();
}

/** Opens a file's table, with the shell's reader. A track file is first made into one. */
export async function tableOf(file: File, options: TableOptions): Promise<Table & { tracks: boolean }> {
  if (!isTrackFile(file.name)) return { ...(await openTable(textOf(file), options)), tracks: false };
  let text = "";
  for await (const chunk of textOf(file)) text += chunk;
  const tracks = (await readTracks(text)).map((track, k) => [`${file.name} ${k + 1}`, track] as const);
  return { ...(await openTable(tracksToTable(tracks))), tracks: true };
}

/** The given columns of a file, or its numeric ones. */
export async function fromFile(file: File, options: TableOptions, chosen?: string[]): Promise<Data> {
  const table = await tableOf(file, options);
  const choice = table.tracks ? { columns: findLonLat(table.layout.names), labels: ["track"] } : { columns: chosen };
  const { points, columns, labels } = await readPoints(table, choice);
  const asked = table.tracks ? { geo: true, passes: labels[0].codes } : undefined;
  return { name: file.name, points, columns, options: asked, table: () => tableOf(file, options) };
}
