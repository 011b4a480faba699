import type { Crs } from "../data/crs.js";
import type { Area } from "../data/polygons.js";
import type { ColumnRole } from "../data/roles.js";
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
  /** The same as text, or "" if they are not text. */
  opening(): Promise<string>;
  bytes(): AsyncIterable<Uint8Array>;
  /** In the file's own encoding. */
  text(): AsyncIterable<string>;
  /** A pipe or a gzip file is held in memory for this. */
  random(): Promise<RandomAccess>;
}

/** One column of a file. */
export interface ColumnInfo extends ColumnRole {
  name: string;
  /**
   * A `float` is a number of single precision, and an `integer` may be a BigInt. A `text` may also hold dates or nested
   * values. A missing value is null or NaN.
   */
  type: "number" | "float" | "integer" | "boolean" | "text";
  /** Whether an `integer` is never negative, and may be as large as 2⁶⁴ − 1. */
  unsigned?: boolean;
  /** The values that a category can take, and whether their order means anything. */
  levels?: readonly string[];
  ordered?: boolean;
  /** Whether it is omitted from the results unless it is fitted or smoothed, as genes are. */
  optional?: boolean;
}

/** A table whose columns can be read separately, any number of times. */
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
  /** Their reference system, such as "EPSG:32632", unless that is longitude and latitude on WGS 84. */
  crs?: string;
  /** Whether the rows are implicitly named by their numbers from 0, as by the default index of pandas. */
  numbered?: boolean;
  /** What it holds, for an error about a name that is not there; by default, a list of the columns. */
  contents?: string;
  /** For a table that is to be written: the one that was read. Its columns come first here, less any optional ones. */
  base?: ColumnTable;
  /** For a table that was joined from several files: those, in order. Their columns come first here. */
  parts?: readonly ColumnTable[];
}

/** One recorded position. */
export interface Fix {
  lon: number;
  lat: number;
  /** In metres; NaN if it was not recorded. */
  elevation: number;
  time?: string;
  /** Whether it is a marker, or part of a planned route, beside a recorded track. */
  aside?: boolean;
  /** What else the file says of it. */
  properties?: Record<string, unknown>;
}

/** Fixes in recorded order. */
export type Track = Fix[];

/** The pixels of an image, row by row from the top. */
export interface Raster {
  width: number;
  height: number;
  /** One for a shade of grey or a label, and three for a colour. One more is the opacity. */
  channels: number;
  data: ArrayLike<number>;
  /** The value that stands for no data. */
  noData?: number;
  /** Whether compression has changed the values, so that they are no labels. */
  lossy?: boolean;
  /** For each pixel, the entry of a palette that gave its colour. */
  entries?: ArrayLike<number>;
  /** For a map: the coordinates of the first pixel's centre, the steps between columns and rows, and their CRS. */
  map?: { origin: number[]; steps: number[]; crs?: Crs };
}

/** What a file holds. */
export type FileContent =
  | ColumnTable
  /** Delimited text, whose separator, header and numbers are yet to be found. */
  | { text: AsyncIterable<string> }
  /** Rows that are all lists or all objects, and the line of each if they have lines. */
  | { records: readonly unknown[]; lines?: readonly number[] }
  | { tracks: Track[] }
  /** GeoJSON: an object, or a list of them. The reference system is by default the one that it names. */
  | { features: unknown; crs?: Crs }
  /** A mask, whose background is yet to be found. */
  | { image: Raster }
  | { area: Area };

/** What the user has said of the geometry in a file. */
export interface GeometryOptions {
  /** Whether a polygon is read as the line round it, and not as the area that it fills. */
  outline?: boolean;
  /** Whether its coordinates are degrees. By default they are, if they can be and the file does not say otherwise. */
  geo?: boolean;
  /** Whether the background of a mask is its darkest colour or a light one. By default it is found from the image. */
  background?: "dark" | "light";
}

/** A configured file format. It should load its libraries only in `read` and `write`. */
export interface Format extends PluginSpec<"format"> {
  /** Whether a file is of this format, by its `head`, its `opening` or else its `name`. */
  recognises(file: FormatFile): boolean | Promise<boolean>;
  /** It throws an `InputError` if the file is invalid. */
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
