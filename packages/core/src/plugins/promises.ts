import { MemoryError, messageOf, PluginError } from "../errors.js";

/** Promises by their wording. Each returns whether it is kept, and breaks it by throwing too. */
export type Promises = Record<string, () => boolean>;

/** Throws one error that lists every promise that the plugin breaks. */
export function checkPromises(plugin: { kind: string; name: string }, promises: Promises): void {
  const broken = Object.entries(promises).flatMap(([promise, isKept]) => {
    try {
      return isKept() ? [] : [`- It must ${promise}.`];
    } catch (error) {
      if (error instanceof MemoryError) throw error;
      return [`- It must ${promise}: ${messageOf(error)}`];
    }
  });
  if (broken.length > 0) throw new PluginError(plugin, ["breaks its contract:", ...broken].join("\n"));
}

/** The largest difference between two lists; NaN if either holds one. */
export function largestGap(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let largest = a.length === b.length ? 0 : Infinity;
  for (let k = 0; k < a.length; k++) largest = Math.max(largest, Math.abs(a[k] - b[k]));
  return largest;
}
