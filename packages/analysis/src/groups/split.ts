// Splits a call of `fitGroups` into one request for each group.

import { type DataLike, InputError, LIMITS } from "@principal-curves/core";
import {
  type CheckedOptions,
  checkNames,
  type FitRequest,
  factorise,
  groupRows,
  labelOf,
  OPTION_NAMES,
  readRequest,
  readValues,
  show,
  showCount,
} from "@principal-curves/core/internal";
import { checkResampling, type Resampling } from "../bootstrap.js";
import { checkLengths, subsetter } from "../subset.js";
import { type Group, type GroupFits, type GroupOptions, isGrouped } from "./types.js";

/** The groups of a table, and the fit that each asks for. */
export interface Split extends Pick<GroupFits, "by" | "group"> {
  groups: Pick<Group, "key" | "rows">[];
  options: CheckedOptions;
  resampling?: Resampling;
  /** The number of columns that are fitted. */
  dim: number;
  /** It throws if the options ask for something that the group lacks. */
  requestOf(group: Pick<Group, "key" | "rows">): FitRequest;
}

/** The distinct values, and each row's index among them, or −1 if it has none. */
function numberGroups(values: ArrayLike<unknown>): { keys: unknown[]; group: Int32Array } {
  function check(value: unknown, row: number, count: number): void {
    if (!["string", "number"].includes(typeof labelOf(value)))
      throw new InputError(`by must be names, numbers or dates; got ${show(value)}`, { row });
    if (count > LIMITS.groups) throw new InputError(`by has over ${showCount(LIMITS.groups)} different values`);
  }
  const { levels, codes } = factorise(values, check, (value) => (value === 0 ? 0 : labelOf(value) || undefined));
  if (levels.length === 0) throw new InputError("by has no known value");
  return { keys: levels, group: codes };
}

/** Checks the options, reads the data and finds the groups. */
export function splitGroups(data: DataLike, given: GroupOptions): Split {
  checkNames("fitGroups", given, ["by", ...OPTION_NAMES, "replicates", "level"]);
  const { by, replicates, level, start, ...rest } = given;
  if (by === undefined)
    throw new InputError("fitGroups needs the option by: a column's name, a function, or a value for each row");
  if (level !== undefined && replicates === undefined) throw new InputError("level needs replicates");
  const request = readRequest(data, { ...rest, start: start as CheckedOptions["start"] }, undefined, by);
  const { options, groups: values = [] } = request;
  const points = readValues(request.rows);
  checkLengths({ by: values }, points.n);
  const subset = subsetter(points, options, "this group");
  const { keys, group } = numberGroups(values);
  const earlier = isGrouped(start)
    ? new Map(start.groups.map((previous) => [labelOf(previous.key), previous]))
    : undefined;

  // Polygons are grouped to give each feature a line of its own.
  const shape = options.shape ?? (typeof options.area === "object" ? "curve" : undefined);

  function requestOf({ key, rows }: Pick<Group, "key" | "rows">): FitRequest {
    const previous = earlier?.get(labelOf(key));
    if (earlier && !previous?.fit) throw new InputError(previous?.error?.reason ?? "start has no such group");
    const part = subset(rows);
    return { ...part, options: { ...part.options, shape, start: previous?.fit ?? options.start } };
  }
  return {
    by: typeof by === "string" ? by : "group",
    group,
    groups: groupRows(group, keys.length).map((rows, g) => ({ key: keys[g], rows })),
    options,
    resampling: replicates === undefined ? undefined : checkResampling({ replicates, level }, options),
    dim: points.dim,
    requestOf,
  };
}
