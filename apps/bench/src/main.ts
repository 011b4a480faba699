import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Contender } from "./contender.js";
import { ours } from "./ours.js";
import { princurve } from "./princurve.js";
import { type Result, runWorkload } from "./run.js";
import { formatResult, HEADER } from "./table.js";
import { FULL, QUICK } from "./workloads.js";

const USAGE = `Usage: npm run bench [-- --quick]

Time, peak memory beyond the input, and mean squared distance, beside R's princurve.

  --quick  small inputs only; a whole run goes up to 1,000,000 × 10 and takes several minutes`;

function available(contender: Contender): boolean {
  const reason = contender.missing?.();
  if (reason) console.error(reason);
  return !reason;
}

function main(): void {
  const { values } = parseArgs({ options: { quick: { type: "boolean" }, help: { type: "boolean", short: "h" } } });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  const contenders = [ours("hs"), princurve].filter(available);
  const cores = cpus();
  console.log(`Node ${process.versions.node}, ${cores.length} × ${cores[0]?.model}; one cold fit each\n\n${HEADER}`);
  for (const workload of values.quick ? QUICK : FULL) {
    let first: Result | undefined;
    for (const result of runWorkload(workload, contenders)) {
      first ??= result;
      console.log(formatResult(result, first));
      if ("failure" in result) process.exitCode = 1;
    }
  }
}

try {
  main();
} catch (error) {
  console.error(`bench: ${(error as Error).message}`);
  process.exitCode = 1;
}
