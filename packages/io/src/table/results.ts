import { fitted, type Model, type Points, type Projection, projectLineages } from "@principal-curves/core";
import { createPoints, rowOf } from "@principal-curves/core/toolkit";
import { type AddedColumns, type Format, freshNames, writePoints } from "./write.js";

/** Further values under their names, for each row or each vertex. */
export type NamedValues = readonly (readonly [name: string, valueAt: (i: number) => number])[];

/** Rows' projections are turned into points this many at a time, so that no copy of the whole table is made. */
const BLOCK = 4096;

/** The columns that a fit adds to its table: `lambda`, `distance`, `branch` if it is needed, the fitted point, and `more`. */
export function resultColumns(
  model: Model,
  placed: Projection,
  columns: readonly string[],
  more: NamedValues = [],
): AddedColumns {
  const { lambda, distance, branch } = placed;
  const branched = model.curves.length !== 1 || model.assignment !== undefined;
  const lead = ["lambda", "distance", ...(branched ? ["branch"] : [])];
  const names = [...lead, ...columns.map((name) => `fitted_${name}`), ...more.map(([name]) => name)];
  const values = new Array<number>(names.length);
  let feet: Points;
  let row = 0;
  function next(): number[] {
    if (row % BLOCK === 0) {
      const [from, to] = [row, row + BLOCK];
      feet = fitted(model, { lambda: lambda.subarray(from, to), distance, branch: branch.subarray(from, to) });
    }
    values[0] = lambda[row];
    values[1] = distance[row];
    // A row that was skipped has no distance either; noise has one.
    if (branched) values[2] = Number.isNaN(distance[row]) && model.curves.length > 0 ? Number.NaN : branch[row];
    for (let j = 0; j < feet.dim; j++) values[lead.length + j] = feet.data[(row % BLOCK) * feet.dim + j];
    for (let k = 0; k < more.length; k++) values[lead.length + feet.dim + k] = more[k][1](row);
    row++;
    return values;
  }
  return { names, next };
}

/** The column `width`, if there are widths. */
export function widthValues(widths?: Float64Array): NamedValues {
  return widths ? [["width", (i) => widths[i]]] : [];
}

/** For a trajectory, each row's pseudotime on each lineage, and then its weight on each. */
export function lineageValues(model: Model, points: Points): NamedValues {
  const lineages = model.lineages ? projectLineages(model, points, { missing: "skip" }) : [];
  return (["pseudotime", "weight"] as const).flatMap((kind) =>
    lineages.map((lineage) => [`${kind}_${lineage.name}`, (i: number) => lineage[kind][i]] as const),
  );
}

/** The vertices and their positions as a table. A loop ends on its first vertex again, so that it draws closed. */
export function writeCurves(
  { curves }: Model,
  columns: readonly string[],
  format?: Format,
  more: (curve: number) => NamedValues = () => [],
): Iterable<string> {
  const several = curves.length > 1;
  const added = ["lambda", ...(several ? ["branch"] : []), ...more(0).map(([name]) => name)];
  const values = curves.flatMap(({ vertices, arcLength, length, closed }, branch) => {
    const further = more(branch);
    return [...arcLength, ...(closed ? [arcLength[0] + length] : [])].flatMap((lambda, k) => [
      ...rowOf(vertices, k % vertices.n),
      lambda,
      ...(several ? [branch] : []),
      ...further.map(([, valueAt]) => valueAt(k % vertices.n)),
    ]);
  });
  const names = [...columns, ...freshNames(columns, added)];
  const points = createPoints(values.length / names.length, names.length);
  points.data.set(values);
  return writePoints(points, names, format);
}
