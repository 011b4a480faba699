import { type BigIntStats, fstatSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";

/** What the system knows of a file. */
export type Stats = BigIntStats;

/** After a plain `stat` of a pipe, Node 20 stops following links as it loads modules. With `bigint` it does not. */
const EXACT = { bigint: true, throwIfNoEntry: false } as const;

/** What stands at a path or behind a descriptor, if anything. */
export function statsOf(place: string | number): Stats | undefined {
  return typeof place === "number" ? fstatSync(place, EXACT) : statSync(place, EXACT);
}

/** The folder in which a system lists a process's open streams. */
const STREAM_FOLDER = new RegExp(`^/(dev|proc/${process.pid}(/task/\\d+)?)/fd$`);
/** The system refuses a longer chain of links. */
const MOST_LINKS = 40;

/** The open stream that a path such as /dev/stdout or /dev/fd/3 names, through any links. */
export function descriptorOf(path: string): number | undefined {
  let at = resolve(path);
  for (let links = 0; links < MOST_LINKS; links++) {
    const stats = lstatSync(at, EXACT);
    const folder = stats ? realpathSync(dirname(at)) : "";
    if (STREAM_FOLDER.test(folder)) return Number(basename(at));
    if (!stats?.isSymbolicLink()) break;
    at = resolve(folder, readlinkSync(at));
  }
  return undefined;
}
