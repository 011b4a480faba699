import {
  accessSync,
  constants,
  createWriteStream,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "@principal-curves/core";
import { codeOf, inFile } from "./faults.js";

/** The chunks of an output. */
export type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The file that a path stands for, through any links, and what is there now. */
function inspect(path: string): { target: string; stats?: Stats } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (path === "" || path.endsWith("/") || stats?.isDirectory()) throw new InputError("expected the name of a file");
  if (stats) accessSync(path, constants.W_OK);
  if (stats && !stats.isFile()) return { target: path, stats };
  if (!statSync(dirname(path), { throwIfNoEntry: false })) throw new InputError(`there is no folder ${dirname(path)}`);
  const target = stats ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
  accessSync(dirname(target), constants.W_OK);
  return { target, stats };
}

/** Throws unless every path can be written, and none is the input or another output. "-" is standard output. */
export function checkOutputs(paths: readonly string[], inputs: readonly Stats[]): void {
  const targets = new Set<string>();
  for (const path of paths) {
    try {
      const { target, stats } = path === "-" ? { target: path, stats: undefined } : inspect(path);
      if (stats && !stats.isFile()) continue;
      if (inputs.some(({ ino, dev }) => stats?.ino === ino && stats.dev === dev)) {
        throw new InputError("this is the input file; write to another");
      }
      if (targets.has(target)) throw new InputError("two outputs would go here; give each its own file");
      targets.add(target);
    } catch (error) {
      throw inFile(path === "-" ? "standard output" : path, error);
    }
  }
}

async function toStandardOutput(content: Content): Promise<void> {
  for await (const chunk of content) {
    const error = await new Promise((done) => process.stdout.write(chunk, done));
    // A reader such as `head` has seen enough.
    if (codeOf(error) === "EPIPE") return;
    if (error) throw inFile("standard output", error);
  }
}

/** Writes every file or none: each goes to a draft beside it, and the drafts are renamed once all are whole. */
export async function writeOutputs(outputs: readonly (readonly [path: string, content: Content])[]): Promise<void> {
  const drafts = new Map<string, string>();
  const discard = (): void => {
    for (const draft of drafts.keys()) rmSync(draft, { force: true });
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  async function toFile(path: string, content: Content): Promise<void> {
    const { target, stats } = inspect(path);
    // A device or a pipe must not be replaced.
    const draft =
      stats && !stats.isFile()
        ? target
        : join(dirname(target), `.${process.pid}-${Math.random().toString(36).slice(2)}.part`);
    if (draft !== target) drafts.set(draft, target);
    const gzip = /\.gz$/i.test(path) ? (await import("node:zlib")).createGzip() : undefined;
    const file = createWriteStream(draft, {
      mode: stats?.mode,
      flags: draft === target ? "w" : "wx",
      highWaterMark: 1 << 22,
    });
    await (gzip ? pipeline(content, gzip, file) : pipeline(content, file));
  }

  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    for (const [path, content] of outputs) {
      if (path === "-") await toStandardOutput(content);
      else await toFile(path, content).catch((error) => Promise.reject(inFile(path, error)));
    }
    for (const [draft, target] of drafts) renameSync(draft, target);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    discard();
  }
}
