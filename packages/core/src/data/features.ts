// Points, lines and polygons as rows, for the library and for the readers of files.
import { columnOf } from "../geometry/points.js";
import { type Crs, crsOf, isInDegrees } from "./crs.js";
import { areaOf, type Element, isEmpty, type Part, PER_POSITION, partsOf } from "./geojson.js";
import { freshNames } from "./names.js";
import type { Area } from "./polygons.js";
import { columnsTable, type DataTable } from "./table.js";

/** A point or a line, and its part in a fit. */
export interface TrackPart extends Part {
  /** What its rows have in the column `track`. */
  track?: string | number;
  /** Whether the rows of that track are in recorded order, and so are a pass. Beside passes, others are only markers. */
  isPass?: boolean;
}

/** The rows of some geometry, and what their form says about a fit. */
export interface Features {
  table: DataTable;
  geo: boolean;
  crs?: string;
  area?: true;
  /** The part that each row is in, unless they fill an area. */
  parts?: TrackPart[];
}

/** The names of the coordinates of some geometry. */
export const axisNames = (geo: boolean): string[] => (geo ? ["lon", "lat", "elevation"] : ["x", "y", "z"]);

/** A row for each cell of an area. */
export function areaRows({ points, options, labels }: Area): Features {
  const coordinates = axisNames(options.geo).slice(0, 2);
  const read = (name: string): unknown => (name === "label" ? labels : columnOf(points, coordinates.indexOf(name)));
  const cells = columnsTable(points.n, [...coordinates, ...(labels ? ["label"] : [])], read);
  return { table: { ...cells, coordinates, roles: new Map([["label", { role: "category" }]]) }, ...options };
}

function keysIn(parts: readonly Part[]): string[] {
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
 * A row for each position of some points and lines. The columns are `track` and `time` if there are any, the
 * coordinates, the `id` of the feature, and its properties. The coordinates are degrees if they can be, unless `asked` says.
 */
export function positionRows(all: readonly TrackPart[], asked?: boolean, crs?: Crs): Features {
  const [parts, positions, steps]: [TrackPart[], unknown[][], number[]] = [[], [], []];
  for (const part of all) {
    for (const [k, position] of (part.type === "Point" ? [part.coordinates] : part.coordinates).entries()) {
      parts.push(part);
      positions.push(Array.isArray(position) ? position : [position]);
      steps.push(k);
    }
  }
  const geo = asked ?? isInDegrees(positions, crs);
  const heights = positions.filter((position) => position.length > 2).length;
  const axes = axisNames(geo).slice(0, heights > 0 ? 3 : 2);
  const keys = keysIn(all);

  type Column = [name: string, read: () => unknown[]];
  // A property keeps its name, unless a coordinate has that.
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
  // A missing elevation does no harm, but a row that lacked its `z` could not be fitted.
  const isSolid = geo || heights === positions.filter((position) => !isEmpty(position)).length;
  const table: DataTable = {
    ...columnsTable(parts.length, [...columns.keys()], (name) => columns.get(name)?.()),
    row: (i) => parts[i].feature,
    coordinates: axes.slice(0, isSolid ? 3 : 2),
    roles: new Map([
      [track, { role: "category" }],
      [id, { index: true }],
    ]),
  };
  return { table, geo, crs: crs?.name, parts };
}

/** GeoJSON as rows. Each line is a pass, under its number. */
export function readFeatures(data: unknown, geo?: boolean): Features {
  const [parts, crs] = [partsOf(data), crsOf(data)];
  const area = areaOf(parts, geo, crs);
  if (area) return areaRows(area);
  return positionRows(
    parts.map((part, track) => (part.type === "Point" ? part : { ...part, track, isPass: true })),
    geo,
    crs,
  );
}
