import { messageOf, show } from "@principal-curves/core";
import { TableError } from "./errors.js";
import { asText, CSV, rowWriter } from "./write.js";

/** One recorded place. */
export interface Fix {
  lon: number;
  lat: number;
  /** In metres; NaN if it was not recorded. */
  elevation: number;
  time?: string;
}

/** Fixes in recorded order. */
export type Track = Fix[];

type Node = Record<string, unknown> | null | undefined;

const listOf = (value: unknown): Node[] => (value === undefined || value === null ? [] : ([value].flat() as Node[]));

function toFix(at: string, lon: unknown, lat: unknown, elevation: unknown, time: unknown): Fix {
  const number = (value: unknown): number =>
    typeof value === "number" ? value : typeof value === "string" && value.trim() ? Number(value) : Number.NaN;
  const [east, north] = [number(lon), number(lat)];
  if (!(east >= -180 && east <= 360 && Math.abs(north) <= 90)) {
    throw new TableError(`expected a longitude and a latitude in degrees; got ${show(lon)} and ${show(lat)}`, { at });
  }
  const height = number(elevation);
  return {
    lon: east,
    lat: north,
    elevation: Number.isFinite(height) ? height : Number.NaN,
    time: typeof time === "string" ? time : undefined,
  };
}

async function readGpx(text: string): Promise<Track[]> {
  const { XMLParser } = await import("fast-xml-parser");
  const options = {
    ignoreAttributes: false,
    attributeNamePrefix: "",
    removeNSPrefix: true,
    parseTagValue: false,
    processEntities: false,
  };
  const gpx: Node = new XMLParser(options).parse(text, true).gpx;
  // The segments of one track are one pass, with pauses.
  const courses = [
    ...listOf(gpx?.trk).map((track) => listOf(track?.trkseg).flatMap((segment) => listOf(segment?.trkpt))),
    ...listOf(gpx?.rte).map((route) => listOf(route?.rtept)),
  ];
  return courses.map((points, t) =>
    points.map((point, k) => toFix(`track ${t + 1}, point ${k + 1}`, point?.lon, point?.lat, point?.ele, point?.time)),
  );
}

function readGeoJson(text: string): Track[] {
  const tracks: Track[] = [];
  const loose: Track = [];
  const add = (to: Track, position: unknown, time: unknown): void => {
    const [lon, lat, elevation] = Array.isArray(position) ? position : [];
    to.push(
      toFix(
        to === loose ? `point ${to.length + 1}` : `track ${tracks.length}, point ${to.length + 1}`,
        lon,
        lat,
        elevation,
        time,
      ),
    );
  };
  const visit = (node: Node, properties: Node): void => {
    for (const child of [node?.features, node?.geometries, node?.geometry].flatMap(listOf))
      visit(child, (child?.properties ?? properties) as Node);
    const { type, coordinates } = node ?? {};
    if (!Array.isArray(coordinates)) return;
    if (type === "Point" || type === "MultiPoint") {
      for (const position of type === "Point" ? [coordinates] : coordinates) add(loose, position, properties?.time);
    } else if (type === "LineString" || type === "MultiLineString" || type === "Polygon") {
      const times = listOf(properties?.coordTimes ?? (properties?.coordinateProperties as Node)?.times).flat();
      const positions =
        type === "LineString" ? coordinates : type === "Polygon" ? listOf(coordinates[0]) : coordinates.flat();
      const track: Track = [];
      tracks.push(track);
      for (const [k, position] of positions.entries()) add(track, position, times[k]);
    }
  };
  const root = JSON.parse(text);
  visit(root, root?.properties);
  return [...tracks, loose];
}

/** Whether a file's name is that of GPX or GeoJSON. */
export function isTrackFile(name: string): boolean {
  return /\.(gpx|geojson)(\.gz)?$/i.test(name);
}

/** The tracks and routes of a GPX file, or the lines of a GeoJSON file, whose loose points make one more. */
export async function readTracks(text: string): Promise<Track[]> {
  const content = text.trim();
  const isGpx = content.startsWith("<");
  let tracks: Track[];
  try {
    tracks = (isGpx ? await readGpx(content) : readGeoJson(content)).filter((track) => track.length > 0);
  } catch (error) {
    throw error instanceof TableError
      ? error
      : new TableError(`this is not whole ${isGpx ? "GPX" : "GeoJSON"}: ${messageOf(error)}`);
  }
  if (tracks.length === 0) throw new TableError("it holds no track, route or line");
  return tracks;
}

/** Named tracks as one CSV table: `track`, then `time` if any has one, `lon`, `lat`, and `elevation` if any has one. */
export function tracksToTable(tracks: readonly (readonly [name: string, track: Track])[]): string {
  const any = (test: (fix: Fix) => boolean): boolean => tracks.some(([, track]) => track.some(test));
  const [timed, raised] = [any(({ time }) => time !== undefined), any(({ elevation }) => !Number.isNaN(elevation))];
  const write = rowWriter(CSV);
  const rows = tracks.flatMap(([name, track]) =>
    track.map(({ lon, lat, elevation, time = "" }) =>
      write([name, ...(timed ? [time] : [])].map(asText), raised ? [lon, lat, elevation] : [lon, lat]),
    ),
  );
  return write(["track", ...(timed ? ["time"] : []), "lon", "lat", ...(raised ? ["elevation"] : [])]) + rows.join("");
}
