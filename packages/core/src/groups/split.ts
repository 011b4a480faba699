// Cuts a call of `fitGroups` into one for each group.
import { checkResampling, type Resampling } from "../analysis/bootstrap.js";
import type { DataLike } from "../data/table.js";
import { labelOf } from "../data/values.js";
import { InputError, isList, show, showCount } from "../errors.js";
import { readValues } from "../fitting/input.js";
import { type CheckedOptions, OPTION_NAMES, type StateOption } from "../fitting/options.js";
import { type FitRequest, readRequest } from "../fitting/request.js";
import { markRows } from "../fitting/states.js";
import { groupRows, indicesWhere, selectRows, selectValues } from "../geometry/points.js";
import { LIMITS } from "../limits.js";
import type { Registry } from "../plugins/registry.js";
import { checkNames } from "../plugins/schema.js";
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

/** Makes a function that gives a state as it is among the rows of one group. */
function stateIn(option: string, state: StateOption, n: number): (rows: Int32Array) => StateOption {
  if (typeof state !== "object" || state === null || !("rows" in state)) return () => state;
  const marks = markRows(option, state, n);
  return (rows) => {
    const own = indicesWhere(rows.length, (k) => marks[rows[k]] > 0);
    if (own.length === 0) throw new InputError(`${option} names no row of this group`);
    return { rows: own };
  };
}

/** Checks the options, reads the data and finds the groups. */
export function splitGroups(data: DataLike, given: GroupOptions, registry?: Registry): Split {
  checkNames("fitGroups", given, ["by", ...OPTION_NAMES, "replicates", "level"]);
  const { by, replicates, level, start, ...rest } = given;
  if (by === undefined)
    throw new InputError("fitGroups needs the option by: a column's name, a function, or a value for each row");
  if (level !== undefined && replicates === undefined) throw new InputError("level needs replicates");
  const request = readRequest(data, { ...rest, start: start as CheckedOptions["start"] }, registry, by);
  const { options, groups: values = [] } = request;
  const points = readValues(request.rows);
  const { weights, time, passes, labels, elevation, from, to } = options;
  for (const [name, list] of Object.entries({ by: values, weights, time, passes, labels })) {
    if (list && list.length !== points.n)
      throw new InputError(`${name} must be a list of ${points.n} values, one per row; got ${list.length}`);
  }
  const { keys, group } = numberGroups(values);
  const root = from === undefined ? undefined : stateIn("from", from, points.n);
  const fates = isList(to) ? to.map((fate, k) => stateIn(`to[${k}]`, fate, points.n)) : undefined;
  const earlier = isGrouped(start) ? new Map(start.groups.map((own) => [labelOf(own.key), own])) : undefined;

  function requestOf({ key, rows }: Pick<Group, "key" | "rows">): FitRequest {
    const pick = <T>(list?: ArrayLike<T>): T[] | undefined => list && Array.from(rows, (i) => list[i]);
    const begun = earlier?.get(labelOf(key));
    if (earlier && !begun?.fit) throw new InputError(begun?.error?.reason ?? "start has no such group");
    return {
      rows: selectRows(points, rows),
      options: {
        ...options,
        weights: weights && selectValues(weights, rows),
        time: time && selectValues(time, rows),
        elevation: elevation && selectValues(elevation, rows),
        passes: pick(passes),
        labels: pick(labels),
        from: root ? root(rows) : from,
        to: fates?.map((fate) => fate(rows)) ?? to,
        start: begun?.fit ?? options.start,
      },
    };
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
