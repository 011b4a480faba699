// The work of `fitGroups`: the groups are fitted in batches, on this thread or in workers.
import type { DataLike } from "../data/table.js";
import { drain } from "../fitting/drain.js";
import type { FitRequest } from "../fitting/request.js";
import { type Failure, failureOf, fitEach, gatherGroups } from "../groups/fit-each.js";
import { type Split, splitGroups } from "../groups/split.js";
import type { GroupFits, GroupOptions } from "../groups/types.js";
import type { Fit } from "../model/types.js";
import type { Registry } from "../plugins/registry.js";
import type { WorkerPool } from "./pool.js";
import { type AsyncOptions, type Job, Scheduler } from "./scheduler.js";
import { type GroupBatch, tasksOf } from "./tasks.js";

/** A fit costs about as much as this many values, beside its own. */
const OVERHEAD = 5000;
/** In values: the work of one batch, and that from which workers are worth their start-up. */
const WORK = { batch: 40_000, large: 200_000 };
const MOST_WORKERS = 32;

const workOf = ({ dim, resampling }: Split, rows: number, fits = 1): number =>
  (fits * OVERHEAD + rows * dim) * (1 + (resampling?.replicates ?? 0));

/** The requests of the groups, a batch at a time, so that the rows are not all copied at once. */
function* batchesOf(split: Split): Generator<(FitRequest | Failure)[]> {
  let [batch, work]: [(FitRequest | Failure)[], number] = [[], 0];
  for (const group of split.groups) {
    try {
      batch.push(split.requestOf(group));
    } catch (error) {
      batch.push(failureOf(error));
    }
    work += workOf(split, group.rows.length);
    if (work < WORK.batch) continue;
    yield batch;
    [batch, work] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** The work of `fitGroups`. */
export function runGroups(data: DataLike, options: GroupOptions, registry?: Registry): GroupFits {
  const split = splitGroups(data, options, registry);
  const results: (Fit | Failure)[] = [];
  for (const batch of batchesOf(split)) results.push(...drain(fitEach(batch, split.resampling)));
  return gatherGroups(split, results);
}

/** The work of `fitGroupsAsync`. */
export async function runGroupsAsync(
  data: DataLike,
  given: GroupOptions & AsyncOptions<{ progress: number }>,
  registry?: Registry,
  pool?: WorkerPool,
): Promise<GroupFits> {
  const { signal, onProgress, workers, ...rest } = given ?? {};
  const scheduler = new Scheduler("fitGroupsAsync", { signal, onProgress, workers }, pool);
  const split = splitGroups(data, rest as GroupOptions, registry);
  const { groups, group, resampling } = split;
  const { method, stay, modules } = scheduler.ship(split.options.method);
  scheduler.plan(groups.length > 1 && workOf(split, group.length, groups.length) >= WORK.large ? MOST_WORKERS : 0);
  const task = tasksOf(pool?.source.registry).groups;
  function* jobs(): Generator<Job<GroupBatch, (Fit | Failure)[], undefined>> {
    for (const batch of batchesOf(split)) {
      const requests = batch.map((own) => ("reason" in own ? own : { ...own, options: { ...own.options, method } }));
      yield { name: "groups", task, input: { requests, resampling }, stay, modules };
    }
  }
  const results: (Fit | Failure)[] = [];
  for await (const batch of scheduler.runAll(jobs())) {
    results.push(...batch);
    onProgress?.({ progress: results.length / groups.length });
  }
  return gatherGroups(split, results);
}
