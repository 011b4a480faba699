/** A simulated cloud to benchmark on. */
export interface Workload {
  /** The name of a registered generator. */
  dataset: string;
  n: number;
  dim: number;
  branching?: boolean;
  /** Whether it is only for the fastest methods. */
  huge?: boolean;
  /** For several fits: the number of groups, with row i in group i mod `groups`, or of bootstrap replicates. */
  groups?: number;
  replicates?: number;
}

/** Workloads grouped by the factor that varies. One may be in several suites. */
export type Suites = Record<"shapes" | "rows" | "columns", Workload[]> &
  Partial<Record<"trees" | "large" | "huge" | "wide" | "many", Workload[]>>;

/** The number of rows in a small input. */
export const SMALL = 1000;

const shape = (dataset: string, dim = 2): Workload => ({ dataset, n: SMALL, dim });

const tree = (n: number, dim: number): Workload => ({ dataset: "tree", n, dim, branching: true });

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
  trees: [tree(SMALL, 2), tree(SMALL, 10), tree(1e4, 10)],
  large: [
    { dataset: "arc", n: 1e6, dim: 2 },
    { dataset: "arc", n: 1e5, dim: 10 },
    { dataset: "arc", n: 3e4, dim: 50 },
  ],
  wide: [{ dataset: "arc", n: 500, dim: 5000 }],
  many: [
    ...["arc", "s-curve"].map((dataset) => ({ dataset, n: 200_000, dim: 2, groups: 1000 })),
    { dataset: "arc", n: 1e4, dim: 2, replicates: 100 },
  ],
  columns: [2, 10, 50].map((dim) => ({ dataset: "arc", n: 1e5, dim })),
  huge: [
    { dataset: "arc", n: 1e7, dim: 2 },
    { dataset: "arc", n: 1e6, dim: 10 },
    { dataset: "arc", n: 2e6, dim: 50 },
    tree(250_000, 30),
    tree(1e6, 30),
  ].map((workload) => ({ ...workload, huge: true })),
};

/** A workload's label, which is unique. */
export function nameOf({ dataset, n, dim, groups, replicates }: Workload): string {
  const each = `${dataset} ${(n / (groups ?? 1)).toLocaleString("en")} × ${dim}`;
  return groups ? `${groups.toLocaleString("en")} groups of ${each}` : replicates ? `bootstrap of ${each}` : each;
}

/** The size of a workload's data in bytes, as doubles. */
export function inputBytes({ n, dim }: Workload): number {
  return n * dim * Float64Array.BYTES_PER_ELEMENT;
}

/** The distinct workloads of some suites. */
export function workloadsOf(suites: Suites): Workload[] {
  const all = Object.values(suites).flat();
  return [...new Map(all.map((workload) => [nameOf(workload), workload])).values()];
}
