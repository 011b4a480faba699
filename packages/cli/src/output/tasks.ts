import type { Summary } from "@principal-curves/analysis";
import { encodeLines, type Lines, summaryOf } from "@principal-curves/io/internal";
import type { Task } from "@principal-curves/workers/internal";

/** The tasks that the command's workers run, in addition to `fittingTasks`. Each is done in one step. */
export const commandTasks: {
  format: Task<Lines[], Uint8Array[]>;
  summary: Task<Parameters<typeof summaryOf>, Summary>;
} = {
  // biome-ignore lint/correctness/useYield: a task is a generator
  *format(batches) {
    return batches.map(encodeLines);
  },
  // biome-ignore lint/correctness/useYield: a task is a generator
  *summary(given) {
    return summaryOf(...given);
  },
};
