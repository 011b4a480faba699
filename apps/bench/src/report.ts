import { registry } from "principal-curves";
import { drawChart, toHtml } from "principal-curves/plotting";
import { contendersOf, findingsOf, outcomeOf, type Run } from "./findings.js";
import type { Outcome } from "./run.js";
import type { Workload } from "./workloads.js";

/** These methods are named in the charts, as are peers and plugins. The tables have all. */
const MAIN = ["auto", "hs", "em", "polyline", "graph"];
const BUILT_IN = new Set(registry.list("fitter").map(({ name }) => name));

/** A log–log chart of a measurement against the workloads' size. The list is empty for fewer than two workloads. */
export function chart(
  run: Run,
  title: string,
  workloads: Workload[],
  size: "n" | "dim",
  y = "seconds",
  value = ({ seconds }: Outcome): number | null => seconds,
): Promise<string>[] {
  const lines = contendersOf(run).map((name) => {
    const points = workloads.flatMap((workload) => {
      const outcome = outcomeOf(run, name, workload);
      const measured = (outcome && value(outcome)) ?? 0;
      return measured > 0 && measured < Infinity ? [[workload[size], measured]] : [];
    });
    const dashed = run.results.some((result) => result.name === name && result.isPeer);
    const faint = !dashed && !MAIN.includes(name) && BUILT_IN.has(name);
    return {
      name: faint ? "other methods" : name,
      dashed,
      faint,
      x: points.map(([at]) => at),
      y: points.map(([, measured]) => measured),
    };
  });
  const axes = { x: { name: size === "n" ? "rows" : "columns", log: true }, y: { name: y, log: true } };
  return workloads.length > 1 ? [drawChart({ title, ...axes, lines: lines.filter(({ x }) => x.length > 0) })] : [];
}

/** The HTML report of a run, with its charts and tables. */
export async function htmlReport(run: Run): Promise<string> {
  const { rows, columns } = run.suites;
  const charts = await Promise.all([
    ...chart(run, "Time by rows", rows, "n"),
    ...chart(run, "Time by columns", columns, "dim"),
    ...chart(run, "Memory by rows", rows, "n", "extra MB", ({ extraBytes }) => extraBytes && extraBytes / 1e6),
    ...chart(run, "Error by rows", rows, "n", "distance from the truth / noise", ({ error }) => error),
  ]);
  const failures = run.results.flatMap((result) =>
    "failure" in result ? [`${result.name} failed: ${result.failure}`] : [],
  );
  return toHtml(charts, {
    title: "principal-curves benchmark",
    summary: [run.machine, ...run.missing, ...failures],
    tables: findingsOf(run),
  });
}
