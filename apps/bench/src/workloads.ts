/** A generated cloud to measure on. */
export interface Workload {
  /** The name of a registered generator. */
  dataset: string;
  n: number;
  dim: number;
}

/** The workloads of `--quick`. */
export const QUICK: readonly Workload[] = [
  { dataset: "arc", n: 1e3, dim: 2 },
  { dataset: "arc", n: 2e4, dim: 2 },
  { dataset: "bumps", n: 2e3, dim: 10 },
];

/** The workloads of a whole run. */
export const FULL: readonly Workload[] = [
  { dataset: "arc", n: 1e3, dim: 2 },
  { dataset: "arc", n: 1e4, dim: 2 },
  { dataset: "arc", n: 1e5, dim: 2 },
  { dataset: "arc", n: 1e6, dim: 2 },
  { dataset: "bumps", n: 3e4, dim: 50 },
  { dataset: "bumps", n: 1e5, dim: 10 },
  { dataset: "bumps", n: 1e6, dim: 10 },
];

/** The size of a workload's numbers as doubles. */
export function inputBytes({ n, dim }: Workload): number {
  return n * dim * Float64Array.BYTES_PER_ELEMENT;
}
