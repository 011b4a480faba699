// Converts points, lines and polygons to table rows. Shared by the library and the file readers.
import { columnOf } from "../geometry/points.js";
import { type Crs, crsOf, isInDegrees } from "./crs.js";
import { areaOf, type Element, isEmpty, type Part, PER_POSITION, partsOf } from "./geojson.js";
import { freshNames } from "./names.js";
import { type Area, type Attributes, FILL } from "./polygons.js";
import { columnsTable, type DataTable } from "./table.js";

/** A point or a line, with its role in a fit. */
export interface TrackPart extends Part {
  /** What its rows have in the column `track`. */
  track?: string | number;
  /** Whether the track is in recorded order, and so is a pass. If any part is a pass, the others are not fitted. */
  isPass?: boolean;
}

/** Geometry as a table, with the fit options that it implies. */
export interface Features {
  table: DataTable;
  geo: boolean;
  crs?: string;
  area?: Area["options"]["area"];
  /** The part that each row is in, unless they fill an area. */
  parts?: TrackPart[];
}

export const axisNames = (geo: boolean): string[] => (geo ? ["lon", "lat", "elevation"] : ["x", "y", "z"]);

/** A row for each point that fills an area. It has the label of a mask, or the `id` and properties of its polygon. */
export function areaRows({ points, options, labels }: Area): Features {
  const coordinates = axisNames(options.geo).slice(0, 2);
  const columns = new Map<string, () => unknown>(coordinates.map((name, j) => [name, () => columnOf(points, j)]));
  if (labels) columns.set("label", () => labels);
  if (options.area !== true) {
    const { polygons, owners } = options.area;
    const features = polygons.map(({ feature }) => feature);
    const keys = keysIn(features);
    const add = (name: string, read: (feature: Attributes) => unknown): unknown =>
      columns.set(name, () => Array.from(owners, (p) => read(features[p])));
    // A property is renamed only if it clashes with a coordinate.
    const fresh = (name: string): string => freshNames([...coordinates, ...keys], [name])[0];
    if (features.some(({ id }) => id !== undefined)) add(fresh("id"), ({ id }) => id);
    for (const key of keys) add(coordinates.includes(key) ? fresh(key) : key, (own) => ownValue(own.properties, key));
  }
  const cells = columnsTable(points.n, [...columns.keys()], (name) => columns.get(name)?.());
  return { table: { ...cells, coordinates, roles: new Map([["label", { role: "category" }]]) }, ...options };
}

function keysIn(parts: readonly Pick<Part, "properties" | "perPosition">[]): string[] {
  const keys = new Set<string>();
  for (const { properties, perPosition } of parts) {
    if (typeof properties === "object") for (const key in properties) keys.add(key);
    for (const key in perPosition) keys.add(key);
  }
  return [...keys].filter((key) => !PER_POSITION.includes(key));
}

const ownValue = (record: Element, key: string): unknown =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/**
 * A row for each position of some points and lines. The columns are `track` and `time` if present, the coordinates, the
 * feature's `id` and its properties. `forceGeo` overrides the detection of degrees.
 */
export function positionRows(all: readonly TrackPart[], forceGeo?: boolean, crs?: Crs): Features {
  const [parts, positions, steps]: [TrackPart[], unknown[][], number[]] = [[], [], []];
  for (const part of all) {
    for (const [k, position] of (part.type === "Point" ? [part.coordinates] : part.coordinates).entries()) {
      parts.push(part);
      positions.push(Array.isArray(position) ? position : [position]);
      steps.push(k);
    }
  }
  const geo = forceGeo ?? isInDegrees(positions, crs);
  const countWithZ = positions.filter((position) => position.length > 2).length;
  const axes = axisNames(geo).slice(0, countWithZ > 0 ? 3 : 2);
  const keys = keysIn(all);

  type Column = [name: string, read: () => unknown[]];
  // A property is renamed only if it clashes with a coordinate.
  const fresh = (name: string): string => freshNames([...axes, ...keys], [name])[0];
  const property = (key: string): Column => [
    axes.includes(key) ? fresh(key) : key,
    () =>
      parts.map(
        (part, i) => (ownValue(part.perPosition, key) as unknown[])?.[steps[i]] ?? ownValue(part.properties, key),
      ),
  ];
  const [track, id] = [fresh("track"), fresh("id")];
  const ifAny = (name: string, read: (part: TrackPart) => unknown): Column[] =>
    all.some((part) => read(part) !== undefined) ? [[name, () => parts.map(read)]] : [];
  const columns = new Map<string, () => unknown[]>([
    ...ifAny(track, (part) => part.track),
    ...keys.filter((key) => key === "time").map(property),
    ...axes.map((name, j): Column => [name, () => positions.map((position) => position[j])]),
    ...ifAny(id, ({ feature }) => feature?.id ?? undefined),
    ...keys.filter((key) => key !== "time").map(property),
  ]);
  // Elevation may be missing, but `z` is a fitted coordinate, so it is used only if every position has it.
  const usesThirdAxis = geo || countWithZ === positions.filter((position) => !isEmpty(position)).length;
  const table: DataTable = {
    ...columnsTable(parts.length, [...columns.keys()], (name) => columns.get(name)?.()),
    row: (i) => parts[i].feature,
    coordinates: axes.slice(0, usesThirdAxis ? 3 : 2),
    roles: new Map([
      [track, { role: "category" }],
      [id, { index: true }],
    ]),
  };
  return { table, geo, crs: crs?.name, parts };
}

/** Converts GeoJSON to rows. Each line becomes a pass, labelled by its index. */
export function readFeatures(data: unknown, geo?: boolean): Features {
  const [parts, crs] = [partsOf(data), crsOf(data)];
  const area = areaOf(parts, geo, crs, FILL.few);
  if (area) return areaRows(area);
  return positionRows(
    parts.map((part, track) => (part.type === "Point" ? part : { ...part, track, isPass: true })),
    geo,
    crs,
  );
}
