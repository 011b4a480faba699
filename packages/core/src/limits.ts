import { InputError, showCount } from "./errors.js";

/** The largest input that is accepted. */
export const LIMITS: Readonly<
  Record<
    "rows" | "columns" | "cells" | "magnitude" | "labels" | "fates" | "grid" | "groups" | "stations" | "depth",
    number
  >
> = Object.freeze({
  rows: 50_000_000,
  columns: 50_000,
  /** Rows times columns: 8 GB as doubles. */
  cells: 1_000_000_000,
  /** Fourth powers of coordinates must not overflow, nor those of their spread underflow. */
  magnitude: 1e60,
  /** The different values of `labels`, and the entries of `to`. */
  labels: 1000,
  fates: 100,
  /** The cells in the bounding box of an area. */
  grid: 100_000_000,
  groups: 1_000_000,
  stations: 5_000_000,
  /** How deep the lists and objects of JSON may be nested. */
  depth: 200,
});

/** Throws if a table of this size is past {@link LIMITS}. */
export function checkSize(n: number, dim: number): void {
  const sizes = { rows: n, columns: dim, cells: n * dim };
  for (const what of ["rows", "columns", "cells"] as const) {
    if (sizes[what] > LIMITS[what]) {
      const [size, limit] = [sizes[what], LIMITS[what]].map(showCount);
      throw new InputError(`too many ${what}: ${size}; the limit is ${limit}`);
    }
  }
}
