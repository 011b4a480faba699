import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@principal-curves/core";
import { inFile } from "../faults.js";
import { statsOf } from "../paths.js";

/** Writers of datasets keep their notes in such files and folders, as `_SUCCESS` and `.part-0.crc`. */
const isNote = (path: string): boolean => /(^|[/\\])[._][^=]*?([/\\]|$)/.test(path);

/** The paths, from a folder, of the files in it at any depth, in their natural order. Anything else gives nothing. */
export function filesIn(folder: string): string[] | undefined {
  try {
    if (folder === "-" || !statsOf(folder)?.isDirectory()) return undefined;
    const all = readdirSync(folder, { recursive: true, encoding: "utf8" });
    // Their folders also hold the files of earlier versions, which only their logs tell apart.
    if (all.some((path) => /^(_delta_log|\.hoodie|metadata[/\\].*\.metadata\.json)$/.test(path)))
      throw new InputError("this is a versioned table, such as Delta Lake's; export it as plain Parquet");
    const files = all.filter((path) => !isNote(path) && statsOf(join(folder, path))?.isFile());
    if (files.length === 0) throw new InputError("the folder holds no file");
    return files.sort(new Intl.Collator("en", { numeric: true }).compare);
  } catch (error) {
    throw inFile(folder, error);
  }
}
