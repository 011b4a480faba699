import { createReadStream, fstatSync, type Stats, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { type Cloud, InputError } from "@principal-curves/core";
import { type TextSource, writePoints } from "@principal-curves/io";
import { inFile } from "./faults.js";
import type { Report } from "./terminal.js";

/** An input that can be read twice: for its numbers, and again to copy its cells. */
export interface Source {
  name: string;
  /** The files that it comes from, which no output may replace. */
  files: Stats[];
  /** Whether it was made from GPX or GeoJSON. */
  tracks?: boolean;
  read(report?: Report): TextSource;
}

async function* decode(name: string, bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  // A fault anywhere in the pipeline is thrown by its last stream, so the callback has nothing to do.
  const plain = /\.gz$/i.test(name)
    ? pipeline(bytes, (await import("node:zlib")).createGunzip({ chunkSize: 1 << 16 }), () => {})
    : bytes;
  for await (const chunk of plain) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** A file, or standard input for "-". Unless it is to be read `again`, nothing is kept of a pipe. */
export function fileSource(path: string, { again = true } = {}): Source {
  const piped = path === "-";
  const name = piped ? "standard input" : path;
  let stats: Stats;
  try {
    stats = piped ? fstatSync(0) : statSync(path);
  } catch (error) {
    throw inFile(name, error);
  }
  if (stats.isDirectory()) throw new InputError(`${name}: expected a file; got a directory`);

  // A pipe cannot be read again, so its bytes are kept.
  const once = piped || !stats.isFile();
  let kept: Uint8Array[] | undefined;
  async function* bytes(report?: Report): AsyncGenerator<Uint8Array> {
    if (kept) return yield* kept;
    if (once) kept = again ? [] : undefined;
    else if (statSync(path).mtimeMs !== stats.mtimeMs) throw new InputError(`${name} changed while it was in use`);
    let done = 0;
    for await (const chunk of piped ? process.stdin : createReadStream(path, { highWaterMark: 1 << 18 })) {
      kept?.push(chunk);
      done += chunk.length;
      report?.(stats.isFile() ? done / stats.size : undefined);
      yield chunk;
    }
  }
  return { name, files: [stats], read: (report) => decode(name, bytes(report)) };
}

/** A dataset as a table, so that every flag means the same for it. */
export function cloudSource(name: string, { points, columns }: Cloud): Source {
  const text = [...writePoints(points, columns)].join("");
  return { name, files: [], read: () => text };
}
