import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@principal-curves/core/internal";
import { type Cloud, createCurve, judge, projectPoints, registry, toPoints, type Verdict } from "principal-curves";
import { runJob } from "./child.js";
import type { Contender, Input, Measurement } from "./contender.js";
import type { Workload } from "./workloads.js";

/** The time, memory and accuracy of a fit. */
export type Outcome = Omit<Measurement, "curves"> & Verdict & { curves: number };

/** One contender's outcome on one workload, or its error message. */
export type Result = { workload: Workload; name: string; isPeer: boolean } & (Outcome | { failure: string });

/** Maximum number of rows on which accuracy is evaluated. */
const EVALUATION_ROWS = 3000;

function attempt(contender: Contender, input: Input, cloud: Cloud): Outcome | { failure: string } {
  try {
    const { curves: found, ...cost } = contender.measure(input);
    const curves = found.map(({ rows, closed, first = 0 }) => {
      const curve = createCurve(toPoints(rows), closed);
      return { ...curve, arcLength: curve.arcLength.map((at) => at + first) };
    });
    return {
      ...cost,
      curves: curves.length,
      ...judge(cloud, { curves, lambda: projectPoints(curves, cloud.points).lambda }),
    };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

/** Measures each contender on the same numbers, one at a time. One that fails does not stop the others. */
export function* runWorkload(workload: Workload, contenders: readonly Contender[]): Generator<Result, void, void> {
  const { dataset, n, dim } = workload;
  const generator = registry.get("dataset", dataset);
  const cloud = generator({ n: Math.min(n, EVALUATION_ROWS), dim }).load();
  const folder = mkdtempSync(join(tmpdir(), "principal-curves-bench-"));
  try {
    const input = {
      ...workload,
      closed: cloud.closed,
      rowFile: join(folder, "rows"),
      columnFile: join(folder, "columns"),
    };
    runJob("generate", input);
    for (const contender of contenders) {
      yield { workload, name: contender.name, isPeer: contender.isPeer ?? false, ...attempt(contender, input, cloud) };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
