import { createWriteStream, openSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable, type Writable } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import { codeOf, onFile } from "../faults.js";
import { nameOf, type Target, targetOf } from "./targets.js";

/** The chunks of an output. */
export type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const BATCH_BYTES = 1 << 20;

async function* compressed(content: Content): AsyncGenerator<Uint8Array> {
  const { createGzip } = await import("node:zlib");
  yield* Readable.from(content).compose(createGzip());
}

function streamOf(descriptor: number): Writable {
  if (descriptor === 1 || descriptor === 2) return descriptor === 1 ? process.stdout : process.stderr;
  // A write that fails reports to its callback too.
  return createWriteStream("", { fd: descriptor, autoClose: false }).on("error", () => {});
}

/** Writes to a stream, and leaves it open. */
async function toStream(stream: Writable, content: Content): Promise<void> {
  for await (const chunk of content) {
    const error = await new Promise((done) => stream.write(chunk, done));
    // The reader, such as `head`, has closed the pipe.
    if (codeOf(error) === "EPIPE") return;
    if (error) throw error;
  }
}

/**
 * Writes to a file, and closes it. The system writes one batch of chunks while the next is made, whereas `pipeline`
 * would make none until all were written.
 */
async function toFile(stream: Writable, content: Content): Promise<void> {
  const closed = finished(stream);
  // It may fail before it is awaited.
  closed.catch(() => {});
  let previous: Promise<unknown> | undefined;
  let size = 0;
  try {
    stream.cork();
    for await (const chunk of content) {
      const written = new Promise((done) => stream.write(chunk, done));
      size += chunk.length;
      if (size < BATCH_BYTES) continue;
      if (await previous) break;
      [previous, size] = [written, 0];
      stream.uncork();
      stream.cork();
    }
  } catch (error) {
    stream.destroy();
    throw error;
  }
  stream.end();
  await closed;
}

/** Writes every file or none: each goes to a temporary file beside it, and all are renamed once all are complete. */
export async function writeOutputs(outputs: readonly (readonly [path: string, content: Content])[]): Promise<void> {
  const temporaryFiles = new Map<string, string>();
  const discard = (): void => {
    for (const temporary of temporaryFiles.keys()) rmSync(temporary, { force: true });
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  async function write(target: Target, content: Content): Promise<void> {
    if (target.kind === "stream") return toStream(streamOf(target.descriptor), content);
    if (target.kind === "device") return pipeline(content, createWriteStream(target.path));
    const temporary = join(dirname(target.path), `.${process.pid}-${Math.random().toString(36).slice(2)}.part`);
    // Open synchronously: a stream would open the file later, perhaps after a failure has removed the temporary files.
    const fd = openSync(temporary, "wx", target.stats && Number(target.stats.mode));
    temporaryFiles.set(temporary, target.path);
    return toFile(createWriteStream(temporary, { fd }), content);
  }

  // Files come first, since what has gone to a stream cannot be taken back.
  const inOrder = outputs
    .map(([path, content]) => ({ path, content, target: targetOf(path) }))
    .sort((a, b) => Number(a.target.kind !== "file") - Number(b.target.kind !== "file"));
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    for (const { path, content, target } of inOrder) {
      await onFile(nameOf(path), write(target, /\.gz$/i.test(path) ? compressed(content) : content));
    }
    for (const [temporary, path] of temporaryFiles) renameSync(temporary, path);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    discard();
  }
}
