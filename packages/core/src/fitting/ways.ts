import { listNames } from "../data/names.js";
import { InputError, isList, show } from "../errors.js";
import type { CheckedOptions } from "./options.js";

/** The option `monotone` as 1 for each column that is to rise, −1 for one that is to fall, and 0 for one that may do either. */
export function readWays({ monotone, columns }: CheckedOptions, dim: number): number[] | undefined {
  if (monotone === undefined || monotone === false) return undefined;
  const ways = new Array<number>(dim).fill(0);
  if (monotone === true) return ways;
  if (typeof monotone !== "object" || monotone === null || (isList(monotone) && monotone.length !== dim)) {
    throw new InputError(
      `monotone must be true, a list of ${dim} values that are 1 or −1, or an object of them; got ${show(monotone)}`,
    );
  }
  for (const [key, way] of Object.entries(monotone)) {
    const column = isList(monotone) ? Number(key) : (columns?.indexOf(key) ?? -1);
    if (column < 0) {
      const known = columns ? `they are ${listNames(columns, 30)}` : "they have no names, so give a list";
      throw new InputError(`monotone: ${show(key)} is not among the fitted columns; ${known}`);
    }
    if (way !== 1 && way !== -1)
      throw new InputError(`monotone must be 1 or −1; got ${show(way)}`, { column, name: columns?.[column] });
    ways[column] = way;
  }
  return ways;
}
