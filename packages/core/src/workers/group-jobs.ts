// The work of `fitGroups`: the groups are fitted in batches, on this thread or in workers.
import type { DataLike } from "../data/table.js";
import { drain } from "../fitting/drain.js";
import type { FitRequest } from "../fitting/request.js";
import type { Curve } from "../geometry/curve.js";
import { leadingGroup, peerCurve } from "../groups/direction.js";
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

/** Some groups that can be fitted at once, and the curve whose direction they take. */
interface Round {
  groups: number[];
  peer?: Curve;
}

/** The group that sets the direction, if one does, and then the others. `results` must be filled in after each round. */
function* roundsOf(split: Split, results: readonly (Fit | Failure)[]): Generator<Round> {
  const leader = leadingGroup(split);
  const groups = [...split.groups.keys()].filter((g) => g !== leader);
  if (leader === undefined) return yield { groups };
  yield { groups: [leader] };
  const first = results[leader];
  yield { groups, peer: "reason" in first ? undefined : peerCurve(split, leader, first) };
}

/** The requests of some groups, a batch at a time, so that the rows are not all copied at once. */
function* batchesOf(split: Split, { groups, peer }: Round): Generator<(FitRequest | Failure)[]> {
  let [batch, work]: [(FitRequest | Failure)[], number] = [[], 0];
  for (const group of groups.map((g) => split.groups[g])) {
    try {
      const { rows, options } = split.requestOf(group);
      batch.push({ rows, options: { ...options, peer } });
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
  const results = new Array<Fit | Failure>(split.groups.length);
  for (const round of roundsOf(split, results)) {
    let k = 0;
    for (const batch of batchesOf(split, round))
      for (const result of drain(fitEach(batch, split.resampling))) results[round.groups[k++]] = result;
  }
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
  function* jobs(round: Round): Generator<Job<GroupBatch, (Fit | Failure)[], undefined>> {
    for (const batch of batchesOf(split, round)) {
      const requests = batch.map((own) => ("reason" in own ? own : { ...own, options: { ...own.options, method } }));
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
