// Measures how well λ scores the rows of ordinary tables, real and generated, and writes it to the docs.

import { quantile } from "@principal-curves/core/internal";
import {
  type Cloud,
  crossValidate,
  type FitOptions,
  fit,
  orderAgreement,
  randomTable,
  toPoints,
} from "principal-curves";
import { pathTo, runChild } from "./child.js";
import { markdownTable, writeSection } from "./markdown.js";
import { columnMeans, logRow, percent, testSeeds } from "./studies.js";

/** Named columns, and a reference value for each row that is withheld from the fit. */
type Table = Pick<Cloud, "points" | "columns" | "positions">;

/** A fit counts as behind the line if its agreement with the reference order is lower by more than this. */
const BEHIND = 0.15;

const LINE: FitOptions = { method: "line", scale: true };
const METHODS: Record<string, FitOptions> = {
  "The default": {},
  "`line`, standardised": LINE,
  "`hs`, standardised": { method: "hs", scale: true },
  "The default's search alone": { method: { kind: "fitter", name: "auto", options: { search: true } } },
};

/** The tables that come with R. */
function realTables(): Table[] {
  const [, ...texts] = runChild("Rscript", ["tables.R"], pathTo("../peers")).split(/^#.*\n/m);
  return texts.map((text) => {
    const [header, ...cells] = text
      .trim()
      .split("\n")
      .map((line) => line.split("\t"));
    const rows = cells.map((row) => row.map(Number));
    return {
      points: toPoints(rows.map((row) => row.slice(0, -1))),
      columns: header.slice(0, -1),
      positions: Float64Array.from(rows, (row) => row[row.length - 1]),
    };
  });
}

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
