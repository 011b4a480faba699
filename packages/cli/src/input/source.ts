import { basename, join } from "node:path";
import { type Cloud, InputError } from "@principal-curves/core";
import { cloudTable, type FileOptions, fileSource, type Table, type TableSource } from "@principal-curves/io";
import { onFile } from "../faults.js";
import type { Stats } from "../paths.js";
import type { Report } from "../terminal.js";
import { openFile } from "./file.js";
import { filesIn } from "./folder.js";

/** The table that a command works on. */
export interface Source {
  name: string;
  /** The files that it comes from, which no output may replace. */
  files: Stats[];
  open(report?: Report): Promise<Table>;
  /** The format and the encoding of the files, known once they have been read. */
  detected: Pick<TableSource, "format" | "encoding">;
}

/** Adds progress reports by row count to a columnar table, for which the bytes read do not measure progress. */
function withReports(table: Table, report?: Report): Table {
  const { batchesOf, layout } = table;
  const count = layout.stored?.count;
  if (!batchesOf || !report) return table;
  return {
    ...table,
    async *batchesOf(columns) {
      for await (const rows of batchesOf(columns)) {
        report(count && rows[0].line / count);
        yield rows;
      }
    },
  };
}

/** Opens a table, a folder of its parts, or track files. A pipe is buffered only if it is to be opened `again`. */
export function openFiles(paths: readonly string[], options: FileOptions, again = true): Source {
  const files = paths.flatMap(
    (path) =>
      filesIn(path)?.map((within) => Object.assign(openFile(join(path, within)), { within })) ??
      openFile(path, { again }),
  );
  // A pipe's bytes are already buffered, so its text need not be cached too.
  const source = fileSource(files, { ...options, keep: options.keep && files.every(({ random }) => random) });
  const name =
    paths.length > 1
      ? `${basename(paths[0])} and ${paths.length - 1} more`
      : files[0].within
        ? paths[0]
        : files[0].name;
  return {
    name,
    files: files.map(({ stats }) => stats),
    async open(report) {
      for (const file of files) file.report = report;
      return withReports(await onFile(name, source.open()), report);
    },
    detected: source,
  };
}

/** The files that the arguments name, or else the dataset as a table, so that every flag means the same for it. */
export function openInput(
  paths: readonly string[],
  options: FileOptions,
  dataset?: { name: string; cloud: Cloud },
): Source {
  if (paths.length > 0 && dataset) throw new InputError("give a table or --dataset, not both");
  if (paths.length > 0) return openFiles(paths, options);
  if (!dataset) throw new InputError("name a table to fit, or - for standard input, or --dataset <name>");
  const unused = (["decimal", "header", "encoding", "outline", "background"] as const).find(
    (flag) => options[flag] !== undefined,
  );
  if (unused) throw new InputError(`--${unused} is for a file, not for --dataset`);
  const table = cloudTable(dataset.cloud);
  return { name: dataset.name, files: [], open: async () => table, detected: {} };
}
