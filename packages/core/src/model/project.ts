import type { Columns } from "../data/coordinates.js";
import type { DataLike } from "../data/table.js";
import { InputError } from "../errors.js";
import { drain } from "../fitting/generators.js";
import { type CheckedRows, checkMissing, type Missing, readRows } from "../fitting/input.js";
import { type Curve, writePointAt } from "../geometry/curve.js";
import { type PlacedRow, projectPartial } from "../geometry/partial-projection.js";
import {
  createPoints,
  flatPoints,
  indicesWhere,
  type Points,
  rowOf,
  rowsBetween,
  selectRows,
} from "../geometry/points.js";
import { assignPoints, createProjection, type Projection, partOf, projectPoints } from "../geometry/projection.js";
import { columnCount, distancesIn, enterSpace, isCurvedSpace, type Space } from "../geometry/space.js";
import { curvesInSpace } from "../geometry/user-units.js";
import { coordinatesFor, type ProjectOptions, readProjectOptions } from "./new-rows.js";
import type { Model } from "./types.js";

/** A checked copy of `rows` in the fitting space of a model, and those that have a missing value. */
export function rowsInSpace(model: Model, rows: DataLike, missing: Missing = "error", columns?: Columns): CheckedRows {
  const { points, ...gaps } = readRows(coordinatesFor(model, rows, { columns, skip: missing !== "error" }), missing);
  checkMissing(missing, { geo: model.space.geo, periodic: model.space.periodic });
  const dim = columnCount(model.space);
  if (points.n > 0 && points.dim !== dim) {
    throw new InputError(`expected rows of ${dim} values, as in the fit; got ${points.dim}`);
  }
  return {
    points: points.n > 0 ? enterSpace(model.space, points) : createPoints(0, model.space.centre.length),
    ...gaps,
  };
}

/** The part of a model that projection needs. */
export type Placer = Pick<Model, "curves" | "space" | "assignment">;

/** Maximum size of a block of rows. Blocks do not depend on the number of threads, so results agree to the bit. */
const BLOCK = { rows: 1 << 19, values: 1 << 22 };

/** The first row of each block, and the one after its last. */
export function blocksOf({ n, dim }: Points): [number, number][] {
  const count = Math.ceil(Math.max(n / BLOCK.rows, (n * dim) / BLOCK.values));
  return Array.from({ length: count }, (_, k) => [Math.floor((k * n) / count), Math.floor(((k + 1) * n) / count)]);
}

/** The distance of each row from its place on the curves, on the sphere or round it. */
function distancesTo(curves: Curve[], space: Space, points: Points, { lambda, branch }: Projection): Float64Array {
  const feet = createPoints(points.n, points.dim);
  for (let i = 0; i < points.n; i++) if (branch[i] >= 0) writePointAt(curves[branch[i]], lambda[i], feet, i);
  return distancesIn(space, points, feet);
}

function projectOn(curves: Curve[], { space, assignment }: Placer, points: Points, out: Projection): void {
  if (assignment) assignPoints(curves, points, assignment, out);
  else projectPoints(curves, points, out);
  if (!isCurvedSpace(space)) return;
  const distances = distancesTo(curves, space, points, out);
  for (let i = 0; i < points.n; i++) if (out.branch[i] >= 0) out.distance[i] = distances[i];
}

/**
 * Projects one block of rows, which are in the fitting space. Under `geo` distances are great-circle distances. A row
 * that is nearer to the cut in a periodic column than to the curves is also tried from the other side of that cut.
 */
export function placeBlock(model: Placer, given: Points, out: Projection): Projection {
  const { centre, scale, periodic = [] } = model.space;
  const curves = curvesInSpace(model);
  projectOn(curves, model, given, out);
  const points = periodic.length > 0 ? flatPoints(given.data.slice(), given.dim) : given;
  for (const [j, period] of periodic.entries()) {
    if (period?.cut === undefined) continue;
    const [middle, half] = [(period.cut + period.length / 2 - centre[j]) / scale[j], period.length / 2 / scale[j]];
    const offset = (i: number): number => points.data[i * points.dim + j] - middle;
    const rows = indicesWhere(points.n, (i) => half - Math.abs(offset(i)) < out.distance[i]);
    const across = selectRows(points, rows);
    for (const [k, i] of rows.entries()) across.data[k * across.dim + j] -= 2 * half * Math.sign(offset(i));
    const other = projectPoints(curves, across);
    const distances = distancesTo(curves, model.space, selectRows(given, rows), other);
    for (const [k, i] of rows.entries()) {
      if (out.branch[i] < 0 || distances[k] >= out.distance[i]) continue;
      [out.lambda[i], out.distance[i], out.branch[i]] = [other.lambda[k], distances[k], other.branch[k]];
      rowOf(points, i).set(rowOf(across, k));
    }
  }
  return out;
}

/** Sets the results of the skipped rows to NaN, and their branch to −1. */
export function markSkipped(out: Projection, skipped: readonly number[]): Projection {
  for (const i of skipped) [out.lambda[i], out.distance[i], out.branch[i]] = [Number.NaN, Number.NaN, -1];
  return out;
}

/** Overwrites the projections of some rows. */
export function overwrite(out: Projection, places: readonly PlacedRow[]): Projection {
  for (const { row, lambda, distance, branch } of places)
    [out.lambda[row], out.distance[row], out.branch[row]] = [lambda, distance, branch];
  return out;
}

/** Projects rows that are already in the fitting space, including partial and skipped ones. */
export function placeRows(model: Placer, { points, skipped, partial }: CheckedRows, out?: Projection): Projection {
  const placed = markSkipped(drain(placeBlocks(model, points, out)), skipped);
  return partial ? overwrite(placed, projectPartial(curvesInSpace(model), points, partial)) : placed;
}

/** Projects complete rows, yielding after each block. */
export function* placeBlocks(
  model: Placer,
  points: Points,
  out: Projection = createProjection(points.n),
): Generator<undefined, Projection, void> {
  for (const [from, to] of blocksOf(points)) {
    const part = partOf(out, from, to);
    placeBlock(model, rowsBetween(points, from, to), part);
    yield;
  }
  return out;
}

/** Projects rows on a fitted curve, on the same scale as the fit's own `lambda`. */
export function project(model: Model, rows: DataLike, options?: ProjectOptions): Projection {
  const { columns, missing } = readProjectOptions("project", options);
  return placeRows(model, rowsInSpace(model, rows, missing, columns));
}
