import { type Area, areaTable } from "./areas/area.js";
import { readMask } from "./areas/mask.js";
import { TableError } from "./errors.js";
import { textTable } from "./table/from-text.js";
import { jsonTable } from "./table/from-values.js";
import type { Table, TableOptions } from "./table/table.js";
import { isJson, parseJson } from "./text/json.js";
import { openText, readWhole, type TextSource } from "./text/open.js";
import { isGeoJson, readGeoJson } from "./tracks/geojson.js";
import { isXml, readGpx } from "./tracks/gpx.js";
import { type NamedTrack, trackTable } from "./tracks/table.js";
import type { Track } from "./tracks/track.js";

export const NO_OUTLINE = "it holds no polygon, so it has no outline to fit";

/** What a text holds. Its content tells, whatever its file is named. */
export async function openContent(
  source: TextSource,
  options: TableOptions,
  outline = options.outline,
): Promise<Table | Track[]> {
  const text = await openText(source);
  const { head, chunks } = text;
  if (head.includes("\0")) throw new TableError("this is not text; save it as CSV");
  const xml = isXml(head);
  if (options.outline && !isJson(head)) throw new TableError(NO_OUTLINE);
  if (!xml && !isJson(head)) return textTable(text, options);

  const whole = await readWhole(chunks, xml ? "GPX" : "JSON");
  const json = xml ? undefined : parseJson(whole);
  if (json && !options.outline && !isGeoJson(json.values)) return jsonTable(json, options);
  const content = json ? readGeoJson(json.values, { ...options, outline }) : await readGpx(whole);
  if (options.outline && !/Polygon"/.test(whole)) throw new TableError(NO_OUTLINE);
  if (!Array.isArray(content)) return areaTable(content, options);
  const tracks = content.filter((track) => track.length > 0);
  if (tracks.length === 0) throw new TableError("it is empty: it holds no track, route, line or point");
  return tracks;
}

/** Each track under a label, with a number after it if there are several. */
export function nameTracks(label: string, tracks: readonly Track[]): NamedTrack[] {
  return tracks.map((track, k) => [tracks.length > 1 ? `${label} ${k + 1}` : label, track]);
}

/** Opens a table of text, JSON rows, GPX or GeoJSON. */
export async function openTable(source: TextSource, options: TableOptions = {}): Promise<Table> {
  const content = await openContent(source, options);
  return Array.isArray(content) ? trackTable(nameTracks("track", content), options) : content;
}

/** The area that a PNG mask shows, or that the polygons of GeoJSON fill. That may be text or an object. */
export async function readArea(
  source: Uint8Array | string | object,
  options: Pick<TableOptions, "geo"> = {},
): Promise<Area> {
  if (source instanceof Uint8Array) return readMask(source);
  const content = readGeoJson(typeof source === "string" ? parseJson(source).values : [source], options);
  if (Array.isArray(content))
    throw new TableError("expected GeoJSON with a Polygon or a MultiPolygon, or the bytes of a PNG image");
  return content;
}

/** The tracks of GPX or GeoJSON. A polygon gives its outline. */
export async function readTracks(source: TextSource): Promise<Track[]> {
  const content = await openContent(source, {}, true);
  if (!Array.isArray(content)) throw new TableError("expected GPX or GeoJSON; got a table");
  return content;
}
