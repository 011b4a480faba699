// Classifies columns as coordinates or measures, as far as that is possible without a fit.
import type { ColumnFacts, FitterInput } from "@principal-curves/core";
import { columnOf, evenIndices } from "@principal-curves/core/internal";
import { readNames } from "./names.js";

/** The axes of one space, which share a unit; or different quantities, whose units must not matter. */
export type ColumnKind = "coordinates" | "measures";

/** Minimum number of columns, and fraction of zeros in most of them, for abundances of species or genes. */
const ABUNDANCES = { columns: 15, zeros: 0.1 };

/** Whether there are many non-negative columns, most of which are often exactly 0. */
function areAbundances({ few: { points }, centre }: ColumnFacts): boolean {
  if (points.dim < ABUNDANCES.columns) return false;
  const columns = evenIndices(points.dim, 100);
  let sparse = 0;
  for (const j of columns) {
    const values = columnOf(points, j).map((x) => x + centre[j]);
    if (values.some((x) => x < 0)) return false;
    if (values.filter((x) => x === 0).length >= ABUNDANCES.zeros * points.n) sparse++;
  }
  return sparse > columns.length / 2;
}

/** The kind given by the option `scale`, or else by the names. Rooted data and abundances are coordinates. */
export function kindOf({ rooted }: FitterInput, columns: ColumnFacts): ColumnKind | undefined {
  if (columns.scale !== undefined) return columns.scale ? "measures" : "coordinates";
  return rooted || areAbundances(columns) ? "coordinates" : readNames(columns.names);
}
