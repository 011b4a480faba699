import type { Result } from "./run.js";
import { inputBytes } from "./workloads.js";

/** Widths are fixed, so that a line can be printed as soon as it is measured. A negative one aligns left. */
const COLUMNS = Object.entries({
  data: -21,
  method: -28,
  seconds: 8,
  "× first": 8,
  "extra MB": 9,
  "× input": 8,
  "mean sq. distance": 18,
});

function line(cells: readonly string[]): string {
  const pad = (cell: string, width: number): string => (width < 0 ? cell.padEnd(-width) : cell.padStart(width));
  return cells.map((cell, k) => pad(cell, COLUMNS[k][1])).join(" ");
}

/** The names of the columns. */
export const HEADER: string = line(COLUMNS.map(([name]) => name));

/** A result's line. Its time is also given as a multiple of that of `first`. */
export function formatResult(result: Result, first: Result): string {
  const { workload, label } = result;
  const names = [`${workload.dataset} ${workload.n.toLocaleString("en")} × ${workload.dim}`, label];
  if ("failure" in result) return `${line(names)} failed: ${result.failure}`;
  const { seconds, extraBytes, meanSquaredDistance } = result;
  return line([
    ...names,
    seconds.toFixed(3),
    "seconds" in first ? (seconds / first.seconds).toFixed(1) : "–",
    ...[1e6, inputBytes(workload)].map((unit) => (extraBytes === null ? "–" : (extraBytes / unit).toFixed(1))),
    meanSquaredDistance.toPrecision(4),
  ]);
}
