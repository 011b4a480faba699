import { createPoints, type Fit, fitted, rowOf } from "@principal-curves/core";
import { freshNames, type Table, writePoints, writeTable } from "@principal-curves/io";
import type { Data } from "./data.js";
import type { Report } from "./terminal.js";

/** The table's rows, each with its results. A row that was not fitted keeps its place. */
export function resultRows(table: Table, { columns, rows }: Data, result: Fit, report: Report): AsyncIterable<string> {
  const names = ["lambda", "distance", ...columns.map((name) => `fitted_${name}`)];
  const { data, dim } = fitted(result);
  const values = new Array<number>(names.length);
  let [row, point] = [0, 0];
  const next = (): number[] => {
    if (row % 1024 === 0) report(point / rows.length);
    if (rows[point] !== row++) return values.fill(Number.NaN);
    values[0] = result.lambda[point];
    values[1] = result.distance[point];
    for (let j = 0; j < dim; j++) values[2 + j] = data[point * dim + j];
    point++;
    return values;
  };
  return writeTable(table, { names, next });
}

/** The vertices and their positions. A loop ends on its first vertex again, so that it draws closed. */
export function curveRows({ columns, layout }: Data, { curves }: Fit): Iterable<string> {
  const several = curves.length > 1;
  const names = [...columns, ...freshNames(columns, several ? ["lambda", "branch"] : ["lambda"])];
  const values = curves.flatMap(({ vertices, arcLength, length, closed }, branch) =>
    [...arcLength, ...(closed ? [arcLength[0] + length] : [])].flatMap((lambda, k) => [
      ...rowOf(vertices, k % vertices.n),
      lambda,
      ...(several ? [branch] : []),
    ]),
  );
  const points = createPoints(values.length / names.length, names.length);
  points.data.set(values);
  return writePoints(points, names, layout);
}
