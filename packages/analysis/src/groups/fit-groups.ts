// Fits the groups of a table in batches: first the one that sets the direction, and then the others.
import type { Curve, DataLike, Details, Fit, Fitter } from "@principal-curves/core";
import { drain, type FitRequest } from "@principal-curves/core/internal";
import { leadingGroup, peerCurve } from "./direction.js";
import { type Failure, failureOf, fitEach, gatherGroups } from "./fit-each.js";
import { type Split, splitGroups } from "./split.js";
import type { GroupFits, GroupOptions } from "./types.js";

/** The fixed cost of one fit, in units of the cost of one data value. */
const OVERHEAD = 5000;
/** The work of one batch of groups, in values. */
const BATCH_WORK = 40_000;

/** The cost of fitting some groups with this many rows in all, in values. */
export const workOf = ({ dim, resampling }: Split, rows: number, fits = 1): number =>
  (fits * OVERHEAD + rows * dim) * (1 + (resampling?.replicates ?? 0));

/** Groups that can be fitted concurrently, and the curve whose direction they follow. */
export interface Round {
  groups: number[];
  peer?: Curve;
}

/** The group that sets the direction, if any, then the others. The caller fills in `results` after each round. */
export function* roundsOf(split: Split, results: readonly (Fit | Failure)[]): Generator<Round> {
  const leader = leadingGroup(split);
  const groups = [...split.groups.keys()].filter((g) => g !== leader);
  if (leader === undefined) return yield { groups };
  yield { groups: [leader] };
  const first = results[leader];
  yield { groups, peer: "reason" in first ? undefined : peerCurve(split, leader, first) };
}

/** The requests of some groups, a batch at a time, so that the rows are not all copied at once. */
export function* batchesOf(split: Split, { groups, peer }: Round): Generator<(FitRequest | Failure)[]> {
  let [batch, work]: [(FitRequest | Failure)[], number] = [[], 0];
  for (const group of groups.map((g) => split.groups[g])) {
    try {
      const { rows, options } = split.requestOf(group);
      batch.push({ rows, options: { ...options, peer } });
    } catch (error) {
      batch.push(failureOf(error));
    }
    work += workOf(split, group.rows.length);
    if (work < BATCH_WORK) continue;
    yield batch;
    [batch, work] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Makes one fit with the given method for each value of the column `by`. */
export function fitGroups<D extends Details>(
  data: DataLike,
  options: GroupOptions & { method: Fitter<D> },
): GroupFits<D> {
  const split = splitGroups(data, options);
  const results = new Array<Fit | Failure>(split.groups.length);
  for (const round of roundsOf(split, results)) {
    let k = 0;
    for (const batch of batchesOf(split, round))
      for (const result of drain(fitEach(batch, split.resampling))) results[round.groups[k++]] = result;
  }
  return gatherGroups(split, results) as GroupFits<D>;
}
