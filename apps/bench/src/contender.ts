import type { Workload } from "./workloads.js";

/** A workload, written to files of raw doubles, so that every contender reads the same numbers. */
export interface Input extends Workload {
  /** The path of the numbers row by row. */
  rowFile: string;
  /** The path of the numbers column by column, which R can read with no copy to inflate its peak memory. */
  columnFile: string;
  closed: boolean;
}

/** What one fit cost and found. */
export interface Measurement {
  /** Without start-up and reading. */
  seconds: number;
  /** For a small input, the time of a second fit in the same process. */
  again?: number;
  /** Peak resident memory, less that held once the input was read; null where the system does not tell. */
  extraBytes: number | null;
  curves: { closed: boolean; rows: number[][]; first?: number }[];
  /** For our own methods: the seconds of one plain pass over the data, and of the parts of the fit. */
  parts?: { pass: number; prepare: number; iterate: number; project: number };
}

/** One of our methods, or a peer. */
export interface Contender {
  name: string;
  isPeer?: boolean;
  /** If it cannot run here: why, and how to install it. */
  missing?(): string | undefined;
  /** Whether a workload is of its kind, and within its reach. */
  takes(workload: Workload): boolean;
  /** Fits in a process of its own. */
  measure(input: Input): Measurement;
}
