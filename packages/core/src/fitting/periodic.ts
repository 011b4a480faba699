import { columnIndex } from "../data/names.js";
import { InputError, isList, show } from "../errors.js";
import type { CheckedOptions } from "./options.js";

/** The option `periodic` as a period or null for each column. It is undefined if no column has a period. */
export function readPeriodic({ periodic, columns }: CheckedOptions, dim: number): (number | null)[] | undefined {
  if (periodic === undefined) return undefined;
  const given = typeof periodic === "number" ? new Array<number>(dim).fill(periodic) : periodic;
  if (typeof given !== "object" || given === null || (isList(given) && given.length !== dim)) {
    throw new InputError(
      `periodic must be a period, a list of ${dim} periods or nulls, or an object of them; got ${show(periodic)}`,
    );
  }
  const periods = new Array<number | null>(dim).fill(null);
  for (const [key, period] of Object.entries(given)) {
    const column = isList(given) ? Number(key) : columnIndex("periodic", key, columns);
    if (period !== null && !(Number.isFinite(period) && period > 0))
      throw new InputError(`periodic must be above 0, or null; got ${show(period)}`, {
        column,
        name: columns?.[column],
      });
    periods[column] = period;
  }
  return periods.some(Boolean) ? periods : undefined;
}
