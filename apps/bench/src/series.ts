// Times small tables that are fitted one after another in a new process, beside princurve.
import { arc, type FitOptions, type Points } from "principal-curves";
import { quantile } from "principal-curves/toolkit";
import { pathTo, runChild, runJob, withFile } from "./child.js";
import { realTables } from "./real-tables.js";

/** The seconds that we and a peer take over a job. */
export interface Race {
  job: string;
  peer: string;
  ours: number;
  theirs?: number;
}

const arcs = (count: number, n: number): Points[] =>
  Array.from({ length: count }, (_, seed) => arc({ n, seed, noise: 0.1 }).load().points);

/** Each time is the median of this many processes, or of fewer for a job that takes seconds. */
const RUNS = { quick: 9, slow: 3 };

function race(job: string, tables: Points[], runs: number, options: FitOptions = {}): Race {
  const numbers = Float64Array.from(tables.flatMap(({ n, dim, data }) => [n, dim, ...data]));
  const medianOf = (seconds: () => string): number => quantile(Array.from({ length: runs }, seconds).map(Number), 0.5);
  return withFile(numbers, (file) => ({
    job,
    peer: "princurve",
    ours: medianOf(() => runJob("series", { file, options })),
    theirs: medianOf(() => runChild("Rscript", ["series.R", file, String(Boolean(options.scale))], pathTo("../peers"))),
  }));
}

export function timeSeries(): Race[] {
  const real = realTables().map(({ points }) => points);
  return [
    race(`${real.length} real tables that come with R, in turn`, real, RUNS.slow, { scale: true }),
    race("1,000 arcs of 200 rows, in turn", arcs(1000, 200), RUNS.slow),
    race("The first fit of 1,000 rows", arcs(1, 1000), RUNS.quick),
  ];
}
