// Finds the format of a file, and makes a table of what that reads.
import type { FileContent, Format, FormatFile, Track } from "@principal-curves/core";
import { blame, messageOf } from "@principal-curves/core/toolkit";
import { areaTable } from "../areas/area.js";
import { TableError } from "../errors.js";
import { columnTable } from "../table/from-columns.js";
import { textTable } from "../table/from-text.js";
import { recordTable } from "../table/from-values.js";
import type { Table, TableOptions } from "../table/table.js";
import { openText } from "../text/open.js";

/** A format's fault of the file as a `TableError`, and any other under the format's name. */
export function restated(format: Format, error: unknown): Error {
  const fault = blame(format, error);
  return fault.name === "InputError" && !("file" in fault) ? new TableError(messageOf(fault)) : fault;
}

/** The first of the formats that recognises the file. The last must take any. */
export async function formatOf(file: FormatFile, formats: readonly Format[]): Promise<Format> {
  for (const format of formats.slice(0, -1)) {
    try {
      if (await format.recognises(file)) return format;
    } catch (error) {
      throw restated(format, error);
    }
  }
  return formats[formats.length - 1];
}

/** What a format reads. */
export async function readContent(
  file: FormatFile,
  format: Format,
  { outline, geo }: TableOptions,
): Promise<FileContent> {
  try {
    const content = await format.read(file, { outline, geo });
    if (["text", "records", "tracks", "area", "columns"].some((kind) => kind in Object(content))) return content;
    throw new Error("read must give columns, text, records, tracks or an area");
  } catch (error) {
    throw restated(format, error);
  }
}

/** The tracks that hold anything. */
export function filledTracks(all: Track[]): Track[] {
  const tracks = all.filter((track) => track.length > 0);
  if (tracks.length === 0) throw new TableError("it is empty: it holds no track, route, line or point");
  return tracks;
}

/** What a file holds: a table, or tracks, which may be joined with those of other files. */
export async function openContent(file: FormatFile, format: Format, options: TableOptions): Promise<Table | Track[]> {
  const content = await readContent(file, format, options);
  if (options.outline && !("outlines" in content && content.outlines))
    throw new TableError("it holds no polygon, so it has no outline to fit");
  if ("columns" in content) return columnTable(content, options, (error) => restated(format, error));
  if ("tracks" in content) return filledTracks(content.tracks);
  if ("area" in content) return areaTable(content.area, options);
  if ("records" in content) return recordTable(content, options);
  const text = await openText(content.text);
  if (text.head.includes("\0"))
    throw new TableError("this is not text, nor any other format that is known; save it as CSV");
  return textTable(text, options);
}
