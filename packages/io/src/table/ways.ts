import { splitNames } from "./name-list.js";

/** How the directions of a monotone fit are typed, for a message. */
export const WAYS_EXAMPLE = "1 or -1 for some columns, as in price=1,age=-1";

/** The option `monotone` from typed text: `name=1` or `name=-1`, or a direction for each column. Undefined if invalid. */
export function parseWays(text: string): number[] | Record<string, number> | undefined {
  const entries = splitNames(text).map((item) => /^(?:(.+?)\s*=\s*)?([+-]?1)$/.exec(item));
  const named = entries.filter((entry) => entry?.[1] !== undefined);
  if (entries.length === 0 || entries.includes(null) || (named.length > 0 && named.length < entries.length))
    return undefined;
  const pairs = entries.map((entry) => [entry?.[1], Number(entry?.[2])] as const);
  return named.length > 0 ? Object.fromEntries(pairs) : pairs.map(([, direction]) => direction);
}
