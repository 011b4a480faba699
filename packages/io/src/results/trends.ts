// What is written of further columns, such as genes: their trends along the lineages, and their differences.
import { InputError } from "@principal-curves/core";
import { columnOf, createPoints, listNames, mapCells, show } from "@principal-curves/core/internal";
import { type LineageSmoothOptions, spline } from "@principal-curves/smoothers";
import { byEffect, byExplained, differenceFinder, type Finder, trendFinder } from "@principal-curves/smoothers/toolkit";
import { fold } from "../table/columns.js";
import type { NamedPoints } from "../table/points.js";
import { type Listing, listParts } from "./listing.js";
import { inPart, type Outcome, type Part, rowsOfPart } from "./outcome.js";

/** Number of evenly spaced points at which a smooth is reported, and its significant figures. */
const POINTS = 11;
const FIGURES = 5;

/** Most degrees of freedom of a trend. Its band is computed on bins of pseudotime that would be too wide for more. */
export const MAX_TRENDS_DF = 50;

const rounded = (numbers: number[]): number[] => numbers.map((x) => Number(x.toPrecision(FIGURES)));

/** Takes further columns a block at a time, so that one reading of them serves several results. */
export interface Collector<Result> {
  add(block: NamedPoints): void;
  finish(): Result;
}

/** The options with which a part's further columns are smoothed along its lineages. */
export function smoothingOf({ wishes: { trendsDf: df } }: Outcome, { weights }: Part): LineageSmoothOptions {
  return { weights: weights?.map((weight) => weight || 0), smoother: df === undefined ? undefined : spline({ df }) };
}

/** Collects what each part's finder finds, in a table with a row for each find. */
function ranking<Found>(
  outcome: Outcome,
  names: string[],
  finderOf: (part: Part) => Finder<Found>,
  rowsOf: (found: Found[]) => Listing["rows"],
): Collector<Listing> {
  const finders = outcome.parts.map((part) => inPart(part, finderOf));
  const found = finders.map((): Found[][] => []);
  return {
    add({ names: columns, points }) {
      for (const [p, part] of outcome.parts.entries()) found[p].push(finders[p](rowsOfPart(part, points), columns));
    },
    finish: () => listParts(outcome, names, (_, p) => rowsOf(found[p].flat())),
  };
}

/** Collects the table of {@link trendListing}. */
export function collectTrends(outcome: Outcome): Collector<Listing> {
  const { level } = outcome.wishes;
  const steps = ["at", "low", "high"].flatMap((kind) =>
    Array.from({ length: POINTS }, (_, k) => `${kind}_${(100 * k) / (POINTS - 1)}`),
  );
  return ranking(
    outcome,
    ["column", "lineage", "explained", "peak", ...steps, "length"],
    (part) => trendFinder(part.result, part.points, { ...smoothingOf(outcome, part), points: POINTS, level }),
    (found) =>
      found
        .sort(byExplained)
        .map(({ column, lineage, explained, peak, pseudotime, smooth, low = [], high = [] }) => [
          [String(column), lineage],
          rounded([explained, peak, ...smooth, ...low, ...high, pseudotime[POINTS - 1]]),
        ]),
  );
}

/** Collects a row for each further column, those that differ most `between` two lineages first. */
export function collectDifferences(outcome: Outcome, between?: readonly string[]): Collector<Listing> {
  const numbers = ["effect", "difference", "peak", "largest", "from", "to"] as const;
  return ranking(
    outcome,
    ["column", "higher", "lower", ...numbers],
    (part) => differenceFinder(part.result, part.points, { ...smoothingOf(outcome, part), between }),
    (found) =>
      found
        .sort(byEffect)
        .map((row) => [
          [String(row.column), row.higher ?? "", row.lower ?? ""],
          rounded(numbers.map((name) => row[name])),
        ]),
  );
}

/** Collects the columns with these names, as they are or else in any letter case. Of several, it takes the first. */
export function collectColumns(wanted: readonly string[]): Collector<NamedPoints> {
  const found: { name: string; values: Float64Array }[] = [];
  let seen: string[] = [];
  return {
    add({ names, points }) {
      const folded = names.map(fold);
      seen = seen.concat(names);
      for (const [k, name] of wanted.entries()) {
        const j = names.includes(name) ? names.indexOf(name) : found[k] ? -1 : folded.indexOf(fold(name));
        if (j >= 0 && found[k]?.name !== name) found[k] = { name: names[j], values: columnOf(points, j) };
      }
    },
    finish() {
      const absent = wanted.find((_, k) => !found[k]);
      if (absent !== undefined)
        throw new InputError(`the further columns have no ${show(absent)}; they are ${listNames(seen, 30)}`);
      const points = mapCells(createPoints(found[0].values.length, found.length), (_, j, i) => found[j].values[i]);
      return { names: found.map(({ name }) => name), points };
    },
  };
}

/** A row for each further column on each lineage, with its smooth and band; those that change most along it first. */
export async function trendListing(
  outcome: Outcome,
  further: AsyncIterable<NamedPoints> | Iterable<NamedPoints>,
): Promise<Listing> {
  const trends = collectTrends(outcome);
  for await (const block of further) trends.add(block);
  return trends.finish();
}
