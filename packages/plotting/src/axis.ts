import { extent } from "@principal-curves/core/internal";
import { shorten } from "./svg.js";

/** The values at the two ends of an axis. */
export type Domain = [number, number];

/** An axis without a name is not drawn. */
export interface Axis {
  domain: Domain;
  name?: string;
  /** Whether only whole numbers get ticks. */
  whole?: boolean;
  /** Whether values are base-10 logarithms, whose ticks are labelled with the original values. */
  log?: boolean;
  /** Whether it runs down the page. */
  downward?: boolean;
}

/** The tick positions and labels of an axis, and its caption, which shows any offset or factor common to the labels. */
export interface Ticks {
  values: number[];
  texts: string[];
  caption: string;
}

/** A domain that covers all the values, with a margin. Its width is positive even if they are constant or absent. */
export function domainOf(lists: readonly ArrayLike<number>[], margin = 0.04): Domain {
  const [low, high] = extent(lists.flatMap((list) => extent(list)).filter(Number.isFinite));
  if (low > high) return [0, 1];
  const size = Math.max(Math.abs(low), Math.abs(high));
  const pad = high - low > 16 * Number.EPSILON * size ? margin * (high - low) : size / 10 || 1;
  return [low - pad, high + pad];
}

/** The distance between the ends of a domain. */
export function spanOf([low, high]: Domain): number {
  return high - low;
}

/** A domain with the same midpoint and the given span, widened if rounding would collapse it. */
export function withSpan([low, high]: Domain, span: number): Domain {
  const middle = (low + high) / 2;
  const half = Math.max(span / 2, 8 * Number.EPSILON * Math.abs(middle));
  return [middle - half, middle + half];
}

function powerOfTen(exponent: number): string {
  return `10${String(exponent).replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻")}`;
}

/** Candidate sets of tick mantissas per decade on a log axis. The first that gives enough ticks is used. */
const MANTISSAS = [[1], [1, 3], [1, 2, 5], [1, 1.5, 2, 3, 5, 7], Array.from({ length: 90 }, (_, k) => 1 + k / 10)];
const MIN_TICKS = 3;

function logTicks([low, high]: Domain): Omit<Ticks, "caption"> {
  const powers = Array.from({ length: Math.ceil(high) - Math.floor(low) + 1 }, (_, k) => Math.floor(low) + k);
  const choices = MANTISSAS.map((leads) =>
    powers
      .flatMap((power) => leads.map((lead) => Number(`${lead.toFixed(1)}e${power}`)))
      .filter((mark) => Math.log10(mark) >= low && Math.log10(mark) <= high),
  );
  const marks = choices.find(({ length }) => length >= MIN_TICKS) ?? choices[choices.length - 1];
  const formatTick = (mark: number): string => {
    const [lead, power] = mark.toExponential().split("e").map(Number);
    return Math.abs(power) > 3 ? `${lead === 1 ? "" : `${lead}×`}${powerOfTen(power)}` : String(mark);
  };
  return { values: marks.map(Math.log10), texts: marks.map(formatTick) };
}

/** Ticks at round values about `gap` pixels apart. An offset or a power of ten is factored out to keep labels short. */
export function ticksOf({ domain, name = "", whole, log }: Axis, pixels: number, gap: number): Ticks {
  const [low, high] = domain;
  if (log) return { ...logTicks(domain), caption: name };
  const rough = Math.max(spanOf(domain) / Math.max(3.8, pixels / gap), whole ? 1 : 0);
  const place = Math.floor(Math.log10(rough * Math.SQRT2));
  const lead = rough / 10 ** place;
  const step = (lead < Math.SQRT2 ? 1 : lead < Math.sqrt(10) ? 2 : 5) * 10 ** place;

  const coarse = 10 ** Math.ceil(Math.log10(spanOf(domain)) + 1);
  const far = Math.min(Math.abs(low), Math.abs(high)) > 1e5 * step;
  const offset = far ? Number((Math.round((low + high) / 2 / coarse) * coarse).toPrecision(15)) : 0;
  const magnitude = Math.floor(Math.log10(Math.max(Math.abs(low - offset), Math.abs(high - offset))));
  const exponent = magnitude >= 6 || (place < -4 && magnitude < 0) ? 3 * Math.floor(magnitude / 3) : 0;

  const first = Math.ceil((low - offset) / step - 1e-9);
  const count = Math.floor((high - offset) / step + 1e-9) - first + 1;
  const marks = Array.from({ length: count }, (_, k) => (first + k) * step);
  const shift = offset ? ` ${offset > 0 ? "−" : "+"} ${Math.abs(offset)}` : "";
  const factor = exponent ? ` (×${powerOfTen(exponent)})` : "";
  const shifted = shorten(name, Math.max(120, pixels + 30 - 7 * (shift + factor).length)) + shift;
  return {
    values: marks.map((mark) => mark + offset),
    texts: marks.map((mark) => (mark / 10 ** exponent).toFixed(Math.max(0, exponent - place)).replace("-", "−")),
    caption: (shift && factor ? `(${shifted})` : shifted) + factor,
  };
}
