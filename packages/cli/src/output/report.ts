// The command's report on one fit, or on the fits of groups.
import type { Group, GroupFits, Summary } from "@principal-curves/analysis";
import { isGrouped } from "@principal-curves/analysis/internal";
import type { Points } from "@principal-curves/core";
import { describeShape, showCount } from "@principal-curves/core/internal";
import {
  count,
  describeError,
  describeReading,
  explainedSentence,
  type Outcome,
  placesOfPart,
  round,
  summaryOf,
  uncapitalised,
  unitOf,
  warningsOf,
} from "@principal-curves/io/internal";
import type { WorkerPool } from "@principal-curves/workers";
import { Scheduler } from "@principal-curves/workers/internal";
import {
  factLines,
  MAX_LISTED,
  type ReportContext,
  summaryJson,
  summaryLines,
  tableFacts,
  toScale,
  unlisted,
} from "./summary.js";
import { commandTasks } from "./tasks.js";

/** The summary as lines, and as the object that `--json` prints. */
export interface FitReport {
  lines: string[];
  json(): object;
  /** For one fit: how it compares with a straight line, to stand under a plot. */
  note?: string;
}

function groupReport(outcome: Outcome, { by, groups }: GroupFits, context: ReportContext): FitReport {
  const { data, parts, partOf = [] } = outcome;
  const failed = groups.flatMap(({ key, error }) => (error ? [`${key}: ${describeError(data, error)}`] : []));
  const listed = parts.slice(0, MAX_LISTED).map((part) => ({ part, summary: summaryOf(data, part, context.width) }));
  function partFacts({ part, summary }: (typeof listed)[0]): string[][] {
    const { name, result, points } = part;
    const figures = [
      count(points.n, "row"),
      describeShape(summary.shape),
      `length ${round(summary.length)}${unitOf(result)}`,
      `noise ${round(summary.noise)}`,
      ...(result.converged ? [] : ["not converged"]),
    ];
    const warnings = warningsOf(placesOfPart(data, part), result, summary, toScale(context));
    return [["group", `${name}: ${figures.join("; ")}`], ...warnings.map((text) => ["warning", `${name}: ${text}`])];
  }
  const lines = factLines([
    ...listed.flatMap(({ part, summary }) =>
      summary.cautions.map((text) => ["caution", `${part.name}: ${uncapitalised(text)}`]),
    ),
    ...tableFacts(outcome, context, [...new Set(listed.map(({ summary }) => describeReading(summary)))].join("; or ")),
    ["method", parts[0].result.method.name],
    ["groups", `${showCount(parts.length)} of ${showCount(groups.length)} fitted, by ${by}`],
    ...listed.flatMap(partFacts),
    ["group", unlisted(parts)],
    ...[...failed.slice(0, MAX_LISTED), unlisted(failed)].map((text) => ["not fitted", text]),
  ]);
  function entryOf({ key, rows, error }: Group): object {
    if (error) return { group: key, rows: rows.length, error: describeError(data, error) };
    const part = parts[partOf[rows[0]]];
    return { group: key, ...summaryJson(placesOfPart(data, part), part, summaryOf(data, part, context.width)) };
  }
  return { lines, json: () => ({ by, columns: data.columns, rows: data.lines.length, groups: groups.map(entryOf) }) };
}

/** The count of values from which a summary takes longer than a worker's start-up and the copying. */
const MANY_VALUES = 3e6;

/** A scheduler for the summary of these rows, with a worker that starts now. Undefined if they are too few to need one. */
export function summaryScheduler({ data }: Points, pool?: WorkerPool, workers?: number): Scheduler | undefined {
  if (data.length < MANY_VALUES) return undefined;
  const scheduler = new Scheduler("command", { workers }, pool);
  scheduler.plan(1);
  scheduler.prepare();
  return scheduler;
}

/** The summary of one fit. */
function summarised(
  { data, parts: [{ result, points, weights }] }: Outcome,
  { width }: ReportContext,
  scheduler?: Scheduler,
): Promise<Summary> | Summary {
  const input: Parameters<typeof summaryOf> = [
    { options: { passes: data.options.passes && true } },
    { result, points, weights },
    width,
  ];
  return (
    scheduler?.run({ name: "summary", task: commandTasks.summary, input, giveAway: points }) ?? summaryOf(...input)
  );
}

/**
 * Builds the report of an outcome. A `scheduler` is for when there is other work to do meanwhile. Its worker takes the
 * outcome's points away, to save copying them, so that work must not read them.
 */
export async function reportOf(outcome: Outcome, context: ReportContext, scheduler?: Scheduler): Promise<FitReport> {
  const { data, result, parts } = outcome;
  if (isGrouped(result)) return groupReport(outcome, result, context);
  const summary = await summarised(outcome, context, scheduler);
  return {
    lines: summaryLines(outcome, result, summary, context),
    json: () => summaryJson(data, parts[0], summary, context.heldOut),
    note: [...summary.cautions, explainedSentence(summary)].join(". "),
  };
}
