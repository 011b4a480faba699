import { closeSync, createReadStream, openSync, readSync } from "node:fs";
import { InputError, type RandomAccess } from "@principal-curves/core";
import type { InputFile } from "@principal-curves/io";
import { inFile, readingFrom } from "../faults.js";
import { descriptorOf, type Stats, statsOf } from "../paths.js";
import type { Report } from "../terminal.js";

/** A file that is being read. */
export interface OpenFile extends InputFile {
  stats: Stats;
  /** Called with the share of the file that has been read. */
  report?: Report;
}

function inspect(path: string, name: string): { piped: boolean; stats: Stats } {
  try {
    const piped = path === "-" || descriptorOf(path) === 0;
    const stats = statsOf(piped ? 0 : path);
    if (!stats) throw new InputError("no such file or directory");
    if (stats.isDirectory()) throw new InputError("expected a file; got a directory");
    return { piped, stats };
  } catch (error) {
    throw inFile(name, error);
  }
}

/** Opens a file, or standard input for "-". A pipe's bytes are buffered only if it is to be read `again`. */
export function openFile(path: string, { again = true } = {}): OpenFile {
  const name = path === "-" ? "standard input" : path;
  const { piped, stats } = inspect(path, name);

  // A pipe cannot be read again, so its bytes are kept.
  const once = piped || !stats.isFile();
  let kept: Uint8Array[] | undefined;
  function checkUnchanged(): void {
    if (statsOf(path)?.mtimeMs !== stats.mtimeMs) throw new InputError("it changed while it was in use");
  }
  function random(): RandomAccess {
    const size = Number(stats.size);
    function read(from: number, to: number): Uint8Array {
      checkUnchanged();
      const [bytes, fd] = [new Uint8Array(Math.max(0, Math.min(to, size) - from)), openSync(path, "r")];
      try {
        for (let done = 0, more = 1; more > 0; done += more)
          more = readSync(fd, bytes, done, bytes.length - done, from + done);
      } finally {
        closeSync(fd);
      }
      return bytes;
    }
    return { size, read };
  }
  async function* read(): AsyncGenerator<Uint8Array> {
    if (kept) return yield* kept;
    if (once) kept = again ? [] : undefined;
    else checkUnchanged();
    let done = 0;
    for await (const chunk of piped ? process.stdin : createReadStream(path, { highWaterMark: 1 << 18 })) {
      kept?.push(chunk);
      done += chunk.length;
      file.report?.(stats.isFile() ? done / Number(stats.size) : undefined);
      yield chunk;
    }
  }
  const file: OpenFile = { name, stats, random: once ? undefined : random, bytes: () => readingFrom(name, read()) };
  return file;
}
