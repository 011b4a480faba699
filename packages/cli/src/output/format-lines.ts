import { Crew, type Order, type Task, type WorkerPool } from "@principal-curves/core";
import { type Lines, spellLines } from "@principal-curves/io";

/** What the workers of the command line serve, beside `fittingTasks`. */
export const commandTasks: { spell: Task<Lines, Uint8Array> } = {
  // biome-ignore lint/correctness/useYield: a batch is spelt in one step
  *spell(lines) {
    return new TextEncoder().encode(spellLines(lines));
  },
};

/** After this many numbers, the rest of a table is likely to be worth the workers' start-up. */
const MANY_VALUES = 300_000;
/** The thread that reads the table cannot keep more busy. */
const MOST_WORKERS = 4;

/** Turns a table's lines into bytes, in order. */
export type Speller = (lines: AsyncIterable<Lines>) => AsyncIterable<Uint8Array>;

/** A speller that shares a long table among at most `workers` of a pool. */
export function createSpeller(pool?: WorkerPool, workers?: number): Speller {
  const crew = new Crew("command", { workers }, pool);
  async function* orders(lines: AsyncIterable<Lines>): AsyncGenerator<Order<Lines, Uint8Array>> {
    let values = 0;
    for await (const input of lines) {
      values += input.values.length;
      crew.plan(values > MANY_VALUES ? MOST_WORKERS : 0);
      yield { name: "spell", task: commandTasks.spell, input, giveAway: true };
    }
  }
  return (lines) => crew.runAll(orders(lines));
}
