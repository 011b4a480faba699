import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@principal-curves/core";
import { inFile } from "../faults.js";
import { statsOf } from "../paths.js";

/** Whether a path is a dataset writer's auxiliary file or folder, such as `_SUCCESS` or `.part-0.crc`. */
const isAuxiliary = (path: string): boolean => /(^|[/\\])[._][^=]*?([/\\]|$)/.test(path);

/** Relative paths of the files in a folder at any depth, in natural order. Undefined if it is not a folder. */
export function filesIn(folder: string): string[] | undefined {
  try {
    if (folder === "-" || !statsOf(folder)?.isDirectory()) return undefined;
    const all = readdirSync(folder, { recursive: true, encoding: "utf8" });
    // Versioned tables also hold the files of earlier versions, which only their logs distinguish.
    if (all.some((path) => /^(_delta_log|\.hoodie|metadata[/\\].*\.metadata\.json)$/.test(path)))
      throw new InputError("this is a versioned table, such as Delta Lake's; export it as plain Parquet");
    const files = all.filter((path) => !isAuxiliary(path) && statsOf(join(folder, path))?.isFile());
    if (files.length === 0) throw new InputError("the folder holds no file");
    return files.sort(new Intl.Collator("en", { numeric: true }).compare);
  } catch (error) {
    throw inFile(folder, error);
  }
}
