import { MemoryError, messageOf, PluginError } from "../errors.js";

/** Tests, keyed by the requirement that each checks. A test fails by returning false or by throwing. */
export type Requirements = Record<string, () => boolean>;

/** Throws one error that lists every requirement that the plugin fails. */
export function checkContract(plugin: { kind: string; name: string }, requirements: Requirements): void {
  const broken = Object.entries(requirements).flatMap(([requirement, isMet]) => {
    try {
      return isMet() ? [] : [`- It must ${requirement}.`];
    } catch (error) {
      if (error instanceof MemoryError) throw error;
      return [`- It must ${requirement}: ${messageOf(error)}`];
    }
  });
  if (broken.length > 0) throw new PluginError(plugin, ["breaks its contract:", ...broken].join("\n"));
}

/** The largest absolute difference between two lists; NaN if either holds NaN. */
export function maxDifference(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let largest = a.length === b.length ? 0 : Infinity;
  for (let k = 0; k < a.length; k++) largest = Math.max(largest, Math.abs(a[k] - b[k]));
  return largest;
}
