import { InputError } from "@principal-curves/core";

/** The suffixes of formats that a table of text would be mistaken for. */
const NOT_TEXT = /^(jsonl?|ndjson|gpx|geojson|kml|xlsx?|ods|parquet|h5ad|svg|png|html|pdf|zip)$/;

/** The format that a file's name asks for: its last suffix in lower case, but for a `.gz`. */
export function suffixOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path.replace(/\.gz$/i, ""))?.[1].toLowerCase() ?? "";
}

/** Whether a file's name is that of GPX or GeoJSON. */
export function isTrackName(path: string): boolean {
  return ["gpx", "geojson"].includes(suffixOf(path));
}

/** Throws if the name given to `--out`, `--trends` or `--curve` promises a format that will not be written. */
export function checkTableNames({ out, trends, curve }: { out?: string; trends?: string; curve?: string }): void {
  const tables = [out, trends, curve !== undefined && isTrackName(curve) ? undefined : curve];
  const wrong = tables.find((path) => NOT_TEXT.test(suffixOf(path ?? "")));
  if (wrong === undefined) return;
  throw new InputError(
    `${wrong}: --out, --trends and --curve write text tables, and --curve also .gpx and .geojson; use a name such as rows.csv`,
  );
}
