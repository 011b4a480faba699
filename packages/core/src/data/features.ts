// GeoJSON as rows.
import { isOnGlobe } from "../geometry/geo.js";
import { columnOf } from "../geometry/points.js";
import { areaOf, type Element, listOf, type Part, partsOf } from "./geojson.js";
import { columnsTable, type DataTable } from "./table.js";

/** The rows of some GeoJSON, and what their form says about a fit. */
export interface Features {
  table: DataTable;
  geo: boolean;
  area?: true;
  /** If there are lines: the one that each row is in, and whether it is a loose point beside them. */
  tracks?: number[];
  loose?: boolean[];
}

const namesIn = (geo: boolean): string[] => (geo ? ["lon", "lat", "elevation"] : ["x", "y", "z"]);

/**
 * A row for each position of the lines and points, with the properties of its feature, or for each cell that fills the
 * polygons. The coordinates are degrees if they can be, unless `asked` says.
 */
export function readFeatures(data: unknown, asked?: boolean): Features {
  const parts = listOf(data).flatMap((value) => partsOf(value));
  const area = areaOf(parts, asked);
  if (area) {
    const coordinates = namesIn(area.options.geo).slice(0, 2);
    const cells = columnsTable(area.points.n, coordinates, (name) => columnOf(area.points, coordinates.indexOf(name)));
    return { table: { ...cells, coordinates }, ...area.options };
  }

  const rows = parts.flatMap((part: Part, track) =>
    (part.type === "Point" ? [part.coordinates] : part.coordinates).map((position, k) => ({
      position: listOf(position) as unknown as number[],
      time: part.times[k],
      part,
      track,
    })),
  );
  const hasLines = parts.some(({ type }) => type !== "Point");
  const geo = asked ?? rows.every(({ position }) => position.length < 2 || isOnGlobe(position[0], position[1]));
  const coordinates = namesIn(geo).slice(0, rows.some(({ position }) => position.length > 2) ? 3 : 2);
  const names = new Set(coordinates);
  if (hasLines) names.add("track");
  if (rows.some(({ time }) => time !== undefined)) names.add("time");
  for (const { properties } of parts) for (const name of Object.keys(properties ?? {})) names.add(name);
  // These hold the times of a whole line, which are a column now.
  for (const name of ["coordTimes", "coordinateProperties"]) names.delete(name);

  function read(name: string): unknown[] {
    const j = coordinates.indexOf(name);
    if (j >= 0) return rows.map(({ position }) => position[j]);
    return rows.map(
      ({ part, time, track }) =>
        (name === "time" ? time : undefined) ?? part.properties?.[name] ?? (name === "track" ? track : undefined),
    );
  }
  return {
    table: { ...columnsTable(rows.length, [...names], read), row: (i): Element => rows[i].part.feature, coordinates },
    geo,
    tracks: hasLines ? rows.map(({ part, track }) => (part.type === "Point" ? -1 : track)) : undefined,
    loose: hasLines ? rows.map(({ part }) => part.type === "Point") : undefined,
  };
}
