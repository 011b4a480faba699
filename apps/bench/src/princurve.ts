import { spawnSync } from "node:child_process";
import { pathTo, runChild } from "./child.js";
import type { Contender } from "./contender.js";
import type { Workload } from "./workloads.js";

/** princurve's default is quadratic in the rows, so past 10,000 it gets its fast setting. 0 is the default. */
function approxPoints({ n }: Workload): number {
  return n > 10_000 ? 100 : 0;
}

/** The R package princurve. */
export const princurve: Contender = {
  label: (workload) => (approxPoints(workload) ? `princurve, approx_points=${approxPoints(workload)}` : "princurve"),
  missing() {
    const { error, status } = spawnSync("Rscript", ["-e", "library(princurve)"]);
    if (status === 0) return undefined;
    const debian = "apt-get install r-base-core r-cran-princurve";
    const inR = 'install.packages("princurve")';
    return error
      ? `princurve is left out: Rscript was not found. Run \`${debian}\`, or install R and run \`${inR}\` in it.`
      : `princurve is left out: R could not load it. Run \`${debian}\`, or \`${inR}\` in R.`;
  },
  measure(input) {
    const args = [pathTo("../peers/princurve.R"), input.columnFile, input.n, input.dim, approxPoints(input)];
    return JSON.parse(runChild("Rscript", args.map(String)));
  },
};
