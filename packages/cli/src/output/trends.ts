import type { Fit } from "@principal-curves/core";
import { type Data, formatFor, type NamedPoints, writeRecords } from "@principal-curves/io";
import { lineageTrends } from "@principal-curves/smoothers";
import { suffixOf } from "./names.js";
import type { Content } from "./write.js";

/** Smooths are given at every tenth of a lineage, to this many figures. */
const POINTS = 11;
const FIGURES = 5;

/** A line for each column on each lineage, those that change most along it first. */
export function trendTable(path: string, data: Data, result: Fit, { names, points }: NamedPoints): Content {
  const weights = data.options.weights && Float64Array.from(data.options.weights, (weight) => weight || 0);
  const trends = lineageTrends(result, data.points, points, { names, points: POINTS, weights });
  const places = Array.from({ length: POINTS }, (_, k) => `at_${(100 * k) / (POINTS - 1)}`);
  const rows = trends.map(
    ({ column, lineage, explained, peak, smooth }) =>
      [[String(column), lineage], [explained, peak, ...smooth].map((x) => Number(x.toPrecision(FIGURES)))] as const,
  );
  return writeRecords(
    ["column", "lineage", "explained", "peak", ...places],
    rows,
    formatFor(suffixOf(path), data.layout),
  );
}
