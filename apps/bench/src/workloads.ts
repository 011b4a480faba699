/** A generated cloud to measure on. */
export interface Workload {
  /** The name of a registered generator. */
  dataset: string;
  n: number;
  dim: number;
  branching?: boolean;
  /** Whether it is only for the fastest methods. */
  huge?: boolean;
}

/** Workloads by what varies among them. One may stand in several. */
export type Suites = Record<"shapes" | "rows" | "columns", Workload[]> & { trees?: Workload[]; huge?: Workload[] };

/** The rows of a small input, which a fit should take no noticeable time on. */
export const SMALL = 1000;

const shape = (dataset: string, dim = 2): Workload => ({ dataset, n: SMALL, dim });

/** The workloads of `--quick`. */
export const QUICK: Suites = {
  shapes: [shape("arc"), shape("spiral")],
  rows: [1e3, 2e4].map((n) => ({ dataset: "arc", n, dim: 2 })),
  columns: [],
};

/** The workloads of a whole run. */
export const FULL: Suites = {
  shapes: [...["arc", "s-curve", "hairpin", "spiral", "circle"].map((name) => shape(name)), shape("helix", 3)],
  rows: [1e3, 1e4, 1e5, 1e6].map((n) => ({ dataset: "arc", n, dim: 2 })),
  trees: [2, 10].map((dim) => ({ ...shape("tree", dim), branching: true })),
  columns: [2, 10, 50].map((dim) => ({ dataset: "arc", n: 1e5, dim })),
  huge: [
    [1e7, 2],
    [1e6, 10],
    [2e6, 50],
  ].map(([n, dim]) => ({ dataset: "arc", n, dim, huge: true })),
};

/** A workload as people read it, which also tells it from the others. */
export function nameOf({ dataset, n, dim }: Workload): string {
  return `${dataset} ${n.toLocaleString("en")} × ${dim}`;
}

/** The size of a workload's numbers as doubles. */
export function inputBytes({ n, dim }: Workload): number {
  return n * dim * Float64Array.BYTES_PER_ELEMENT;
}
