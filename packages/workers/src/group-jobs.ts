// The work of `fitGroupsAsync`: batches of groups are shared among the workers.

import type { GroupFits, GroupOptions } from "@principal-curves/analysis";
import {
  batchesOf,
  type Failure,
  gatherGroups,
  type Round,
  roundsOf,
  splitGroups,
  workOf,
} from "@principal-curves/analysis/internal";
import type { DataLike, Fit } from "@principal-curves/core";
import type { WorkerPool } from "./pool.js";
import { type AsyncOptions, type Job, Scheduler } from "./scheduler.js";
import { type GroupBatch, tasksOf } from "./tasks.js";

/** The amount of work, in data values, from which workers repay their start-up time. */
const MIN_PARALLEL_WORK = 200_000;
const MAX_WORKERS = 32;

export async function runGroupsAsync(
  data: DataLike,
  given: GroupOptions & AsyncOptions<{ progress: number }>,
  pool?: WorkerPool,
): Promise<GroupFits> {
  const { signal, onProgress, workers, ...rest } = given ?? {};
  const scheduler = new Scheduler("fitGroupsAsync", { signal, onProgress, workers }, pool);
  const split = splitGroups(data, rest as GroupOptions);
  const { groups, group, resampling } = split;
  const { method, stay, modules } = scheduler.ship(split.options.method);
  scheduler.plan(
    groups.length > 1 && workOf(split, group.length, groups.length) >= MIN_PARALLEL_WORK ? MAX_WORKERS : 0,
  );
  const task = tasksOf(pool?.source.registry).groups;
  function* jobs(round: Round): Generator<Job<GroupBatch, (Fit | Failure)[], undefined>> {
    for (const batch of batchesOf(split, round)) {
      const requests = batch.map((request) =>
        "reason" in request ? request : { ...request, options: { ...request.options, method } },
      );
      yield { name: "groups", task, input: { requests, resampling }, stay, modules };
    }
  }
  const results = new Array<Fit | Failure>(groups.length);
  let done = 0;
  for (const round of roundsOf(split, results)) {
    let k = 0;
    for await (const batch of scheduler.runAll(jobs(round))) {
      for (const result of batch) results[round.groups[k++]] = result;
      done += batch.length;
      onProgress?.({ progress: done / groups.length });
    }
  }
  return gatherGroups(split, results);
}
