import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type Cloud, InputError, load, type Model } from "@principal-curves/core";
import { isTrackFile, readTracks, type Track, tracksToTable } from "@principal-curves/io";
import { inFile } from "./faults.js";
import { cloudSource, fileSource, type Source } from "./source.js";

/** The tracks of several files as one table. */
async function trackSource(paths: readonly string[]): Promise<Source> {
  const files = paths.map((path) => fileSource(path));
  const named: [string, Track][] = [];
  for (const { name, read } of files) {
    try {
      let text = "";
      for await (const chunk of read()) text += chunk;
      const tracks = await readTracks(text);
      const label = paths.filter((path) => basename(path) === basename(name)).length > 1 ? name : basename(name);
      for (const [k, track] of tracks.entries()) named.push([tracks.length > 1 ? `${label} ${k + 1}` : label, track]);
    } catch (error) {
      throw inFile(name, error);
    }
  }
  const table = tracksToTable(named);
  const name = files.length > 1 ? `${basename(paths[0])} and ${files.length - 1} more` : paths[0];
  return { name, files: files.flatMap((file) => file.files), read: () => table, tracks: true };
}

/** The one table, or the track files, that the arguments name; or else the dataset. */
export async function openInput(paths: readonly string[], dataset?: { name: string; cloud: Cloud }): Promise<Source> {
  if (paths.length > 0 && dataset) throw new InputError("give a table or --dataset, not both");
  if (dataset) return cloudSource(dataset.name, dataset.cloud);
  if (paths.length === 0) throw new InputError("name a table to fit, or - for standard input, or --dataset <name>");
  if (paths.every(isTrackFile)) return trackSource(paths);
  if (paths.length > 1)
    throw new InputError(`several files must all be .gpx or .geojson tracks; got ${paths.join(", ")}`);
  return fileSource(paths[0]);
}

/** A saved model. */
export function readModel(path: string): Model {
  try {
    return load(readFileSync(path, "utf8"));
  } catch (error) {
    throw inFile(path, error);
  }
}
