import { createReadStream } from "node:fs";
import { InputError } from "@principal-curves/core";
import type { InputFile } from "@principal-curves/io";
import { inFile } from "../faults.js";
import { descriptorOf, type Stats, statsOf } from "../paths.js";
import type { Report } from "../terminal.js";

/** A file that is being read. */
export interface OpenFile extends InputFile {
  stats: Stats;
  /** Hears how much of it has been read. */
  report?: Report;
}

function inspect(path: string): { piped: boolean; stats: Stats } {
  const piped = path === "-" || descriptorOf(path) === 0;
  const stats = statsOf(piped ? 0 : path);
  if (!stats) throw new InputError("no such file or directory");
  if (stats.isDirectory()) throw new InputError("expected a file; got a directory");
  return { piped, stats };
}

/** A file, or standard input for "-". Unless it is to be read `again`, nothing is kept of a pipe. */
export function openFile(path: string, { again = true } = {}): OpenFile {
  const name = path === "-" ? "standard input" : path;
  let found: ReturnType<typeof inspect>;
  try {
    found = inspect(path);
  } catch (error) {
    throw inFile(name, error);
  }
  const { piped, stats } = found;

  // A pipe cannot be read again, so its bytes are kept.
  const once = piped || !stats.isFile();
  let kept: Uint8Array[] | undefined;
  async function* read(): AsyncGenerator<Uint8Array> {
    if (kept) return yield* kept;
    if (once) kept = again ? [] : undefined;
    else if (statsOf(path)?.mtimeMs !== stats.mtimeMs) throw new InputError("it changed while it was in use");
    let done = 0;
    for await (const chunk of piped ? process.stdin : createReadStream(path, { highWaterMark: 1 << 18 })) {
      kept?.push(chunk);
      done += chunk.length;
      file.report?.(stats.isFile() ? done / Number(stats.size) : undefined);
      yield chunk;
    }
  }
  const file: OpenFile = {
    name,
    stats,
    async *bytes() {
      try {
        yield* read();
      } catch (error) {
        throw inFile(name, error);
      }
    },
  };
  return file;
}
