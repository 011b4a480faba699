// Projection of rows with missing cells.
import { interpolate } from "../numerics/statistics.js";
import { type Curve, vertexPositions, writePointAt } from "./curve.js";
import { createPoints, distanceOf, mapCells, type Points, selectRows } from "./points.js";
import { projectPoints } from "./projection.js";

/** The partly observed rows. `known` is their mask of observed cells, row by row. */
export interface PartialRows {
  rows: number[];
  known: Uint8Array;
}

/** The projection of one row. */
export interface PlacedRow {
  row: number;
  lambda: number;
  distance: number;
  branch: number;
}

/**
 * The observed cells often fit several points of the curve equally well. Missing columns are therefore set to their
 * mean and shrunk by this factor, not dropped, so that the point nearest to the mean wins a tie.
 */
const TIE_BREAK = 1e-6;

/** The indices of the partial rows, grouped by missingness pattern. */
function byPattern({ rows, known }: PartialRows, dim: number): number[][] {
  const groups = new Map<string, number[]>();
  for (let k = 0; k < rows.length; k++) {
    let key = "";
    for (let j = 0; j < dim; j++) if (!known[k * dim + j]) key += `${j},`;
    if (!groups.get(key)?.push(k)) groups.set(key, [k]);
  }
  return [...groups.values()];
}

/** The curve with the missing columns shrunk. It keeps every vertex, so that positions on the two can be matched. */
function shrunk(curve: Curve, has: Uint8Array): Curve {
  const { n } = curve.vertices;
  const vertices = mapCells(curve.vertices, (x, j) => (has[j] ? x : TIE_BREAK * x));
  const arcLength = new Float64Array(n);
  for (let k = 1; k < n; k++) arcLength[k] = arcLength[k - 1] + distanceOf(vertices, k - 1, k);
  const length = arcLength[n - 1] + (curve.closed ? distanceOf(vertices, n - 1, 0) : 0);
  return { vertices, arcLength, length, closed: curve.closed };
}

/** Projects each partial row exactly on the nearest of `curves`, with distances taken over its observed cells. */
export function projectPartial(curves: readonly Curve[], points: Points, partial: PartialRows): PlacedRow[] {
  const { dim } = points;
  const positions = curves.map(vertexPositions);
  const foot = createPoints(1, dim);
  return byPattern(partial, dim).flatMap((group) => {
    const has = partial.known.subarray(group[0] * dim, (group[0] + 1) * dim);
    const rows = group.map((k) => partial.rows[k]);
    const masked = selectRows(points, rows);
    for (let k = 0; k < masked.data.length; k++) masked.data[k] *= has[k % dim];
    const flattened = curves.map((curve) => shrunk(curve, has));
    const flatPositions = flattened.map(vertexPositions);
    const placed = projectPoints(flattened, masked);
    return rows.map((row, i) => {
      const branch = placed.branch[i];
      if (branch < 0) return { row, lambda: Number.NaN, distance: Number.NaN, branch };
      const lambda = interpolate(flatPositions[branch], positions[branch], placed.lambda[i]);
      writePointAt(curves[branch], lambda, foot, 0);
      let squared = 0;
      for (let j = 0; j < dim; j++) squared += has[j] * (masked.data[i * dim + j] - foot.data[j]) ** 2;
      return { row, lambda, distance: Math.sqrt(squared), branch };
    });
  });
}
