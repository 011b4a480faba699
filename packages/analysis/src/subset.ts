// Restricts a call of `fit` to a subset of its rows.

import { InputError, type Points, type StateOption } from "@principal-curves/core";
import {
  type CheckedOptions,
  type FitRequest,
  indicesWhere,
  isList,
  markRows,
  polygonsOfRows,
  selectRows,
  selectValues,
} from "@principal-curves/core/internal";

/** Returns a function that re-indexes a state's `rows` within a subset. */
function stateIn(option: string, state: StateOption, n: number, part: string): (rows: Int32Array) => StateOption {
  if (typeof state !== "object" || state === null || !("rows" in state)) return () => state;
  const marks = markRows(option, state, n);
  return (rows) => {
    const members = indicesWhere(rows.length, (k) => marks[rows[k]] > 0);
    if (members.length === 0) throw new InputError(`${option} names no row of ${part}`);
    return { rows: members };
  };
}

/** Throws unless each of the lists that are given has a value for each of `n` rows. */
export function checkLengths(lists: Record<string, ArrayLike<unknown> | undefined>, n: number): void {
  for (const [name, list] of Object.entries(lists)) {
    if (list && list.length !== n)
      throw new InputError(`${name} must be a list of ${n} values, one per row; got ${list.length}`);
  }
}

/**
 * Returns a function that gives the request for a subset of the rows. It throws if `from` or `to` names no row of the
 * subset, which the message calls `part`.
 */
export function subsetter(points: Points, options: CheckedOptions, part: string): (rows: Int32Array) => FitRequest {
  const { weights, time, rising, passes, labels, elevation, area, from, to } = options;
  checkLengths({ weights, time, rising, passes, labels }, points.n);
  const root = from === undefined ? undefined : stateIn("from", from, points.n, part);
  const fates = isList(to) ? to.map((fate, k) => stateIn(`to[${k}]`, fate, points.n, part)) : undefined;
  return (rows) => {
    const pick = <T>(list?: ArrayLike<T>): T[] | undefined => list && Array.from(rows, (i) => list[i]);
    return {
      rows: selectRows(points, rows),
      options: {
        ...options,
        weights: weights && selectValues(weights, rows),
        time: time && selectValues(time, rows),
        rising: rising && selectValues(rising, rows),
        elevation: elevation && selectValues(elevation, rows),
        area: typeof area === "object" ? polygonsOfRows(area, rows) : area,
        passes: pick(passes),
        labels: pick(labels),
        from: root ? root(rows) : from,
        to: fates?.map((fate) => fate(rows)) ?? to,
      },
    };
  };
}
