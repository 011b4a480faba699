import type { ColumnOption, Details, Fit, FitOptions, Projection } from "@principal-curves/core";

/** The options of `fitGroups`. Those of `fit` hold for every group, and rows are counted in the whole table. */
export interface GroupOptions extends Omit<FitOptions, "start"> {
  /** The group of each row, for one fit to each group. A row that has none is not fitted. */
  by: ColumnOption;
  /** One start for all, or an earlier result for the same groups, so that each begins from its own. */
  start?: FitOptions["start"] | GroupFits;
  /** If given, each group gets a bootstrap with this many replicates. */
  replicates?: number;
  /** The nominal coverage of that bootstrap. */
  level?: number;
}

/** One group, which has either a `fit` or an `error`. */
export interface Group<D extends Details = Details> {
  /** Its value of `by`. */
  key: unknown;
  /** The indices of its rows, in order. The arrays of its fit follow them. */
  rows: Int32Array;
  /** Its fit. */
  fit?: Fit<D>;
  /** Why it could not be fitted, with the same fields as an `InputError`. */
  error?: { message: string; reason: string; row?: number; column?: number };
}

/** A fit for each group, and the projection of each row of the table on its own group's curves. It is plain data. */
export interface GroupFits<D extends Details = Details> extends Projection {
  /** The name of the column that holds the groups, or else "group". */
  by: string;
  /** The groups, in the order of their first rows. */
  groups: Group<D>[];
  /** Each row's index in `groups`, or −1 if it has no group. */
  group: Int32Array;
}

/** Whether a result is that of `fitGroups`. */
export function isGrouped(result: unknown): result is GroupFits {
  return Array.isArray((result as GroupFits | null)?.groups);
}

/** The groups that were fitted. */
export function fittedGroups<D extends Details>({ groups }: GroupFits<D>): (Group<D> & { fit: Fit<D> })[] {
  return groups.filter((group): group is Group<D> & { fit: Fit<D> } => group.fit !== undefined);
}
