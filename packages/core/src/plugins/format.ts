import type { Area } from "../data/polygons.js";
import type { PluginSpec } from "./spec.js";

/** Bytes that can be read in any order. */
export interface RandomAccess {
  size: number;
  /** A copy of the bytes from `from` up to `to`, or up to the end if that comes first. */
  read(from: number, to: number): Uint8Array;
}

/** A file as a format is given it, unpacked if it was gzip. Use one of `bytes`, `text` and `random`, once. */
export interface FormatFile {
  name: string;
  /** Its first bytes: at least 4,096, or all that it has. */
  head: Uint8Array;
  /** The same as text, or "" if they are none. */
  opening(): Promise<string>;
  bytes(): AsyncIterable<Uint8Array>;
  /** In the file's own encoding. */
  text(): AsyncIterable<string>;
  /** A pipe or a gzip file is held in memory for this. */
  random(): Promise<RandomAccess>;
}

/** One column of a file. */
export interface ColumnInfo {
  name: string;
  /**
   * A `float` is a number of single precision, and an `integer` may be a BigInt. A `text` may also hold dates or nested
   * values. A missing value is null or NaN.
   */
  type: "number" | "float" | "integer" | "boolean" | "text";
  /** Whether it only names or counts the rows. */
  index?: boolean;
  /** Whether it stays out of the results unless it is fitted or smoothed, as genes do. */
  optional?: boolean;
}

/** A table whose columns can be read apart, any number of times. */
export interface ColumnTable {
  columns: readonly ColumnInfo[];
  /** The number of rows, if it is known. */
  count?: number;
  /** The values of the `wanted` columns, in that order, for some rows at a time. */
  read(wanted: readonly number[]): AsyncIterable<ArrayLike<unknown>[]> | Iterable<ArrayLike<unknown>[]>;
  /** Names that stand for several columns. */
  sets?: ReadonlyMap<string, readonly number[]>;
  /** The columns to fit if the user names none; by default, those of numbers. If it is empty, the user must choose. */
  coordinates?: readonly number[];
  /** The columns whose trends are wanted if the user names none, such as genes. They are read a few at a time. */
  further?: readonly number[];
  /** Whether the `coordinates` are longitude and latitude. */
  geo?: boolean;
  /** What it holds, for an error about a name that is not there; by default, a list of the columns. */
  contents?: string;
  /** For a table that is to be written: the one that was read, if all its columns come first here. */
  base?: ColumnTable;
}

/** One recorded place. */
export interface Fix {
  lon: number;
  lat: number;
  /** In metres; NaN if it was not recorded. */
  elevation: number;
  time?: string;
  /** Whether it is a marker, or part of a planned route, beside a recorded track. */
  aside?: boolean;
  /** What else a GeoJSON point says of itself. */
  properties?: Record<string, unknown>;
}

/** Fixes in recorded order. */
export type Track = Fix[];

/** What a file holds. */
export type FileContent =
  | ColumnTable
  /** Delimited text, whose separator, header and numbers are yet to be found. */
  | { text: AsyncIterable<string> }
  /** Rows that are all lists or all objects, and the line of each if they have lines. */
  | { records: readonly unknown[]; lines?: readonly number[] }
  /** With `outlines` if any is the edge of a polygon. */
  | { tracks: Track[]; outlines?: boolean }
  | { area: Area };

/** What the user has said of the geometry in a file. */
export interface GeometryOptions {
  /** Whether a polygon is read as the line round it, and not as the area that it fills. */
  outline?: boolean;
  /** Whether a polygon's coordinates are degrees. By default they are, if they can be. */
  geo?: boolean;
}

/** A configured file format. It should load its libraries only in `read` and `write`. */
export interface Format extends PluginSpec<"format"> {
  /** Whether a file is of this format, by its `head`, its `opening` or else its `name`. */
  recognises(file: FormatFile): boolean | Promise<boolean>;
  /** A fault of the file is an `InputError`. */
  read(file: FormatFile, options: GeometryOptions): Promise<FileContent>;
  /** The endings of the names of files that `write` makes, in lower case and without the dot. */
  suffixes?: readonly string[];
  /** The bytes of a file that holds the table. It may `read` the table once. */
  write?(table: ColumnTable): AsyncIterable<Uint8Array | string>;
}

/** Whether a file begins with these bytes, given as the codes of the characters. */
export function beginsWith({ head }: FormatFile, signature: string): boolean {
  return String.fromCharCode(...head.subarray(0, signature.length)) === signature;
}
