// Matches data, in any of their forms, to the columns of a model.
import { type Columns, checkedTable, geoColumns, needsNoConversion, readCoordinates } from "../data/coordinates.js";
import { checkSameCrs, crsOf } from "../data/crs.js";
import { readFeatures } from "../data/features.js";
import { isGeoJson } from "../data/geojson.js";
import { type DataLike, type DataTable, namesOf } from "../data/table.js";
import { InputError } from "../errors.js";
import { MISSING_OPTION, type Missing } from "../fitting/input.js";
import type { PointsLike } from "../geometry/points.js";
import { columnCount } from "../geometry/space.js";
import { checkNames, validate } from "../plugins/schema.js";
import { checkModel, type Model } from "./types.js";

/** The options of the functions that project rows on a model. */
export interface ProjectOptions {
  /** As for `fit`, in the model's order. By default they are found by the names that the model has. */
  columns?: Columns;
  /** Whether a row with a missing value throws, gets NaN results, or is projected on its observed cells. */
  missing?: Missing;
}

/** Checks the options of `owner`. */
export function readProjectOptions(
  owner: string,
  options: ProjectOptions = {},
): { columns?: Columns; missing: Missing } {
  checkNames(owner, options, ["columns", "missing"]);
  const { missing } = validate(owner, { missing: MISSING_OPTION }, { missing: options.missing });
  return { columns: options.columns, missing };
}

/** The data as a table. GeoJSON is read as degrees if and only if the model is geographic. */
export function tableFor({ space }: Model, data: DataLike): DataTable {
  if (!isGeoJson(data)) return checkedTable(data);
  checkSameCrs(space.crs, crsOf(data)?.name);
  return readFeatures(data, space.geo !== undefined).table;
}

function matchColumns({ columns, space }: Model, table: DataTable): Columns {
  if (columns?.every((name) => table.names.includes(name)) || table.n === 0) return columns ?? [];
  const found = (space.geo ? geoColumns(table) : table.coordinates)?.slice(0, columnCount(space)) ?? columns;
  if (found) return found;
  throw new InputError("the model has no names for its columns; give the option columns, in the order of the fit");
}

/** The columns of the data that correspond to the model's. A missing value becomes NaN if `skip`. */
export function coordinatesFor(
  model: Model,
  data: DataLike,
  { columns, skip }: { columns?: Columns; skip: boolean },
): PointsLike {
  checkModel(model);
  const geo = model.space.geo !== undefined;
  if (needsNoConversion(data, columns, geo) && !(model.columns && namesOf(data))) return data;
  const table = tableFor(model, data);
  return readCoordinates(table, columns ?? matchColumns(model, table), { geo, skip }).rows;
}

/** A model's own names for its columns, or else plain ones. */
export function columnNames({ columns, space }: Model): string[] {
  const length = columnCount(space);
  const plain = length > 3 ? Array.from({ length }, (_, j) => `x${j + 1}`) : ["x", "y", "z"].slice(0, length);
  return columns ?? (space.geo ? (space.geo.sky ? ["ra", "dec"] : ["lon", "lat"]) : plain);
}
