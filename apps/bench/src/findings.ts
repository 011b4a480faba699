import type { PageTable } from "principal-curves/plotting";
import type { Cost } from "./clock.js";
import type { Outcome, Result } from "./run.js";
import type { Race } from "./series.js";
import { QUICK_RUNS, type ShellTime } from "./shell.js";
import { STREETS } from "./streets.js";
import { inputBytes, nameOf, type Suites, type Workload, workloadsOf } from "./workloads.js";

/** The results of a benchmark run. */
export interface Run {
  machine: string;
  suites: Suites;
  /** Why a peer was left out. */
  missing: string[];
  results: Result[];
  shell?: ShellTime[];
  races?: Race[];
  /** Further findings, which are shown as they are. */
  tables?: PageTable[];
  maps?: (Cost & { n: number; curves: number; pass: number })[];
}

/** A contender's measurements on a workload, if it ran without failing. */
export function outcomeOf({ results }: Run, name: string, workload: Workload): Outcome | undefined {
  const found = results.find((result) => result.name === name && nameOf(result.workload) === nameOf(workload));
  return found && "seconds" in found ? found : undefined;
}

export function contendersOf({ results }: Run): string[] {
  return [...new Set(results.map(({ name }) => name))];
}

/** Formats a number to two significant digits or, from 100 up, as an integer. */
export const figure = (value: number): string =>
  value >= 100 ? Math.round(value).toLocaleString("en") : String(Number(value.toPrecision(2)));

/** A table with a column for each workload, and a row for each contender that ran on any. */
function grid(
  run: Run,
  title: string,
  note: string,
  workloads: Workload[],
  cell: (outcome: Outcome, workload: Workload) => string,
): PageTable {
  const rows = contendersOf(run).map((name) => [
    name,
    ...workloads.map((workload) => {
      const outcome = outcomeOf(run, name, workload);
      return outcome ? cell(outcome, workload) : "–";
    }),
  ]);
  const header = ["Method", ...workloads.map(nameOf)];
  return { title, note, header, rows: rows.filter(([, ...cells]) => cells.some((text) => text !== "–")) };
}

/**
 * princurve's time divided by `seconds`. Where princurve did not run, its time is extrapolated linearly in the rows.
 */
function speedUp(run: Run, workload: Workload, seconds: number): string {
  const peer = outcomeOf(run, "princurve", workload);
  if (peer) return figure(peer.seconds / seconds);
  const [smaller] = workloadsOf(run.suites)
    .filter(
      (other) =>
        other.dataset === workload.dataset &&
        other.dim === workload.dim &&
        !other.groups &&
        outcomeOf(run, "princurve", other),
    )
    .sort((a, b) => b.n - a.n);
  const known = smaller && outcomeOf(run, "princurve", smaller);
  return known ? `≈ ${figure((known.seconds * workload.n) / smaller.n / seconds)}` : "–";
}

/** For the main methods: the time relative to princurve's and to one pass over the data, and its split by phase. */
function breakdown(run: Run): PageTable {
  const rows = workloadsOf(run.suites)
    .filter(({ n }) => n >= 1e4)
    .flatMap((workload) =>
      ["auto", "hs", "em", "polyline"].flatMap((name) => {
        const own = outcomeOf(run, name, workload);
        if (!own?.parts) return [];
        const { pass, prepare, iterate, project } = own.parts;
        const shares = [prepare, iterate, project].map((part) => `${Math.round((100 * part) / own.seconds)}%`);
        return [[nameOf(workload), name, speedUp(run, workload, own.seconds), figure(own.seconds / pass), ...shares]];
      }),
    );
  return {
    title: "Where the time goes",
    note: "A plain pass adds up every value once. Preparing is checking, copying and centring; finishing is all that follows the last iteration, with the exact projection of every row. ≈ marks a ratio to princurve's time on fewer rows, scaled up by their number.",
    header: ["Data", "Method", "Times as fast as princurve", "Plain passes", "Preparing", "Iterating", "Finishing"],
    rows,
  };
}

