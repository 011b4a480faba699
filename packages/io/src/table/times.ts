import { show } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";
import type { Labels } from "./labels.js";
import { isMissing, type NumberStyle, readDuration, readNumber } from "./numbers.js";
import { type Layout, placeOf } from "./table.js";

const DAY = 86_400_000;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const CLOCK = /(?:^|[t\s,]+)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*(am|pm)?\s*(?:z|utc|gmt|([+-])(\d\d):?(\d\d)?)?$/;

/** Milliseconds at the start of a day, or undefined if there is no such day. */
function dayOf(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year < 100 ? year + (year < 69 ? 2000 : 1900) : year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

function readDate(text: string, dayFirst: boolean): number | undefined {
  if (text === "") return 0;
  const parts = text.split(/[\s,./-]+/).map((part) => part.replace(/^(\d+)(st|nd|rd|th)$/, "$1"));
  const named = parts.findIndex((part) => /^[a-z]+$/.test(part));
  const [a, b, c] = parts.map((part, k) => (k === named ? MONTHS.indexOf(part.slice(0, 3)) + 1 : Number(part)));
  if (parts.length === 2 && /^\d{4}$/.test(parts[0])) return dayOf(a, b, 1);
  if (parts.length !== 3) return undefined;
  if (parts[0].length === 4 && named !== 0) return dayOf(a, b, c);
  return named === 1 || (named < 0 && (dayFirst || text.includes("."))) ? dayOf(c, b, a) : dayOf(c, a, b);
}

/** Converts ISO 8601's basic format, such as 20240331T093000Z, to its extended format. */
function withSeparators(text: string): string {
  return text
    .replace(/^(\d{4})(\d\d)(\d\d)(?=$|[t _-]\d)[_-]?/, "$1-$2-$3 ")
    .replace(/(?<=^\d{4}-\d\d-\d\d[t ]+)(\d\d)(\d\d)(\d\d)?(?!\d)/, "$1:$2:$3")
    .replace(/:(?!\d)/, "")
    .trim();
}

/** A date, a time of day, or both, in days. One without a zone is taken as UTC. */
function readDateTime(cell: string, dayFirst: boolean): number | undefined {
  const text = withSeparators(cell.trim().toLowerCase());
  const clock = CLOCK.exec(text);
  const day = readDate(clock ? text.slice(0, clock.index) : text, dayFirst);
  if (day === undefined || !clock) return day && day / DAY;
  const [, hours, minutes, seconds = "0", half, sign, zoneHours = 0, zoneMinutes = 0] = clock;
  const hour = half ? (+hours % 12) + (half === "pm" ? 12 : 0) : +hours;
  const zone = (sign === "-" ? -1 : 1) * (60 * +zoneHours + +zoneMinutes);
  return day / DAY + (60 * (60 * hour + +minutes - zone) + +seconds.replace(",", ".")) / 86_400;
}

function splitStage(text: string): { word: string; sign: string; size: number; joined: boolean } | undefined {
  const [, before, sign, digits, after] = /^(\D*?)([+\-−–]?)(\d+(?:[.,]\d+)?)(\D*)$/.exec(text.toLowerCase()) ?? [];
  if (digits === undefined) return undefined;
  const word = `${before.trim()} ${after.trim().replace(/s$/, "")}`;
  return { word, sign, size: Number(digits.replace(",", ".")), joined: sign === "-" && /\p{L}$/u.test(before) };
}

/** Returns a parser for stage labels that differ only in a number, such as "day -6" and "day 3". */
function stageReader(texts: readonly string[]): (text: string) => number | undefined {
  const first = splitStage(texts[0] ?? "");
  // In day-1, day-2 the dash is a hyphen; in D-1, D0, D1 it is a sign.
  const hyphens = texts.every((text) => splitStage(text)?.joined);
  return (text) => {
    const stage = splitStage(text);
    if (!stage || stage.word !== first?.word) return undefined;
    return hyphens || stage.sign === "" || stage.sign === "+" ? stage.size : -stage.size;
  };
}

/**
 * Parses texts in five ways: as numbers, day-first dates, month-first dates, durations and stages. Each list of results
 * stops at the first text that fails to parse.
 */
export function parseTimesEachWay(texts: readonly string[], style: NumberStyle): number[][] {
  const readers = [
    (text: string) => readNumber(text, style),
    (text: string) => readDateTime(text, true),
    (text: string) => readDateTime(text, false),
    readDuration,
    stageReader(texts.filter((text) => !isMissing(text))),
  ];
  return readers.map((read) => {
    const values: number[] = [];
    for (const text of texts) {
      const value = isMissing(text) ? Number.NaN : read(text);
      if (value === undefined) break;
      values.push(value);
    }
    return values;
  });
}

/**
 * Parses a column of times: numbers, dates and times of day (in days), durations, or stages that differ only in a
 * number, such as "E10.5". A missing one is NaN. Throws if day and month are ambiguous, as in 01/02/2024.
 */
export function readTimes({ name, codes, texts, lines }: Labels, layout: Layout): Float64Array {
  const errorAt = (k: number, reason: string): TableError =>
    new TableError(reason, { at: placeOf(layout, lines[k]), column: name });
  const parses = parseTimesEachWay(texts, layout);
  const [values] = parses.toSorted((a, b) => b.length - a.length);
  const bad = values.length;
  if (bad < texts.length)
    throw errorAt(bad, `expected a number or a date such as 2024-03-31, like the rest; got ${show(texts[bad])}`);
  const mayBeMonthFirst = values === parses[1] && parses[2].length === texts.length;
  const differs = mayBeMonthFirst ? values.findIndex((value, k) => !Object.is(value, parses[2][k])) : -1;
  if (differs >= 0)
    throw errorAt(
      differs,
      `${show(texts[differs])} is ambiguous: the day or the month could be first; write dates as 2024-03-31`,
    );
  return Float64Array.from(codes, (code) => values[code]);
}
