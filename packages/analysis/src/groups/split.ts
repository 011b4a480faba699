// Cuts a call of `fitGroups` into one for each group.

import {
  type DataLike,
  type Group,
  type GroupFits,
  type GroupOptions,
  InputError,
  LIMITS,
} from "@principal-curves/core";
import {
  type CheckedOptions,
  checkNames,
  type FitRequest,
  groupRows,
  isGrouped,
  labelOf,
  OPTION_NAMES,
  readRequest,
  readValues,
  show,
  showCount,
} from "@principal-curves/core/internal";
import { checkResampling, type Resampling } from "../bootstrap.js";
import { checkLengths, subsetter } from "../subset.js";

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

/** The distinct values, and the place of each row's among them. */
function numberGroups(values: ArrayLike<unknown>): { keys: unknown[]; group: Int32Array } {
  const [numbers, keys] = [new Map<unknown, number>(), [] as unknown[]];
  const group = Int32Array.from(values, (value, row) => {
    const label = labelOf(value) ?? "";
    if (label === "" || Number.isNaN(label)) return -1;
    if (typeof label !== "string" && typeof label !== "number")
      throw new InputError(`by must be names, numbers or dates; got ${show(value)}`, { row });
    if (!numbers.has(label)) numbers.set(label, keys.push(value) - 1);
    if (keys.length > LIMITS.groups) throw new InputError(`by has over ${showCount(LIMITS.groups)} different values`);
    return numbers.get(label) as number;
  });
  if (keys.length === 0) throw new InputError("by has no known value");
  return { keys, group };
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
  const earlier = isGrouped(start) ? new Map(start.groups.map((own) => [labelOf(own.key), own])) : undefined;

  function requestOf({ key, rows }: Pick<Group, "key" | "rows">): FitRequest {
    const begun = earlier?.get(labelOf(key));
    if (earlier && !begun?.fit) throw new InputError(begun?.error?.reason ?? "start has no such group");
    const own = subset(rows);
    return { ...own, options: { ...own.options, start: begun?.fit ?? options.start } };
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
