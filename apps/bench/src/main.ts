import { mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "@principal-curves/core/internal";
import type { PageTable } from "principal-curves/plotting";
import { pathTo, runJob } from "./child.js";
import { elpigraph, ours, princurve } from "./contenders.js";
import { findingsOf, type Run } from "./findings.js";
import { headlineChart, headlineTables, SHOWN } from "./headline.js";
import { timeLanguages } from "./languages.js";
import { timeMaps } from "./maps.js";
import { markdownTable, writeSection } from "./markdown.js";
import { methodsOf, registryWith } from "./plugins.js";
import { racesOf } from "./races.js";
import { htmlReport } from "./report.js";
import { runWorkload } from "./run.js";
import { timeSeries } from "./series.js";
import { raceCopy, timeShell } from "./shell.js";
import { formatResult, HEADER } from "./table.js";
import { FULL, QUICK, workloadsOf } from "./workloads.js";

const USAGE = `Usage: npm run bench -- [options]

Time, peak memory and accuracy of every method, beside princurve and ElPiGraph.

  --quick            small inputs, in under a minute; a whole run takes about ten minutes
  --only fits        only auto and hs beside their peers, and the command
  --only maps        only tracks and areas, beside pygeoops and scikit-image
  --only languages   only the packages for R and Python, beside princurve and Node
  --methods <a,b,…>  only these methods and peers
  --plugin <module>  add the methods and smoothers of a file or a package; may be repeated
  --out <folder>     where results.json and report.html go (default: out/bench)
  --docs             also rewrite the figures in docs/performance.md`;

const FLAGS = {
  quick: { type: "boolean" },
  only: { type: "string" },
  methods: { type: "string" },
  plugin: { type: "string", multiple: true },
  out: { type: "string" },
  docs: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

function printTable({ title, header, rows }: PageTable): void {
  console.log(`\n${title}`);
  const recordOf = (row: readonly string[]): object =>
    Object.fromEntries(row.map((cell, j) => [header[j], Number(cell) || cell]));
  console.table(Object.fromEntries(rows.map((row, k) => [k + 1, recordOf(row)])));
}

/** The parts of the benchmark that can be run alone. Each has a section of docs/performance.md. */
const PARTS: Record<string, () => PageTable[]> = { maps: timeMaps, languages: timeLanguages };

/** Runs one part and, if `docs`, rewrites its figures. */
function runPart(name: string, machine: string, docs = false): PageTable[] {
  const findings = PARTS[name]();
  const parts = findings.flatMap(({ title, note = "", header, rows }) => [
    `## ${title}`,
    note,
    markdownTable(header, rows),
  ]);
  if (docs)
    writeSection(pathTo("../../../docs/performance.md"), name, [...parts, `Measured on ${machine}.`].join("\n\n"));
  return findings;
}

async function main(): Promise<void> {
  const { values: flags } = parseArgs({ options: FLAGS });
  if (flags.help) return console.log(USAGE);
  const isFullRun = !flags.quick && !flags.methods;
  if (flags.docs && !isFullRun) throw new Error("--docs needs a whole run, without --quick or --methods");
  const machine = `Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`;
  if (flags.only !== undefined) {
    if (flags.only !== "fits" && !Object.hasOwn(PARTS, flags.only))
      throw new Error(`--only takes fits, ${Object.keys(PARTS).join(" or ")}; got "${flags.only}"`);
    if (!isFullRun || flags.plugin || flags.out) throw new Error("--only goes with no other option but --docs");
    if (flags.only !== "fits") return runPart(flags.only, machine, flags.docs).forEach(printTable);
  }
  // npm runs scripts from the repository's root, but the user's paths start from their own folder.
  const { INIT_CWD: here = "." } = process.env;
  process.chdir(here);
  const out = resolve(flags.out ?? pathTo("../../../out/bench"));
  mkdirSync(out, { recursive: true });

  const plugins = flags.plugin ?? [];
  const known = [
    ...[...methodsOf(await registryWith(plugins))].map(([name, method]) => ours(name, method, plugins)),
    princurve,
    elpigraph,
  ];
  const wanted = (flags.only ? SHOWN : flags.methods?.split(","))?.map((name) => {
    const found = known.find((contender) => contender.name.toLowerCase() === name.trim().toLowerCase());
    if (found) return found;
    throw new Error(
      `unknown method "${name}"; expected some of ${known.map((contender) => contender.name).join(", ")}`,
    );
  });
  const reasons = new Map((wanted ?? known).map((contender) => [contender, contender.missing?.()]));
  const contenders = [...reasons.keys()].filter((contender) => !reasons.get(contender));
  const run: Run = {
    machine,
    suites: flags.quick ? QUICK : FULL,
    missing: [...reasons.values()].filter((reason) => reason !== undefined),
    results: [],
  };
  console.log([`${machine}; one cold fit each`, ...run.missing, "", HEADER].join("\n"));

  const plan = workloadsOf(run.suites).map((workload) => ({
    workload,
    eligible: contenders.filter(({ takes }) => takes(workload)),
  }));
  const total = plan.flatMap(({ eligible }) => eligible).length;
  for (const { workload, eligible } of plan) {
    for (const result of runWorkload(workload, eligible)) {
      console.log(formatResult(result, `${run.results.push(result)}/${total}`));
      if ("failure" in result) process.exitCode = 1;
    }
  }

  if (isFullRun) {
    run.maps = [250_000, 1e6].map((n) => JSON.parse(runJob("street-map", { n })));
    run.races = [...(contenders.includes(princurve) ? timeSeries() : []), raceCopy()];
    const parts = flags.only ? [] : Object.keys(PARTS);
    run.tables = [racesOf(run), ...parts.flatMap((name) => runPart(name, machine, flags.docs))];
    run.shell = [...timeShell()];
  }
  for (const finding of findingsOf(run))
    if (/^Time|Beside|maps|Areas|Tracks|Python|princurve|command|lose/.test(finding.title)) printTable(finding);
  writeFileSync(join(out, "results.json"), `${JSON.stringify({ ...run, findings: findingsOf(run) }, null, 2)}\n`);
  writeFileSync(join(out, "report.html"), await htmlReport(run));
  if (flags.docs) {
    writeSection(pathTo("../../../docs/performance.md"), "figures", headlineTables(run));
    writeFileSync(pathTo("../../../docs/images/performance.png"), await headlineChart(run));
  }
  console.log(`\nWrote ${join(out, "results.json")} and ${join(out, "report.html")}`);
}

await main().catch((error) => {
  console.error(`bench: ${messageOf(error)}`);
  process.exitCode = 1;
});
