// Measures how well λ scores the rows of ordinary tables, real and generated, and writes it to the docs.

import { quantile, sum } from "@principal-curves/core/internal";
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

/** Named columns, and for each row a value that the fit never sees. */
type Table = Pick<Cloud, "points" | "columns" | "positions">;

/** No constant of any method was chosen on these seeds. */
const SEEDS = Array.from({ length: 100 }, (_, k) => 3001 + k);
/** A fit is behind on a table if its order trails the line's by this much. */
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
    return {
      order,
      behind: order < lineOrder - BEHIND,
      shaped: result.curves.length > 1 || result.curves[0].closed,
      dropped: (result.details.outliers ?? 0) > points.n / 10,
      distance: heldOut.fit.mean / heldOut.line.mean,
    };
  });
  const all = (name: keyof (typeof figures)[0]): number[] => figures.map((own) => Number(own[name]));
  const shares = (["behind", "shaped", "dropped"] as const).map(
    (name) => `${Math.round((100 * sum(all(name))) / tables.length)}%`,
  );
  return [(sum(all("order")) / tables.length).toFixed(3), ...shares, quantile(all("distance"), 0.5).toFixed(2)];
}

const sets = { "from R": realTables(), generated: SEEDS.map((seed) => randomTable({ seed }).load()) };
const rows = Object.entries(sets).flatMap(([source, tables]) =>
  Object.entries(METHODS).map(([name, options], k) => {
    const row = [k === 0 ? `${tables.length} ${source}` : "", name, ...rowOf(tables, options)];
    console.log(row.join("\t"));
    return row;
  }),
);
const header = ["Tables", "Method", "Order", "Behind", "Not one open curve", "Over 10% outliers", "Distance"];
writeSection("docs/tables.md", "tables", markdownTable(header, rows));
