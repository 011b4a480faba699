import type { FileContent, Fix } from "@principal-curves/core";
import { type Element, listOf, messageOf } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { LINE_END } from "../text/open.js";
import { toFix } from "./fix.js";

/** Whether a text begins like XML, as opposed to a header such as `<DATE>,<OPEN>`. */
export function isXml(head: string): boolean {
  return /^<(\?xml|!--|!doctype|(\w+:)?(gpx|kml)\b)/i.test(head.trimStart());
}

const countLineEnds = (text: string): number => text.split(LINE_END).length - 1;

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
    htmlEntities: true,
  };
  try {
    return new XMLParser(options).parse(content);
  } catch (error) {
    throw new TableError(`this is not whole GPX: ${messageOf(error)}`);
  }
}

const NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;

/** Flattens the text of all descendant elements into fields by element name, including extensions such as `hr`. */
function fieldsOf(element: Element, into: Record<string, unknown> = {}): Record<string, unknown> {
  for (const [name, value] of Object.entries(element ?? {})) {
    if (typeof value === "object")
      for (const child of listOf(value)) fieldsOf(typeof child === "object" ? child : { [name]: child }, into);
    else if (value !== "") into[name] ??= name !== "name" && NUMBER.test(String(value)) ? Number(value) : value;
  }
  return into;
}

function readFixes(points: Element[], kind: string, shared?: Element): Fix[] {
  return points.map((point, k) => {
    const { lon, lat, ele, time, ...others } = point ?? {};
    return { ...toFix(`${kind} ${k + 1}`, lon, lat, ele, time), properties: fieldsOf({ ...shared, ...others }) };
  });
}

/** The segments of the tracks of a GPX file, and its routes; or, if it has none, its waypoints. */
export async function readGpx(text: string): Promise<FileContent> {
  const root = await parse(text);
  if (root?.gpx === undefined) throw new TableError("this is XML, but not GPX; save it as GPX, GeoJSON or CSV");
  const gpx = root.gpx as Element;
  const segments = listOf(gpx?.trk).flatMap((track) =>
    listOf(track?.trkseg).map((segment) => ({ name: track?.name, points: listOf(segment?.trkpt), isRoute: false })),
  );
  const routes = listOf(gpx?.rte).map((route) => ({ name: route?.name, points: listOf(route?.rtept), isRoute: true }));
  const courses = [...segments, ...routes].filter(({ points }) => points.length > 0);
  const isRecorded = courses.some(({ isRoute }) => !isRoute);
  const tracks = courses.map(({ name, points, isRoute }, t) =>
    readFixes(points, `track ${t + 1}, point`, name === undefined ? undefined : { track_name: name }).map((fix) =>
      isRoute && isRecorded ? { ...fix, aside: true } : fix,
    ),
  );
  if (tracks.length > 0) return { tracks };
  const features = readFixes(listOf(gpx?.wpt), "waypoint").map(({ lon, lat, elevation, time, properties }) => ({
    type: "Feature",
    geometry: { type: "Point", coordinates: Number.isNaN(elevation) ? [lon, lat] : [lon, lat, elevation] },
    properties: time === undefined ? properties : { ...properties, time },
  }));
  return { features };
}
