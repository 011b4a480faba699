import type { Result } from "./run.js";
import { inputBytes, nameOf } from "./workloads.js";

/** Widths are fixed, so that a line can be printed as soon as it is measured. A negative one aligns left. */
const COLUMNS = Object.entries({
  done: 7,
  data: -31,
  method: -17,
  seconds: 8,
  "extra MB": 9,
  "× input": 8,
  error: 7,
  order: 6,
  found: -5,
});

function line(cells: readonly string[]): string {
  const pad = (cell: string, width: number): string => (width < 0 ? cell.padEnd(-width) : cell.padStart(width));
  return cells.map((cell, k) => pad(cell, COLUMNS[k][1])).join(" ");
}

/** The names of the columns. */
export const HEADER: string = line(COLUMNS.map(([name]) => name));

/** Formats a result as a line of the table, which begins with the run's progress. */
export function formatResult(result: Result, progress: string): string {
  const names = [progress, nameOf(result.workload), result.name];
  if ("failure" in result) return `${line(names)} failed: ${result.failure}`;
  const { seconds, extraBytes, error, order, recovered } = result;
  const memory = [1e6, inputBytes(result.workload)].map((unit) =>
    extraBytes === null ? "–" : (extraBytes / unit).toFixed(1),
  );
  return line([...names, seconds.toFixed(3), ...memory, error.toFixed(2), order.toFixed(3), recovered ? "yes" : "no"]);
}
