import { columnIndex } from "../data/names.js";
import { InputError, isList, show } from "../errors.js";
import type { CheckedOptions } from "./options.js";

/** The option `monotone` as a sign per column: 1 for increasing, −1 for decreasing, and 0 for either. */
export function readMonotone({ monotone, columns }: CheckedOptions, dim: number): number[] | undefined {
  if (monotone === undefined || monotone === false) return undefined;
  const signs = new Array<number>(dim).fill(0);
  if (monotone === true) return signs;
  if (typeof monotone !== "object" || monotone === null || (isList(monotone) && monotone.length !== dim)) {
    throw new InputError(
      `monotone must be true, a list of ${dim} values that are 1 or −1, or an object of them; got ${show(monotone)}`,
    );
  }
  for (const [key, sign] of Object.entries(monotone)) {
    const column = isList(monotone) ? Number(key) : columnIndex("monotone", key, columns);
    if (sign !== 1 && sign !== -1)
      throw new InputError(`monotone must be 1 or −1; got ${show(sign)}`, { column, name: columns?.[column] });
    signs[column] = sign;
  }
  return signs;
}
