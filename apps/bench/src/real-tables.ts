import { type Cloud, toPoints } from "principal-curves";
import { pathTo, runChild } from "./child.js";

/** Named columns, and a reference value for each row that is withheld from the fit. */
export type Table = Pick<Cloud, "points" | "columns" | "positions">;

/** The tables that come with R. */
export function realTables(): Table[] {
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