/** The workloads on which a peer is faster than the default method, or has an error over 10% lower. */
export function losses(run: Run): PageTable {
  const rows = run.results.flatMap((peer) => {
    const { workload } = peer;
    const own = outcomeOf(run, "auto", workload);
    if (!peer.isPeer || !own || "failure" in peer) return [];
    const beaten = [
      ...(peer.seconds < own.seconds ? [["seconds", own.seconds, peer.seconds] as const] : []),
      ...(!workload.groups && peer.error < 0.9 * own.error ? [["error", own.error, peer.error] as const] : []),
    ];
    return beaten.map(([what, ours, theirs]) => [
      nameOf(workload),
      what,
      `${figure(ours)} (auto)`,
      `${figure(theirs)} (${peer.name})`,
    ]);
  });
  return {
    title: "Where we lose",
    note: "Where a peer beats the default method.",
    header: ["Data", "In", "Ours", "Theirs"],
    rows,
  };
}

/** The non-empty tables of a run. */
export function findingsOf(run: Run): PageTable[] {
  const { shapes, rows, columns, trees = [], huge = [], wide = [], many = [] } = run.suites;
  const largest = [...rows.slice(-1), ...columns.slice(-1)];
  const time = ({ seconds }: Outcome): string => figure(seconds);
  const main = { ...run, results: run.results.filter(({ name }) => ["auto", "hs", "princurve"].includes(name)) };
  const tables: PageTable[] = [
    grid(
      run,
      "Accuracy",
      "Distance from the true curve, in units of the noise. ✓ marks one under 0.5 with the right order and closure.",
      shapes,
      ({ error, recovered }) => `${figure(error)}${recovered ? " ✓" : ""}`,
    ),
    grid(
      run,
      "Trees",
      "Distance from the true tree in units of the noise, the number of branches found, and seconds.",
      trees,
      ({ error, curves, seconds }) => `${figure(error)}; ${curves}; ${figure(seconds)} s`,
    ),
    grid(
      main,
      "Small fits",
      "Seconds for the first fit in a process, and for the second.",
      shapes,
      ({ seconds, again }) => [seconds, again].map((time) => (time ? figure(time) : "–")).join("; "),
    ),
    grid(run, "Time by rows", "Seconds.", rows, time),
    grid(run, "Time by columns", "Seconds.", [...columns, ...wide], time),
    grid(
      run,
      "Time for many fits",
      "Seconds, in workers. princurve takes the groups in a loop, and a bootstrap has 100 replicates.",
      many,
      time,
    ),
    grid(
      run,
      "Memory",
      "Peak megabytes beyond the input, and that as a multiple of the input. On small data it is mostly the runtime's own.",
      largest,
      ({ extraBytes: bytes }, workload) =>
        bytes === null ? "–" : `${figure(bytes / 1e6)} (${figure(bytes / inputBytes(workload))}×)`,
    ),
    grid(
      run,
      "The largest inputs",
      "Seconds, and peak memory beyond the input as a multiple of it.",
      huge,
      ({ seconds, extraBytes }, workload) =>
        `${figure(seconds)} s; ${((extraBytes ?? 0) / inputBytes(workload)).toFixed(2)}×`,
    ),
    {
      title: "Street maps",
      note: `From trips of 200 fixes through a town of ${STREETS} streets.`,
      header: ["Fixes", "Seconds", "Extra MB", "Streets found"],
      rows: (run.maps ?? []).map(({ n, seconds, extraBytes, curves }) =>
        [n, seconds, extraBytes / 1e6, curves].map(figure),
      ),
    },
    ...(run.tables ?? []),
    breakdown(run),
    {
      title: "The command",
      note: `Seconds from end to end beyond Node's own start-up, on a CSV with five decimals. Each small job is the median of ${QUICK_RUNS} runs.`,
      header: ["Job", "Seconds", "With `--workers 0`"],
      rows: (run.shell ?? []).map(({ job, seconds, alone }) => [job, figure(seconds), alone ? figure(alone) : "–"]),
    },
    losses(run),
  ];
  return tables.filter((table) => table.rows.length > 0);
}
