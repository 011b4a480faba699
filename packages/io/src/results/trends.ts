import type { LineageTrend } from "@principal-curves/smoothers";
import { trendFinder } from "@principal-curves/smoothers/toolkit";
import type { NamedPoints } from "../table/points.js";
import { type Listing, listParts } from "./listing.js";
import { type Outcome, type Part, rowsOfPart } from "./outcome.js";

/** Number of evenly spaced points at which a smooth is reported, and its significant figures. */
const POINTS = 11;
const FIGURES = 5;

/** Returns a function that smooths columns along each lineage of a part, at `count` evenly spaced points. */
export const trendsAlong = ({ result, points, weights }: Part, count: number): ReturnType<typeof trendFinder> =>
  trendFinder(result, points, { points: count, weights: weights?.map((weight) => weight || 0) });

/** A row for each further column on each lineage, those that change most along it first. */
export async function trendListing(
  outcome: Outcome,
  further: AsyncIterable<NamedPoints> | Iterable<NamedPoints>,
): Promise<Listing> {
  const finders = outcome.parts.map((part) => trendsAlong(part, POINTS));
  const found = finders.map((): LineageTrend[][] => []);
  for await (const { names, points } of further)
    for (const [p, part] of outcome.parts.entries()) found[p].push(finders[p](rowsOfPart(part, points), names));
  const places = Array.from({ length: POINTS }, (_, k) => `at_${(100 * k) / (POINTS - 1)}`);
  return listParts(outcome, ["column", "lineage", "explained", "peak", ...places], (_, p) =>
    found[p]
      .flat()
      .sort((a, b) => b.explained - a.explained)
      .map(({ column, lineage, explained, peak, smooth }) => [
        [String(column), lineage],
        [explained, peak, ...smooth].map((x) => Number(x.toPrecision(FIGURES))),
      ]),
  );
}
