import { type Format, InputError } from "@principal-curves/core";
import type { Data } from "@principal-curves/io";
import { kebab } from "../flags/plugin-flags.js";

/** The suffixes of formats that a table of text would be mistaken for. */
const NOT_TEXT = /^(jsonl?|ndjson|gpx|geojson|kml|xlsx?|ods|parquet|arrow|feather|h5|h5ad|svg|png|html|pdf|zip)$/;

/** The flags that name a table to write, and the other formats that each takes. */
const EXTRA_FORMATS = {
  out: [],
  trends: [],
  differences: [],
  lineageCurves: [],
  curve: ["gpx", "geojson"],
  bezier: ["svg"],
};
type TableNames = Partial<Record<keyof typeof EXTRA_FORMATS, string>>;

/** A path's last suffix in lower case, ignoring `.gz`. */
export function suffixOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path.replace(/\.gz$/i, ""))?.[1].toLowerCase() ?? "";
}

/** The format that writes files of this name, if there is one. */
export function writerFor(path: string, formats: readonly Format[]): Format | undefined {
  return formats.findLast(({ suffixes, write }) => write && suffixes?.includes(suffixOf(path)));
}

/** Throws if an output's suffix implies a format that its flag cannot write. */
export function checkTableNames(names: TableNames, formats: readonly Format[]): void {
  for (const [flag, others] of Object.entries<string[]>(EXTRA_FORMATS)) {
    const path = names[flag as keyof TableNames] ?? "";
    if (!NOT_TEXT.test(suffixOf(path)) || others.includes(suffixOf(path)) || writerFor(path, formats)) continue;
    const known = [...formats.flatMap(({ suffixes = [] }) => suffixes.slice(0, 1)), ...others].map(
      (suffix) => `, .${suffix}`,
    );
    throw new InputError(
      `${path}: --${kebab(flag)} writes text tables${known.join("")}; use a name such as ${flag === "out" ? "rows" : kebab(flag)}.csv`,
    );
  }
}

/** Throws if a requested output needs geographic coordinates, or a different number of columns. */
export function checkColumnCount(
  { curve = "", bezier = "", offsets }: TableNames & { offsets?: boolean },
  { options, points: { dim } }: Data,
): void {
  if (suffixOf(curve) === "gpx" && !options.geo)
    throw new InputError(`--curve ${curve} needs --geo, with longitude and latitude`);
  if (suffixOf(curve) === "geojson" && (dim < 2 || dim > 3))
    throw new InputError(`--curve ${curve} needs 2 or 3 columns; got ${dim}`);
  if (suffixOf(bezier) === "svg" && dim !== 2) throw new InputError(`--bezier ${bezier} needs 2 columns; got ${dim}`);
  if (offsets && dim !== 2)
    throw new InputError(`--offsets needs 2 columns, since only a plane has a left and a right; got ${dim}`);
}
