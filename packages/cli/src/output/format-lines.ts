import type { Lines } from "@principal-curves/io";
import type { WorkerPool } from "@principal-curves/workers";
import { type Job, Scheduler } from "@principal-curves/workers/internal";
import { commandTasks } from "./tasks.js";

/** The count of numbers after which a table is long enough to repay the workers' start-up, and the count per job. */
const VALUES = { parallel: 500_000, job: 100_000 };
/** Maximum number of workers. With more, the thread that reads the table would be the bottleneck. */
const MAX_WORKERS = 2;
/** The cores that are busy anyway: with that thread, and with the summary and the system's writing. */
const BUSY_CORES = 2;

/** Encodes a table's lines as bytes, in order. */
export type Formatter = (lines: AsyncIterable<Lines>) => AsyncIterable<Uint8Array>;

/** Returns a formatter that distributes a long table over at most `workers` threads of a pool. */
export function createFormatter(pool?: WorkerPool, workers?: number): Formatter {
  const scheduler = new Scheduler("command", { workers }, pool);
  const wanted = Math.max(0, Math.min(MAX_WORKERS, (pool?.source.cores ?? 0) - BUSY_CORES));
  async function* jobs(lines: AsyncIterable<Lines>): AsyncGenerator<Job<Lines[], Uint8Array[]>> {
    let [input, values, sent]: [Lines[], number, number] = [[], 0, 0];
    const job = (): Job<Lines[], Uint8Array[]> => ({ name: "format", task: commandTasks.format, input });
    for await (const batch of lines) {
      input.push(batch);
      values += batch.values.length;
      if (values > VALUES.parallel && values < sent + VALUES.job) continue;
      scheduler.plan(values > VALUES.parallel ? wanted : 0);
      yield job();
      [input, sent] = [[], values];
    }
    if (input.length > 0) yield job();
  }
  return async function* (lines) {
    for await (const chunks of scheduler.runAll(jobs(lines))) yield* chunks;
  };
}
