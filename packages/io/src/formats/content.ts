// Detects the format of a file, and converts its content to a table.
import type { FileContent, Format, FormatFile } from "@principal-curves/core";
import { blame, crsOf, messageOf, partsOf } from "@principal-curves/core/internal";
import { areaTable } from "../areas/area.js";
import { maskArea } from "../areas/mask.js";
import { TableError } from "../errors.js";
import { columnTable } from "../table/from-columns.js";
import { textTable } from "../table/from-text.js";
import { recordTable } from "../table/from-values.js";
import type { Table, TableOptions } from "../table/table.js";
import { openText } from "../text/open.js";
import { type Geometry, outlineOf } from "../tracks/geometry-table.js";

/** Converts a format's input error to a `TableError`. Any other error is attributed to the format by name. */
function restated(format: Format, error: unknown): Error {
  const fault = blame(format, error);
  return fault.name === "InputError" && !("file" in fault) ? new TableError(messageOf(fault)) : fault;
}

/** The first format that recognises the file. The last is the fallback and must accept any file. */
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

const KINDS = ["columns", "text", "records", "features", "tracks", "image", "area"];

/** The tracks or features in a file's content, or undefined for other content. */
export function geometryOf(content: FileContent, { outline }: TableOptions): Geometry | undefined {
  const empty = new TableError("it is empty: it holds no track, route, line or point");
  if ("tracks" in content) {
    const tracks = content.tracks.filter((track) => track.length > 0);
    if (tracks.length === 0) throw empty;
    return { tracks };
  }
  if (!("features" in content)) return undefined;
  const parts = partsOf(content.features);
  if (parts.every(({ coordinates }) => coordinates.length === 0)) throw empty;
  return { parts: outline ? parts.map(outlineOf) : parts, crs: content.crs ?? crsOf(content.features) };
}

/** Throws if an option is for another kind of content. */
function checkOptions(content: FileContent, { outline, background }: TableOptions): void {
  if (outline && !("features" in content && partsOf(content.features).some(({ type }) => type === "Polygon")))
    throw new TableError("it holds no polygon, so it has no outline to fit");
  if (background !== undefined && !("image" in content))
    throw new TableError("it is no image, so it has no background", { option: "background" });
}

async function tableOf(content: FileContent, format: Format, options: TableOptions): Promise<Table> {
  if ("columns" in content) return columnTable(content, options, (error) => restated(format, error));
  if ("image" in content) return areaTable(maskArea(content.image, options), options);
  if ("area" in content) return areaTable(content.area, options);
  if ("records" in content) return recordTable(content, options);
  const text = await openText((content as { text: AsyncIterable<string> }).text);
  if (text.head.includes("\0"))
    throw new TableError("this is not text, nor any other format that is known; save it as CSV");
  return textTable(text, options);
}

/** What a file holds: a table, or geometry, which may be joined with that of other files. */
export async function openContent(file: FormatFile, format: Format, options: TableOptions): Promise<Table | Geometry> {
  const { outline, geo, background } = options;
  try {
    const content = await format.read(file, { outline, geo, background });
    if (!KINDS.some((kind) => kind in Object(content))) throw new Error(`read must give one of ${KINDS.join(", ")}`);
    checkOptions(content, options);
    return geometryOf(content, options) ?? (await tableOf(content, format, options));
  } catch (error) {
    throw restated(format, error);
  }
}
