// The subset of the results that the docs show. The HTML report has them all.
import { toGrid } from "principal-curves/plotting";
import { toPng } from "principal-curves/png";
import { figure, losses, outcomeOf, type Run } from "./findings.js";
import { markdownTable } from "./markdown.js";
import { chart } from "./report.js";
import { nameOf, type Workload } from "./workloads.js";

const SHOWN = ["auto", "hs", "princurve", "ElPiGraph"];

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
  const { shapes, rows, columns, trees = [], huge = [], many = [] } = run.suites;
  const cells = (workload: Workload, value: "seconds" | "error"): string[] =>
    SHOWN.map((name) => outcomeOf(run, name, workload)?.[value]).map((own) => (own === undefined ? "–" : figure(own)));
  const megabytes = (bytes?: number | null): string => (bytes ? figure(bytes / 1e6) : "–");
  const timed = [rows[0], ...rows.slice(-1), ...columns.slice(-1), ...huge, ...trees.slice(-1), ...many];
  const times = [
    ...timed.map((own) => [nameOf(own), ...cells(own, "seconds"), megabytes(outcomeOf(run, "auto", own)?.extraBytes)]),
    ...(run.maps ?? []).map(({ n, seconds, extraBytes }) => [
      `street map of ${figure(n)} fixes`,
      ...[figure(seconds), "–", "–", "–", megabytes(extraBytes)],
    ]),
  ];
  const lost = losses(run);
  return [
    "## Seconds",
    markdownTable(["Data", ...SHOWN, "Extra MB of auto"], times),
    "## The command",
    markdownTable(
      ["Job", "Seconds"],
      (run.shell ?? []).map(({ job, seconds }) => [job, figure(seconds)]),
    ),
    "## Accuracy",
    "The distance from the true shape, in units of the noise.",
    markdownTable(
      ["Data", ...SHOWN],
      [...shapes, ...trees].map((own) => [nameOf(own), ...cells(own, "error")]),
    ),
    ...(lost.rows.length > 0 ? [`## ${lost.title}`, markdownTable(lost.header, lost.rows)] : []),
    `Measured on ${run.machine}.`,
  ].join("\n\n");
}
