import type { FitOptions } from "@principal-curves/core";
import { splitNames } from "./name-list.js";

/** How periods are typed, for a message. */
export const PERIODS_EXAMPLE = "a period such as 360 or 2pi, or one for some columns as in phi=360,hour=24";

/** A period above 0, which may be a multiple of π; otherwise NaN. */
function periodIn(text: string): number {
  const [, factor, pi] = /^(.*?)\s*\*?\s*(pi|π)?$/i.exec(text.trim()) ?? [];
  const period = pi ? Number(factor || 1) * Math.PI : Number(factor);
  return period > 0 && period < Infinity ? period : Number.NaN;
}

/** The option `periodic` from typed text: one period, one for each column, or `name=period`. Undefined if invalid. */
export function parsePeriods(text: string): FitOptions["periodic"] {
  const items = text.includes("=") ? splitNames(text).map((item) => item.split(/\s*=(?=[^=]*$)/)) : undefined;
  const periods = items
    ? items.map(([, period = ""]) => periodIn(period))
    : text.split(",").map((item) => (/^(null|none|-|0)?$/i.test(item.trim()) ? null : periodIn(item)));
  if (periods.some(Number.isNaN) || !periods.some(Boolean)) return undefined;
  if (items) return Object.fromEntries(items.map(([name], k) => [name, periods[k] as number]));
  return periods.length === 1 ? (periods[0] as number) : periods;
}
