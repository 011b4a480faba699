import { type BigIntStats, fstatSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";

/** File status, with `bigint` fields. */
export type Stats = BigIntStats;

/**
 * Options for `stat`. `bigint` avoids a Node 20 bug: after a plain `stat` of a pipe, module loading stops following
 * symbolic links.
 */
const STAT_OPTIONS = { bigint: true, throwIfNoEntry: false } as const;

/** The status of a path or a file descriptor, or undefined if nothing is there. */
export function statsOf(file: string | number): Stats | undefined {
  return typeof file === "number" ? fstatSync(file, STAT_OPTIONS) : statSync(file, STAT_OPTIONS);
}

/** Matches the folder that lists this process's file descriptors. */
const STREAM_FOLDER = new RegExp(`^/(dev|proc/${process.pid}(/task/\\d+)?)/fd$`);
/** Longest chain of symbolic links that the system follows. */
const MAX_SYMLINKS = 40;

/** The file descriptor that a path such as /dev/stdout or /dev/fd/3 names, following symbolic links. */
export function descriptorOf(path: string): number | undefined {
  let at = resolve(path);
  for (let links = 0; links < MAX_SYMLINKS; links++) {
    const stats = lstatSync(at, STAT_OPTIONS);
    const folder = stats ? realpathSync(dirname(at)) : "";
    if (STREAM_FOLDER.test(folder)) return Number(basename(at));
    if (!stats?.isSymbolicLink()) break;
    at = resolve(folder, readlinkSync(at));
  }
  return undefined;
}
