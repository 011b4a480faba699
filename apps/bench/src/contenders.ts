import { spawnSync } from "node:child_process";
import type { PluginSpec } from "principal-curves";
import { pathTo, runChild, runJob } from "./child.js";
import type { Contender, Input, Measurement } from "./contender.js";

/** The methods that can follow branches. */
const BRANCHING = ["auto", "graph", "ridge"];
const FASTEST = ["auto", "hs"];
/** Most rows for princurve's default, whose time is quadratic. Above it, its faster approximation is used. */
const PRINCURVE_EXACT = 10_000;
/** Most values (rows × columns) for each peer. Above them, one fit takes several minutes. */
const [PRINCURVE_CELLS, ELPIGRAPH_CELLS] = [5e6, 2e5];

/** One of our methods at its defaults. `plugins` are the modules that it may come from. */
export function ours(name: string, method: PluginSpec<"fitter">, plugins: readonly string[] = []): Contender {
  return {
    name,
    takes: ({ branching, huge, groups, replicates }) =>
      (!branching || BRANCHING.includes(name)) && (!(huge || groups || replicates) || FASTEST.includes(name)),
    measure: (input) => JSON.parse(runJob("fit", { ...input, method, plugins })),
  };
}

function inR(
  rscript: string,
  script: string,
  { columnFile, n, dim, closed }: Input,
  ...settings: unknown[]
): Measurement {
  return JSON.parse(
    runChild(rscript, [script, columnFile, n, dim, closed, ...settings].map(String), pathTo("../peers")),
  );
}

/** Whether an R lacks a package. */
export function lacks(rscript: string, library: string): boolean {
  return spawnSync(rscript, ["-e", `library(${library})`]).status !== 0;
}

/** The R package princurve. */
export const princurve: Contender = {
  name: "princurve",
  isPeer: true,
  missing: () =>
    lacks("Rscript", "princurve")
      ? 'princurve is left out. Run `apt-get install r-base-core r-cran-princurve`, or `install.packages("princurve")` in R.'
      : undefined,
  takes: ({ n, dim, branching, replicates }) => !branching && !replicates && n * dim <= PRINCURVE_CELLS,
  measure(input) {
    const { n, groups = 1 } = input;
    return inR("Rscript", "princurve.R", input, n / groups > PRINCURVE_EXACT ? 100 : 0, groups);
  },
};

const { ELPIGRAPH_RSCRIPT: elpigraphR = "Rscript" } = process.env;

/** The R package ElPiGraph.R, with 50 nodes. */
export const elpigraph: Contender = {
  name: "ElPiGraph",
  isPeer: true,
  missing: () =>
    lacks(elpigraphR, "ElPiGraph.R")
      ? "ElPiGraph is left out. Run `micromamba create -p DIR -c conda-forge r-elpigraph.r`, and set ELPIGRAPH_RSCRIPT=DIR/bin/Rscript."
      : undefined,
  takes: ({ n, dim, replicates }) => !replicates && n * dim <= ELPIGRAPH_CELLS && n <= 1e4,
  measure: (input) => inR(elpigraphR, "elpigraph.R", input, input.branching ?? false),
};
