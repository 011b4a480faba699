// Measures how well λ scores the rows of ordinary tables, real and generated, and writes it to the docs.

import { quantile } from "@principal-curves/core/internal";
import { crossValidate, type FitOptions, fit, orderAgreement, randomTable } from "principal-curves";
import { markdownTable, writeSection } from "./markdown.js";
import { realTables, type Table } from "./real-tables.js";
import { columnMeans, logRow, percent, testSeeds } from "./studies.js";

/** A fit counts as behind the line if its agreement with the reference order is lower by more than this. */
const BEHIND = 0.15;

const LINE: FitOptions = { method: "line", scale: true };
const METHODS: Record<string, FitOptions> = {
  "The default": {},
  "`line`, standardised": LINE,
  "`hs`, standardised": { method: "hs", scale: true },
  "The default's search alone": { method: { kind: "fitter", name: "auto", options: { search: true } } },
};

function rowOf(tables: Table[], options: FitOptions): string[] {
  const figures = tables.map(({ points, columns, positions = [] }) => {
    const rows = { ...points, names: columns };
    const [result, line] = [options, LINE].map((own) => fit(rows, own));
    const [order, lineOrder] = [result, line].map(({ lambda }) => orderAgreement(lambda, positions));
    const heldOut = crossValidate(rows, { ...options, folds: 2 });
    const isOtherShape = result.curves.length > 1 || result.curves[0].closed;
    const dropsMany = (result.details.outliers ?? 0) > points.n / 10;
    return [heldOut.fit.mean / heldOut.line.mean, order, order < lineOrder - BEHIND, isOtherShape, dropsMany];
  });
  const [, order, ...fractions] = columnMeans(figures);
  const distances = figures.map(([distance]) => Number(distance));
  return [order.toFixed(3), ...fractions.map(percent), quantile(distances, 0.5).toFixed(2)];
}

const sets = { "from R": realTables(), generated: testSeeds(100).map((seed) => randomTable({ seed }).load()) };
const rows = Object.entries(sets).flatMap(([source, tables]) =>
  Object.entries(METHODS).map(([name, options], k) =>
    logRow(k === 0 ? `${tables.length} ${source}` : "", name, ...rowOf(tables, options)),
  ),
);
const header = ["Tables", "Method", "Order", "Behind", "Not one open curve", "Over 10% outliers", "Distance"];
writeSection("docs/methods/tables.md", "tables", markdownTable(header, rows));
