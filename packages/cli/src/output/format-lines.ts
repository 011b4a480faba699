import { type Job, Scheduler, type Task, type WorkerPool } from "@principal-curves/core/toolkit";
import { type Lines, spellLines } from "@principal-curves/io";

/** What the workers of the command line serve, beside `fittingTasks`. */
export const commandTasks: { format: Task<Lines, Uint8Array> } = {
  // biome-ignore lint/correctness/useYield: a batch is formatted in one step
  *format(lines) {
    return new TextEncoder().encode(spellLines(lines));
  },
};

/** After this many numbers, the rest of a table is likely to be worth the workers' start-up. */
const MANY_VALUES = 300_000;
/** The thread that reads the table cannot keep more busy. */
const MOST_WORKERS = 4;

/** Turns a table's lines into bytes, in order. */
export type Formatter = (lines: AsyncIterable<Lines>) => AsyncIterable<Uint8Array>;

/** A formatter that shares a long table among at most `workers` of a pool. */
export function createFormatter(pool?: WorkerPool, workers?: number): Formatter {
  const scheduler = new Scheduler("command", { workers }, pool);
  async function* jobs(lines: AsyncIterable<Lines>): AsyncGenerator<Job<Lines, Uint8Array>> {
    let values = 0;
    for await (const input of lines) {
      values += input.values.length;
      scheduler.plan(values > MANY_VALUES ? MOST_WORKERS : 0);
      yield { name: "format", task: commandTasks.format, input, giveAway: true };
    }
  }
  return (lines) => scheduler.runAll(jobs(lines));
}
