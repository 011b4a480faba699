import type { Workload } from "./workloads.js";

/** A workload, written to files of raw doubles, so that every contender reads the same numbers. */
export interface Input extends Workload {
  /** The path of the numbers row by row. */
  rowFile: string;
  /** The path of the numbers column by column, which R can read with no copy to inflate its peak memory. */
  columnFile: string;
  closed: boolean;
}

/** The time, memory and curves of one fit. */
export interface Measurement {
  /** The time of the fit, excluding start-up and reading the input. */
  seconds: number;
  /** The time of a second fit in the same process: ours unless the input is huge, and a peer's if it is small. */
  again?: number;
  /** Peak resident memory, less that held once the input was read; null where the system does not report it. */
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
  /** Whether it supports this kind of workload, at this size. */
  takes(workload: Workload): boolean;
  /** Fits the input in a separate process. */
  measure(input: Input): Measurement;
}
