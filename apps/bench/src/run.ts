import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runJob } from "./child.js";
import type { Contender, Input, Measurement } from "./contender.js";
import type { Workload } from "./workloads.js";

/** How one contender did on one workload. */
export type Result = { workload: Workload; label: string } & (Measurement | { failure: string });

function attempt(contender: Contender, input: Input): Measurement | { failure: string } {
  try {
    return contender.measure(input);
  } catch (error) {
    return { failure: (error as Error).message };
  }
}

/** Measures each contender on the same numbers, one at a time. One that fails does not stop the others. */
export function* runWorkload(workload: Workload, contenders: readonly Contender[]): Generator<Result, void, void> {
  const folder = mkdtempSync(join(tmpdir(), "principal-curves-bench-"));
  try {
    const input = { ...workload, rowFile: join(folder, "rows"), columnFile: join(folder, "columns") };
    runJob("generate", input);
    for (const contender of contenders)
      yield { workload, label: contender.label(workload), ...attempt(contender, input) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
