import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { arc } from "principal-curves";
import { writePoints } from "principal-curves/io";
import { quantile } from "principal-curves/toolkit";
import { pathTo, runChild } from "./child.js";
import { secondsOf } from "./clock.js";
import { lacks } from "./contenders.js";
import type { Race } from "./series.js";

/** A command's time in seconds, less Node's start-up: by default, and with `--workers 0`. */
export interface ShellTime {
  job: string;
  seconds: number;
  alone?: number;
}

const BIN = pathTo("../../../packages/principal-curves/dist/bin.js");

/** Each job's table, as rows and columns, and its arguments. A quick job is timed as the median of several runs. */
const JOBS = [
  { job: "`--version`", table: [200, 2], flags: "--version", quick: true },
  { job: "200 × 2, rows written", table: [200, 2], flags: "fit in.csv --out out.csv", quick: true },
  { job: "200 × 2 by `hs`, rows written", table: [200, 2], flags: "fit in.csv --method hs --out out.csv", quick: true },
  { job: "1,000,000 × 10, summary only", table: [1e6, 10], flags: "fit in.csv --json" },
  { job: "1,000,000 × 2, summary only", table: [1e6, 2], flags: "fit in.csv --json" },
  { job: "1,000,000 × 2, plotted", table: [1e6, 2], flags: "fit in.csv --json --plot out.png" },
  { job: "10,000 × 2, bootstrap of 100", table: [1e4, 2], flags: "fit in.csv --json --bootstrap" },
];
export const QUICK_RUNS = 21;

function writeTable(path: string, [n, dim]: number[]): void {
  const { points, columns } = arc({ n, dim }).load();
  const data = points.data.map((x) => Math.round(x * 1e5) / 1e5);
  writeFileSync(path, [...writePoints({ data, n, dim }, columns)].join(""));
}

/** Times the command from end to end. */
export function* timeShell(): Generator<ShellTime, void, void> {
  const folder = mkdtempSync(join(tmpdir(), "principal-curves-bench-"));
  const inNode = (...args: string[]): number => secondsOf(() => runChild(process.execPath, args, folder));
  const beyondNode = (flags: string): number => inNode(BIN, ...flags.split(" ")) - inNode("empty.mjs");
  try {
    writeFileSync(join(folder, "empty.mjs"), "");
    for (const [k, { job, table, flags, quick }] of JOBS.entries()) {
      if (String(table) !== String(JOBS[k - 1]?.table)) writeTable(join(folder, "in.csv"), table);
      const times = Array.from({ length: quick ? QUICK_RUNS : 1 }, () => beyondNode(flags));
      yield { job, seconds: quantile(times, 0.5), alone: quick ? undefined : beyondNode(`${flags} --workers 0`) };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The command on a large table, beside data.table's bare copy. Each is the median of five runs, with start-up. */
export function raceCopy(): Race {
  const folder = mkdtempSync(join(tmpdir(), "principal-curves-bench-"));
  const medianOf = (program: string, ...args: string[]): number =>
    quantile(
      Array.from({ length: 5 }, () => secondsOf(() => runChild(program, args, folder))),
      0.5,
    );
  try {
    writeTable(join(folder, "in.csv"), [1e6, 10]);
    return {
      job: "The command on a CSV of 1,000,000 × 10",
      peer: "data.table, which only copies it",
      ours: medianOf(process.execPath, BIN, "fit", "in.csv", "--out", "out.csv"),
      theirs: lacks("Rscript", "data.table") ? undefined : medianOf("Rscript", pathTo("../peers/copy.R")),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
