// The data frames of AnnData, such as obs and var, as versions 0.7 and later store them.
import { type ColumnInfo, InputError } from "@principal-curves/core";
import { Dataset, Group } from "h5wasm";
import { attributeOf, CLASSES, childOf, datasetIn, groupIn, LEAST_BYTES, lengthOf, readValues } from "./hdf5.js";

/** The type of a column or a matrix that holds these values. */
export function typeOfValues({ metadata: { type, size } }: Dataset): ColumnInfo["type"] {
  if (type === CLASSES.float) return size > 4 ? "number" : "float";
  return type === CLASSES.integer ? "integer" : type === CLASSES.enumeration ? "boolean" : "text";
}

/** The key of a data frame's index, followed by those of its columns. */
export function keysOf(frame: Group): string[] {
  const index = String(attributeOf(frame, "_index") ?? "_index");
  const order = attributeOf(frame, "column-order");
  const columns = Array.isArray(order) ? order.map(String) : typeof order === "string" ? [order] : [];
  return [index, ...columns.filter((name) => name !== index)];
}

/** A column is a dataset, or a group of `values` and a `mask`, or of `codes` and `categories`. */
function partsOf(frame: Group, key: string): { values: Dataset; mask?: Dataset; categories?: [Group, string] } {
  // A name with a slash in it is stored as a path.
  const stored = key.includes("/") ? frame.get(key) : childOf(frame, key);
  if (stored instanceof Dataset) {
    const old = groupIn(frame, "__categories");
    return { values: stored, categories: old && childOf(old, key) ? [old, key] : undefined };
  }
  if (!(stored instanceof Group))
    throw new InputError(`${frame.path} lacks its column ${key}; it has ${frame.keys().join(", ")}`);
  if (childOf(stored, "codes")) return { values: datasetIn(stored, "codes"), categories: [stored, "categories"] };
  return { values: datasetIn(stored, "values"), mask: datasetIn(stored, "mask") };
}

/** The number of names in an index, or of levels in a categorical column. */
export const countNames = (frame: Group, key: string): number => lengthOf(partsOf(frame, key).values, LEAST_BYTES.name);

/** The levels of a category. They are text, even if they are stored as numbers. */
function levelsOf(categories: [Group, string]): string[] {
  return countNames(...categories) === 0 ? [] : Array.from(readColumn(...categories), String);
}

/** A column's number of rows, its type, and its levels if it is a category. */
export function describeColumn(frame: Group, key: string): Omit<ColumnInfo, "name"> & { count: number } {
  const { values, categories } = partsOf(frame, key);
  const [count, type] = [lengthOf(values), typeOfValues(values)];
  if (values.shape?.length !== 1)
    throw new InputError(`${values.path} is not a column: its shape is ${values.shape?.join(" × ")}`);
  if (!categories)
    return {
      count,
      type,
      ...(type === "integer" && !values.metadata.signed && values.metadata.size === 8 && { unsigned: true }),
    };
  const [owner, name] = categories;
  const ordered = Boolean(attributeOf(owner, "ordered") ?? attributeOf(childOf(owner, name) ?? owner, "ordered"));
  return { count, type: "text", role: "category", levels: levelsOf(categories), ordered };
}

/** The values of a column, with null for those that are missing. */
export function readColumn(frame: Group, key: string): ArrayLike<unknown> {
  const { values, mask, categories } = partsOf(frame, key);
  const stored = readValues(values);
  if (categories) {
    const levels = levelsOf(categories);
    return Array.from(stored, (code) => levels[Number(code)] ?? null);
  }
  const own = typeOfValues(values) === "boolean" ? Array.from(stored, Boolean) : stored;
  const missing = mask && readValues(mask);
  return missing ? Array.from(own, (value, i) => (missing[i] ? null : value)) : own;
}
