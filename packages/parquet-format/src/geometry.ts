// Reads geometry stored as GeoParquet or as Parquet's native geometry types.
import { type ColumnInfo, type ColumnTable, type Crs, type FileContent, InputError } from "@principal-curves/core";
import { axisNames, crsNamed, freshNames, isInDegrees, parseMetadata, show } from "@principal-curves/core/internal";
import type { SchemaTree } from "hyparquet";

/** The part of PROJJSON that is used. */
interface ProjJson {
  type?: string;
  id?: { authority: string; code: string | number };
}

interface GeoMetadata {
  primary_column: string;
  columns: Record<string, { encoding?: string; geometry_types?: string[]; crs?: ProjJson | string | null }>;
}

/** The index and metadata of a file's geometry column. */
export interface GeometryColumn {
  place: number;
  crs?: Crs;
  /** "WKB", or the type of all the geometries if they are stored as GeoArrow's nested lists. */
  encoding: string;
  /** The geometry types, such as "Point Z". Empty if they are unknown. */
  types: string[];
}

type Geometry = { type: string; coordinates?: unknown[] } | null;

function crsIn(given: ProjJson | string | null | undefined): Crs | undefined {
  if (typeof given === "string") return given.startsWith("{") ? crsIn(parseMetadata<ProjJson>(given)) : crsNamed(given);
  if (!given) return undefined;
  const { id, type = "" } = given;
  const geographic = /^Geographic/.test(type) || (/^(Projected|Engineering)/.test(type) ? false : undefined);
  return crsNamed(id ? `${id.authority}:${id.code}` : JSON.stringify(given), geographic);
}

/** The primary geometry among the columns, if there is one. */
export function findGeometry(
  fields: readonly SchemaTree[],
  keyValues: ReadonlyMap<string, string>,
): GeometryColumn | undefined {
  const { primary_column: name = "", columns } = parseMetadata<GeoMetadata>(keyValues.get("geo"));
  const elements = fields.map(({ element }) => element);
  const place = elements.findIndex((element) => element.name === name);
  if (place >= 0 && columns?.[name]) {
    const { encoding = "WKB", geometry_types: types = [], crs } = columns[name];
    return { place, crs: crsIn(crs), encoding, types };
  }
  for (const [j, { logical_type: own }] of elements.entries())
    if (own?.type === "GEOMETRY" || own?.type === "GEOGRAPHY")
      return { place: j, crs: crsIn(own.crs), encoding: "WKB", types: [] };
  return undefined;
}

const GEOARROW_TYPES = ["Point", "LineString", "Polygon"].flatMap((type) => [type, `Multi${type}`]);

/** Converts a value to a GeoJSON geometry. hyparquet has already converted WKB. */
function geometryOf(value: unknown, { encoding }: GeometryColumn): Geometry {
  if (!value || encoding === "WKB") return (value ?? null) as Geometry;
  const type = GEOARROW_TYPES.find((own) => own.toLowerCase() === encoding);
  if (!type) throw new InputError(`its geometry has the encoding ${show(encoding)}; save it as WKB`);
  const positions = (nested: unknown): unknown[] => {
    const { x, y, z } = nested as Record<string, number>;
    return Array.isArray(nested) ? nested.map(positions) : z === undefined ? [x, y] : [x, y, z];
  };
  return { type, coordinates: positions(value) };
}

/** Each row as a feature, with its other columns as the properties. */
async function asFeatures(table: ColumnTable, geometry: GeometryColumn): Promise<FileContent> {
  const features: object[] = [];
  const names = table.columns.map(({ name }) => name);
  for await (const block of table.read([...names.keys()])) {
    for (let i = 0; i < block[0].length; i++) {
      const properties = Object.fromEntries(
        names.flatMap((name, j) => (j === geometry.place ? [] : [[name, block[j][i]]])),
      );
      features.push({ type: "Feature", geometry: geometryOf(block[geometry.place][i], geometry), properties });
    }
  }
  return { features, crs: geometry.crs };
}

/** Adds the coordinates of the points as columns, which are read a block at a time like the others. */
function withCoordinates(table: ColumnTable, geometry: GeometryColumn, geo: boolean, dim: number): ColumnTable {
  const { columns } = table;
  const names = freshNames(
    columns.map(({ name }) => name),
    axisNames(geo).slice(0, dim),
  );
  async function* read(wanted: readonly number[]): AsyncGenerator<ArrayLike<unknown>[]> {
    const stored = [...new Set(wanted.map((j) => (j < columns.length ? j : geometry.place)))];
    for await (const block of table.read(stored)) {
      const valuesOf = (j: number): ArrayLike<unknown> => block[stored.indexOf(j)];
      const axis = (j: number): Float64Array =>
        Float64Array.from(valuesOf(geometry.place), (value) => Number(geometryOf(value, geometry)?.coordinates?.[j]));
      yield wanted.map((j) => (j < columns.length ? valuesOf(j) : axis(j - columns.length)));
    }
  }
  return {
    ...table,
    columns: [...columns, ...names.map((name): ColumnInfo => ({ name, type: "number" }))],
    coordinates: names.map((_, j) => columns.length + j),
    geo,
    crs: geometry.crs?.name,
    read,
  };
}

/** Number of points sampled to detect whether they are in degrees and whether they have a third coordinate. */
const SAMPLE_POINTS = 10_000;

/** Reads point geometry as a table with one row per stored row, and any other geometry as features. */
export async function readGeometry(table: ColumnTable, geometry: GeometryColumn, geo?: boolean): Promise<FileContent> {
  const { types, place, crs } = geometry;
  if (types.some((type) => !type.startsWith("Point"))) return asFeatures(table, geometry);
  const positions: unknown[][] = [];
  for await (const [values] of table.read([place])) {
    for (let i = 0; i < values.length; i++) {
      const { type = "Point", coordinates = [] } = geometryOf(values[i], geometry) ?? {};
      if (type !== "Point") return asFeatures(table, geometry);
      if (coordinates.length > 0 && positions.length < SAMPLE_POINTS) positions.push(coordinates);
    }
    if (types.length > 0 && positions.length === SAMPLE_POINTS) break;
  }
  const inDegrees = geo ?? isInDegrees(positions, crs);
  const hasHeight = (position: unknown[]): boolean => position.length > 2;
  const is3d = positions.some(hasHeight) && (inDegrees || positions.every(hasHeight));
  return withCoordinates(table, geometry, inDegrees, is3d ? 3 : 2);
}
