import { type Format, InputError } from "@principal-curves/core";
import type { Data } from "@principal-curves/io";

/** The suffixes of formats that a table of text would be mistaken for. */
const NOT_TEXT = /^(jsonl?|ndjson|gpx|geojson|kml|xlsx?|ods|parquet|arrow|feather|h5|h5ad|svg|png|html|pdf|zip)$/;

/** The flags that name a table to write, and the other formats that each takes. */
const OTHERS = { out: [], trends: [], curve: ["gpx", "geojson"], bezier: ["svg"] };
type TableNames = Partial<Record<keyof typeof OTHERS, string>>;

/** The format that a file's name asks for: its last suffix in lower case, but for a `.gz`. */
export function suffixOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path.replace(/\.gz$/i, ""))?.[1].toLowerCase() ?? "";
}

/** The format that writes files of this name, if there is one. */
export function writerFor(path: string, formats: readonly Format[]): Format | undefined {
  return formats.findLast(({ suffixes, write }) => write && suffixes?.includes(suffixOf(path)));
}

/** Throws if the name of an output promises a format that will not be written. */
export function checkTableNames(names: TableNames, formats: readonly Format[]): void {
  for (const [flag, others] of Object.entries<string[]>(OTHERS)) {
    const path = names[flag as keyof TableNames] ?? "";
    if (!NOT_TEXT.test(suffixOf(path)) || others.includes(suffixOf(path)) || writerFor(path, formats)) continue;
    const known = [...formats.flatMap(({ suffixes = [] }) => suffixes.slice(0, 1)), ...others].map(
      (suffix) => `, .${suffix}`,
    );
    throw new InputError(
      `${path}: --${flag} writes text tables${known.join("")}; use a name such as ${flag === "out" ? "rows" : flag}.csv`,
    );
  }
}

/** Throws unless what is asked for can be made of these columns. */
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
