// Fits some groups, and gathers all their results.

import { type Fit, InputError } from "@principal-curves/core";
import {
  createProblem,
  createProjection,
  drive,
  type FitRequest,
  mapYields,
  messageOf,
  show,
} from "@principal-curves/core/internal";
import { type Resampling, resample } from "../bootstrap.js";
import type { Split } from "./split.js";
import { fittedGroups, type GroupFits } from "./types.js";

/** Why a group could not be fitted. `row` is an index within the group. */
export type Failure = Pick<InputError, "reason" | "row" | "column">;

/** Converts an input or plugin error to a failure of the group. Any other error is rethrown. */
export function failureOf(error: unknown): Failure {
  if (!/^(Input|Plugin)Error$/.test((error as Error)?.name)) throw error;
  const { reason = messageOf(error), row, column } = error as InputError;
  return { reason, row, column };
}

/** The fit of each request, or why there is none. */
export function* fitEach(
  requests: readonly (FitRequest | Failure)[],
  resampling?: Resampling,
): Generator<undefined, (Fit | Failure)[], void> {
  const results: (Fit | Failure)[] = [];
  for (const request of requests) {
    try {
      if ("reason" in request) {
        results.push(request);
        continue;
      }
      const { rows, options } = request;
      const run: Generator<unknown, Fit, void> = resampling
        ? resample({ ...request, ...resampling })
        : drive(createProblem(rows, options), options.method);
      results.push(yield* mapYields(run, () => undefined));
    } catch (error) {
      results.push(failureOf(error));
    }
  }
  return results;
}

/** Assembles the result of `fitGroups`. Throws if every group failed, since the cause is then probably common. */
export function gatherGroups(
  { by, group, groups: found }: Pick<Split, "by" | "group" | "groups">,
  results: readonly (Fit | Failure)[],
): GroupFits {
  const groups = found.map(({ key, rows }, g) => {
    const result = results[g];
    if (!("reason" in result)) return { key, rows, fit: result };
    const place = { row: result.row === undefined ? undefined : rows[result.row], column: result.column };
    const { message, reason } = new InputError(result.reason, place);
    return { key, rows, error: { message, reason, ...place } };
  });
  const all = { by, groups, group, ...createProjection(group.length) };
  const [{ key, error }] = groups;
  if (error && groups.every(({ fit }) => !fit))
    throw new InputError(`no group could be fitted; in ${show(String(key))}: ${error.reason}`, error);
  all.lambda.fill(Number.NaN);
  all.distance.fill(Number.NaN);
  all.branch.fill(-1);
  for (const { rows, fit } of fittedGroups(all))
    for (const field of ["lambda", "distance", "branch"] as const)
      for (let k = 0; k < rows.length; k++) all[field][rows[k]] = fit[field][k];
  return all;
}
