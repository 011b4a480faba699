// The subset of the results that the docs show. The HTML report has them all.
import { toGrid } from "principal-curves/plotting";
import { toPng } from "principal-curves/png";
import { figure, losses, outcomeOf, type Run } from "./findings.js";
import { markdownTable } from "./markdown.js";
import { racesOf } from "./races.js";
import { chart } from "./report.js";
import { inputBytes, nameOf, type Workload } from "./workloads.js";

export const SHOWN = ["auto", "hs", "princurve", "ElPiGraph"];

const shown = (value?: number): string => (value === undefined ? "–" : figure(value));

/** The time of the main methods and the peers, by rows and by columns. */
export async function headlineChart(whole: Run): Promise<Uint8Array> {
  const run = { ...whole, results: whole.results.filter(({ name }) => SHOWN.includes(name)) };
  const charts = [
    ...chart(run, "An arc in 2 columns", run.suites.rows, "n"),
    ...chart(run, "An arc of 100,000 rows", run.suites.columns, "dim"),
  ];
  return toPng(toGrid(await Promise.all(charts), { columns: 2 }));
}

/** The tables of the manual, in Markdown. */
export function headlineTables(run: Run): string {
  const { shapes, large = [], trees = [], huge = [], many = [] } = run.suites;
  const cells = (workload: Workload): string[] => SHOWN.map((name) => shown(outcomeOf(run, name, workload)?.error));
  const costs = [...large, ...huge, ...many].flatMap((workload) => {
    const [own, classical] = ["auto", "hs"].map((name) => outcomeOf(run, name, workload));
    // The times of the large sets stand beside princurve's.
    const seconds = [own, classical].map((outcome) => (large.includes(workload) ? "above" : shown(outcome?.seconds)));
    const passes = [own, classical].map((outcome) => shown(outcome?.parts && outcome.seconds / outcome.parts.pass));
    const memory = own?.extraBytes
      ? [own.extraBytes / 1e6, own.extraBytes / inputBytes(workload)]
      : [undefined, undefined];
    return [[nameOf(workload), ...seconds, ...passes, ...memory.map(shown)]];
  });
  const maps = (run.maps ?? []).map(({ n, seconds, extraBytes, pass }) => [
    `street map of ${figure(n)} fixes`,
    ...[seconds, undefined, seconds / pass, undefined, extraBytes / 1e6, extraBytes / (16 * n)].map(shown),
  ]);
  const [races, lost] = [racesOf(run), losses(run)];
  return [
    `## ${races.title}`,
    races.note,
    markdownTable(races.header, races.rows),
    "## Large jobs",
    "A pass is the time of one sum over all the values. Memory is that of `auto`, beyond the input.",
    markdownTable(
      ["Data", "`auto`, seconds", "`hs`, seconds", "`auto`, passes", "`hs`, passes", "MB", "Times the data"],
      [...costs, ...maps],
    ),
    "## The command",
    markdownTable(
      ["Job", "Seconds"],
      (run.shell ?? []).map(({ job, seconds }) => [job, figure(seconds)]),
    ),
    "## Accuracy",
    "The distance from the true shape, in units of the noise.",
    markdownTable(
      ["Data", ...SHOWN],
      [...shapes, ...trees].map((own) => [nameOf(own), ...cells(own)]),
    ),
    ...(lost.rows.length > 0 ? [`## ${lost.title}`, markdownTable(lost.header, lost.rows)] : []),
    `Measured on ${run.machine}.`,
  ].join("\n\n");
}
