import { accessSync, constants, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "@principal-curves/core";
import { inFile } from "../faults.js";
import { descriptorOf, type Stats, statsOf } from "../paths.js";

/** Where an output goes, and what is there now. */
export type Target =
  /** An open stream. Writing continues from its current position, so `>> log` appends. */
  | { kind: "stream"; descriptor: number; stats: Stats }
  /** A device or a named pipe, which must not be replaced. */
  | { kind: "device"; path: string; stats: Stats }
  /** A regular file, with symbolic links resolved. It is replaced whole. */
  | { kind: "file"; path: string; stats?: Stats };

const isSameFile = (a: Stats | undefined, b: Stats | undefined): boolean =>
  b?.isFile() === true && a?.ino === b.ino && a.dev === b.dev;

/** Resolves an output path to its target. "-" is standard output. */
export function targetOf(path: string): Target {
  const named = path === "-" ? 1 : descriptorOf(path);
  const stats = statsOf(named ?? path);
  const descriptor = named ?? [1, 2].find((standard) => isSameFile(stats, statsOf(standard)));
  if (stats && descriptor !== undefined) return { kind: "stream", descriptor, stats };

  if (path === "" || path.endsWith("/") || stats?.isDirectory()) throw new InputError("expected the name of a file");
  if (stats) accessSync(path, constants.W_OK);
  if (stats && !stats.isFile()) return { kind: "device", path, stats };
  if (!statsOf(dirname(path))) throw new InputError(`there is no folder ${dirname(path)}`);
  const real = stats ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
  accessSync(dirname(real), constants.W_OK);
  return { kind: "file", path: real, stats };
}

/** How to name an output to the user. */
export function nameOf(path: string): string {
  return path === "-" ? "standard output" : path;
}

/** Throws unless every path can be written, and none is an input or another output. */
export function checkOutputs(paths: readonly string[], inputs: readonly Stats[]): void {
  const taken = new Set<string>();
  for (const path of paths) {
    try {
      const target = targetOf(path);
      if (inputs.some((input) => isSameFile(target.stats, input))) {
        throw new InputError("this is the input file; write to another");
      }
      // Several outputs may share a device or a stream named by its path, since they are written in turn.
      if (target.kind !== "file" && path !== "-") continue;
      const place = target.kind === "file" ? target.path : path;
      if (taken.has(place)) throw new InputError("two outputs would go here; give each its own file");
      taken.add(place);
    } catch (error) {
      throw inFile(nameOf(path), error);
    }
  }
}
