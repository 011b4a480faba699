import type { PageTable } from "principal-curves/plotting";
import { figure, outcomeOf, type Run } from "./findings.js";
import type { Race } from "./series.js";
import { nameOf, type Workload } from "./workloads.js";

/** Our time on each kind of job, beside that of the tool that its field uses. */
export function racesOf(run: Run): PageTable {
  function ofFit(method: string, workload: Workload, peer: string): (Race & { again?: number })[] {
    const [ours, theirs] = [method, peer].map((name) => outcomeOf(run, name, workload));
    const job = `${nameOf(workload)}, by \`${method}\``;
    return ours ? [{ job, peer, ours: ours.seconds, again: ours.again, theirs: theirs?.seconds }] : [];
  }
  const { large = [], trees = [] } = run.suites;
  const all: ReturnType<typeof ofFit> = [
    ...["auto", "hs"].flatMap((method) => large.flatMap((workload) => ofFit(method, workload, "princurve"))),
    ...trees.slice(-1).flatMap((workload) => ofFit("auto", workload, "ElPiGraph")),
    ...(run.races ?? []),
  ];
  return {
    title: "Beside each field's tool",
    note: "The last column is for a second fit in the same process, whose code is already compiled.",
    header: ["Job", "Seconds", "Peer", "Its seconds", "Times as fast", "The second time"],
    rows: all.map(({ job, peer, ours, theirs, again }) => [
      job,
      figure(ours),
      peer,
      ...[theirs, theirs && theirs / ours, theirs && again && theirs / again].map((value) =>
        value ? figure(value) : "–",
      ),
    ]),
  };
}
