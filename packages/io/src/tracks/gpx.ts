import type { Track } from "@principal-curves/core";
import { type Element, listOf, messageOf } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";
import { setAside, toFix } from "./track.js";

/** Whether a text begins like XML, as opposed to a header such as `<DATE>,<OPEN>`. */
export function isXml(head: string): boolean {
  return /^<(\?xml|!--|!doctype|(\w+:)?(gpx|kml)\b)/i.test(head.trimStart());
}

function countLineEnds(text: string): number {
  let count = 0;
  for (const _ of text.matchAll(/\r\n?|\n/g)) count++;
  return count;
}

async function parse(text: string): Promise<Element> {
  const { XMLParser, XMLValidator } = await import("fast-xml-parser");
  const content = text.trim();
  const verdict = XMLValidator.validate(content);
  if (verdict !== true) {
    if (!/<\/(\w+:)?gpx\s*>/.test(content)) {
      const at = `line ${countLineEnds(text.trimEnd()) + 1}`;
      throw new TableError("this is not whole GPX: it is cut off here, before </gpx>", { at });
    }
    const line = countLineEnds(text.slice(0, text.search(/\S/))) + verdict.err.line;
    throw new TableError(`this is not whole GPX: ${verdict.err.msg}`, { at: `line ${line}` });
  }
  const options = {
    ignoreAttributes: false,
    attributeNamePrefix: "",
    removeNSPrefix: true,
    parseTagValue: false,
    processEntities: false,
  };
  try {
    return new XMLParser(options).parse(content);
  } catch (error) {
    throw new TableError(`this is not whole GPX: ${messageOf(error)}`);
  }
}

/** The segments of the tracks of a GPX file, and its routes; or, if it has none, its waypoints. */
export async function readGpx(text: string): Promise<Track[]> {
  const root = await parse(text);
  if (root?.gpx === undefined) throw new TableError("this is XML, but not GPX; save it as GPX, GeoJSON or CSV");
  const gpx = root.gpx as Element;
  const read = (points: Element[], kind: string): Track =>
    points.map((point, k) => toFix(`${kind} ${k + 1}`, point?.lon, point?.lat, point?.ele, point?.time));
  const segments = listOf(gpx?.trk).flatMap((track) => listOf(track?.trkseg).map((segment) => listOf(segment?.trkpt)));
  const courses = [...segments, ...listOf(gpx?.rte).map((route) => listOf(route?.rtept))];
  if (courses.every(({ length }) => length === 0)) return [read(listOf(gpx?.wpt), "waypoint")];
  const tracks = courses.map((points, t) => read(points, `track ${t + 1}, point`));
  const isRecorded = segments.some(({ length }) => length > 0);
  return tracks.map((track, t) => (isRecorded && t >= segments.length ? setAside(track) : track));
}
