import { encodeLines, type Lines } from "@principal-curves/io";
import type { WorkerPool } from "@principal-curves/workers";
import { type Job, Scheduler, type Task } from "@principal-curves/workers/internal";

/** What the workers of the command line serve, beside `fittingTasks`. */
export const commandTasks: { format: Task<Lines[], Uint8Array[]> } = {
  // biome-ignore lint/correctness/useYield: a job is formatted in one step
  *format(batches) {
    return batches.map(encodeLines);
  },
};

/** After this many numbers, the rest of a table is likely to be worth the workers' start-up. Each job then has so many. */
const VALUES = { many: 500_000, job: 100_000 };
/** The thread that reads the table cannot keep more busy. */
const MOST_WORKERS = 2;

/** Turns a table's lines into bytes, in order. */
export type Formatter = (lines: AsyncIterable<Lines>) => AsyncIterable<Uint8Array>;

/** A formatter that shares a long table among at most `workers` of a pool. */
export function createFormatter(pool?: WorkerPool, workers?: number): Formatter {
  const scheduler = new Scheduler("command", { workers }, pool);
  async function* jobs(lines: AsyncIterable<Lines>): AsyncGenerator<Job<Lines[], Uint8Array[]>> {
    let [input, values, sent]: [Lines[], number, number] = [[], 0, 0];
    const job = (): Job<Lines[], Uint8Array[]> => ({ name: "format", task: commandTasks.format, input });
    for await (const batch of lines) {
      input.push(batch);
      values += batch.values.length;
      if (values > VALUES.many && values < sent + VALUES.job) continue;
      scheduler.plan(values > VALUES.many ? MOST_WORKERS : 0);
      yield job();
      [input, sent] = [[], values];
    }
    if (input.length > 0) yield job();
  }
  return async function* (lines) {
    for await (const chunks of scheduler.runAll(jobs(lines))) yield* chunks;
  };
}
