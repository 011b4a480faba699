import type { Workload } from "./workloads.js";

/** A workload, written to files of raw doubles, so that every contender reads the same numbers. */
export interface Input extends Workload {
  /** The path of the numbers row by row. */
  rowFile: string;
  /** The path of the numbers column by column, which R can read with no copy to inflate its peak memory. */
  columnFile: string;
}

/** What one fit cost and achieved. */
export interface Measurement {
  /** Without start-up and reading. */
  seconds: number;
  /** Peak resident memory, less that held once the input was read; null where the system does not tell. */
  extraBytes: number | null;
  meanSquaredDistance: number;
}

/** One of our methods, or a peer. */
export interface Contender {
  /** Its name, with any setting that the workload calls for. */
  label(workload: Workload): string;
  /** If it cannot run here: why, and how to install it. */
  missing?(): string | undefined;
  /** Fits in a process of its own. */
  measure(input: Input): Measurement;
}
