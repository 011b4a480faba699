// What the simulation studies behind the docs' tables share.
import { sum } from "@principal-curves/core/internal";

/** The first `count` test seeds. No constant of any method was tuned on them. */
export const testSeeds = (count: number): number[] => Array.from({ length: count }, (_, k) => 3001 + k);

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length;

/** The mean of each column of some rows. A boolean counts as 0 or 1. */
export const columnMeans = (rows: (number | boolean)[][]): number[] =>
  rows[0].map((_, k) => mean(rows.map((row) => Number(row[k]))));

export const percent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

/** Prints a table row, to show progress, and returns it. */
export function logRow(...cells: string[]): string[] {
  console.log(...cells);
  return cells;
}

/** A table row for each kind of cloud and a last for all, with the means of `measure` over 30 test seeds. */
export function meansByKind<Kind>(
  kinds: Kind[],
  measure: (kind: Kind, seed: number) => (number | boolean)[],
  format: (mean: number, column: number) => string = percent,
): string[][] {
  const all: (number | boolean)[][] = [];
  const rows = kinds.map((kind) => {
    const runs = testSeeds(30).map((seed) => measure(kind, seed));
    all.push(...runs);
    return logRow(`\`${kind}\``, ...columnMeans(runs).map(format));
  });
  return [...rows, logRow("All", ...columnMeans(all).map(format))];
}
