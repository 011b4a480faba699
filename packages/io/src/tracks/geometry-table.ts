// The points, lines and polygons of one or more files, as one table.
import type { Crs, Track } from "@principal-curves/core";
import {
  areaOf,
  listOf,
  MARKERS,
  type Part,
  positionRows,
  show,
  type TrackPart,
} from "@principal-curves/core/internal";
import { areaTable } from "../areas/area.js";
import { TableError } from "../errors.js";
import { columnTable } from "../table/from-columns.js";
import { toCell } from "../table/from-values.js";
import { heldColumns } from "../table/held-columns.js";
import type { Table, TableOptions, TrackLayout } from "../table/table.js";
import { parseTimesEachWay } from "../table/times.js";

/** What one file holds: the parts of its features, or recorded tracks. */
export type Geometry = { parts: Part[]; crs?: Crs } | { tracks: Track[] };

/** A file's geometry, with the name to give its tracks. */
export type NamedGeometry = Geometry & { name: string };

/** Converts a polygon to its outer ring, as a line. */
export const outlineOf = (part: Part): Part =>
  part.type === "Polygon" ? { ...part, type: "LineString", coordinates: listOf(part.coordinates[0]) } : part;

/** Whether points form a track log: all have a time, the times never decrease, and most steps increase. */
function isLog(points: readonly Part[]): boolean {
  const texts = points
    .filter(({ coordinates }) => coordinates.length > 0)
    .map(({ properties }) => toCell(properties?.time));
  if (texts.includes("")) return false;
  return parseTimesEachWay(texts, { decimal: ".", grouped: false, ambiguous: false }).some((times) => {
    const steps = times.slice(1).map((time, k) => time - times[k]);
    const rises = steps.filter((step) => step > 0).length;
    return times.length === texts.length && steps.every((step) => step >= 0) && 2 * rises > steps.length;
  });
}

/** The name of track `k` of a file that has `count` of them. */
const trackName = (file: string, k: number, count: number): string => (count > 1 ? `${file} ${k + 1}` : file);

function fixParts(name: string, tracks: readonly Track[]): TrackPart[] {
  return tracks.flatMap((fixes, k) =>
    fixes.map(({ lon, lat, elevation = Number.NaN, time, aside, properties }) => ({
      type: "Point",
      coordinates: Number.isNaN(elevation) ? [lon, lat] : [lon, lat, elevation],
      properties: time === undefined ? properties : { ...properties, time },
      track: trackName(name, k, tracks.length),
      isPass: !aside,
    })),
  );
}

/** Assigns features to tracks. Each line is a pass. Points form a pass only if they are a log and there is no line. */
function featureParts(name: string, parts: readonly Part[], isAlone: boolean): TrackPart[] {
  const points = parts.filter(({ type }) => type === "Point");
  const lines = parts.length - points.length;
  const isPass = lines === 0 && isLog(points);
  const track = lines > 0 ? MARKERS : isPass || !isAlone ? name : undefined;
  let k = 0;
  return parts.map((part) =>
    part.type === "Point" ? { ...part, track, isPass } : { ...part, track: trackName(name, k++, lines), isPass: true },
  );
}

function startsOf(rows: readonly TrackPart[]): TrackLayout["starts"] {
  return rows.flatMap(({ track, isPass }, i) =>
    i > 0 && track === rows[i - 1].track ? [] : [{ name: String(track), line: i + 1, aside: !isPass }],
  );
}

function commonCrs(files: readonly NamedGeometry[]): Crs | undefined {
  const systems = files.map((file) => ("parts" in file ? file.crs : undefined));
  const other = systems.findIndex((crs) => crs?.name !== systems[0]?.name);
  if (other < 0) return systems[0];
  const [first, second] = [0, other].map((k) => `${files[k].name} is in ${show(systems[k]?.name ?? "WGS 84")}`);
  throw new TableError(`${first}, but ${second}; reproject them to one system`);
}

/** The cells that fill the polygons, if there are any, and otherwise a row for each position. */
export function geometryTable(files: readonly NamedGeometry[], options: TableOptions): Table {
  const crs = commonCrs(files);
  const parts = files.flatMap((file) =>
    "tracks" in file ? fixParts(file.name, file.tracks) : featureParts(file.name, file.parts, files.length === 1),
  );
  const area = areaOf(parts, options.geo, crs);
  if (area) return areaTable(area, options);
  const { table, geo, parts: rows = [] } = positionRows(parts, "tracks" in files[0] || options.geo, crs);
  const { layout, ...rest } = columnTable({ ...heldColumns(table), geo, crs: crs?.name }, options);
  const tracks = rows.some(({ isPass }) => isPass) ? { starts: startsOf(rows) } : undefined;
  return { ...rest, layout: { ...layout, unit: "point", tracks } };
}
