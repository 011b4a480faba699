import type { Cost } from "./clock.js";
import type { Outcome, Result } from "./run.js";
import { QUICK_RUNS, type ShellTime } from "./shell.js";
import { STREETS } from "./streets.js";
import { inputBytes, nameOf, type Suites, type Workload } from "./workloads.js";

/** A whole run. */
export interface Run {
  machine: string;
  suites: Suites;
  /** Why a peer was left out. */
  missing: string[];
  results: Result[];
  shell?: ShellTime[];
  maps?: (Cost & { n: number; curves: number })[];
}

/** A table of the report. */
export interface Finding {
  title: string;
  note: string;
  header: string[];
  rows: string[][];
}

/** What a contender did on a workload, if it ran. */
export function outcomeOf({ results }: Run, name: string, workload: Workload): Outcome | undefined {
  const found = results.find((result) => result.name === name && nameOf(result.workload) === nameOf(workload));
  return found && "seconds" in found ? found : undefined;
}

export function contendersOf({ results }: Run): string[] {
  return [...new Set(results.map(({ name }) => name))];
}

/** A measured number, to two digits or else whole. */
export const figure = (value: number): string =>
  value >= 100 ? Math.round(value).toLocaleString("en") : String(Number(value.toPrecision(2)));

function grid(run: Run, workloads: Workload[], cell: (outcome: Outcome, workload: Workload) => string): string[][] {
  const rows = contendersOf(run).map((name) => [
    name,
    ...workloads.map((workload) => {
      const outcome = outcomeOf(run, name, workload);
      return outcome ? cell(outcome, workload) : "–";
    }),
  ]);
  return rows.filter(([, ...cells]) => cells.some((text) => text !== "–"));
}

function timeTable(run: Run, title: string, workloads: Workload[], note = "Seconds."): Finding {
  const rows = grid(run, workloads, ({ seconds }) => figure(seconds));
  return { title, note, header: ["Method", ...workloads.map(nameOf)], rows };
}

function allWorkloads({ suites }: Run): Workload[] {
  return [
    ...new Map(
      Object.values(suites)
        .flat()
        .map((workload) => [nameOf(workload), workload]),
    ).values(),
  ];
}

/** How many times as fast as princurve `seconds` is. Past its reach, its time is scaled up by the rows. */
function leadOver(run: Run, workload: Workload, seconds: number): string {
  const peer = outcomeOf(run, "princurve", workload);
  if (peer) return figure(peer.seconds / seconds);
  const [smaller] = allWorkloads(run)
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

/** For the main methods: the time beside princurve's and a plain pass's, and where it goes. */
function breakdown(run: Run): Finding {
  const rows = allWorkloads(run)
    .filter(({ n }) => n >= 1e4)
    .flatMap((workload) =>
      ["auto", "hs", "em", "polyline"].flatMap((name) => {
        const own = outcomeOf(run, name, workload);
        if (!own?.parts) return [];
        const { pass, prepare, iterate, project } = own.parts;
        const shares = [prepare, iterate, project].map((part) => `${Math.round((100 * part) / own.seconds)}%`);
        return [[nameOf(workload), name, leadOver(run, workload, own.seconds), figure(own.seconds / pass), ...shares]];
      }),
    );
  return {
    title: "Where the time goes",
    note: "A plain pass adds up every value once. Preparing is checking, copying and centring; finishing is all that follows the last iteration, with the exact projection of every row. ≈ marks a ratio to princurve's time on fewer rows, scaled up by their number.",
    header: ["Data", "Method", "Times as fast as princurve", "Plain passes", "Preparing", "Iterating", "Finishing"],
    rows,
  };
}

/** Where a peer is quicker, or clearly nearer the truth, than the method that a user would get. */
export function losses(run: Run): Finding {
  const rows = run.results.flatMap((peer) => {
    const { workload } = peer;
    const name = "auto";
    const own = outcomeOf(run, name, workload);
    if (!peer.isPeer || !own || "failure" in peer) return [];
    const beaten = [
      ...(peer.seconds < own.seconds ? [["seconds", own.seconds, peer.seconds] as const] : []),
      ...(!workload.groups && peer.error < 0.9 * own.error ? [["error", own.error, peer.error] as const] : []),
    ];
    return beaten.map(([what, ours, theirs]) => [
      nameOf(workload),
      what,
      `${figure(ours)} (${name})`,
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

/** The tables of a run. Those that it has nothing for are left out. */
export function findingsOf(run: Run): Finding[] {
  const { shapes, rows, columns, trees = [], huge = [], wide = [], many = [] } = run.suites;
  const largest = [...rows.slice(-1), ...columns.slice(-1)];
  const accuracy = ({ error, recovered }: Outcome): string => `${figure(error)}${recovered ? " ✓" : ""}`;
  const tables: Finding[] = [
    {
      title: "Accuracy",
      note: "Distance from the true curve, in units of the noise. ✓ marks one under 0.5 with the right order and closure.",
      header: ["Method", ...shapes.map(nameOf)],
      rows: grid(run, shapes, accuracy),
    },
    {
      title: "Trees",
      note: "Distance from the true tree in units of the noise, the number of branches found, and seconds.",
      header: ["Method", ...trees.map(nameOf)],
      rows: grid(run, trees, ({ error, curves, seconds }) => `${figure(error)}; ${curves}; ${figure(seconds)} s`),
    },
    {
      title: "Small fits",
      note: "Seconds for the first fit in a process, and for the second.",
      header: ["Method", ...shapes.map(nameOf)],
      rows: grid(run, shapes, ({ seconds, again }) =>
        [seconds, again].map((time) => (time ? figure(time) : "–")).join("; "),
      ).filter(([name]) => ["auto", "hs", "princurve"].includes(name)),
    },
    timeTable(run, "Time by rows", rows),
    timeTable(run, "Time by columns", [...columns, ...wide]),
    timeTable(
      run,
      "Time for many fits",
      many,
      "Seconds, in workers. princurve takes the groups in a loop, and a bootstrap has 100 replicates.",
    ),
    {
      title: "Memory",
      note: "Peak megabytes beyond the input, and that as a multiple of the input. On small data it is mostly the runtime's own.",
      header: ["Method", ...largest.map(nameOf)],
      rows: grid(run, largest, ({ extraBytes: bytes }, workload) =>
        bytes === null ? "–" : `${figure(bytes / 1e6)} (${figure(bytes / inputBytes(workload))}×)`,
      ),
    },
    {
      title: "The largest inputs",
      note: "Seconds, and peak memory beyond the input as a multiple of it.",
      header: ["Method", ...huge.map(nameOf)],
      rows: grid(
        run,
        huge,
        ({ seconds, extraBytes }, workload) =>
          `${figure(seconds)} s; ${((extraBytes ?? 0) / inputBytes(workload)).toFixed(2)}×`,
      ),
    },
    {
      title: "Street maps",
      note: `From trips of 200 fixes through a town of ${STREETS} streets.`,
      header: ["Fixes", "Seconds", "Extra MB", "Streets found"],
      rows: (run.maps ?? []).map(({ n, seconds, extraBytes, curves }) =>
        [n, seconds, extraBytes / 1e6, curves].map(figure),
      ),
    },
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
