// Curves as plain rows.

import { type Curve, elevationAt, InputError, LIMITS, type Model } from "@principal-curves/core";
import {
  checkModel,
  columnNames,
  curvatureAlong,
  freshNames,
  isPlane,
  pointsAt,
  rowOf,
  showCount,
  sum,
  validate,
  vertexPosition,
} from "@principal-curves/core/internal";
import { fittedGroups, type GroupFits, isGrouped } from "../groups/types.js";

/** A point on a curve. Its coordinates are under the names of the columns, and its group under that of `by`. */
export interface CurveRow {
  lambda: number;
  branch: number;
  /** In a plane: positive where the curve turns left. */
  curvature?: number;
  // biome-ignore lint/suspicious/noExplicitAny: the caller knows the names and types of its columns
  [column: string]: any;
}

const SCHEMA = { spacing: { type: "number", above: 0, description: "" } } as const;
/** Tolerance, in steps, for a multiple of the spacing that rounding puts just past an end. */
const ROUNDING = 1e-9;

/** Each model of a result, with the field that names its group if it has one. */
export function modelsOf(result: Model | GroupFits): { model: Model; tag: Record<string, unknown> }[] {
  if (isGrouped(result)) return fittedGroups(result).map(({ key, fit }) => ({ model: fit, tag: { [result.by]: key } }));
  checkModel(result);
  return [{ model: result, tag: {} }];
}

/** The multiples of `spacing` on a curve or, without it, the λ of each vertex, with a loop's first repeated. */
export function positionsOn(curve: Curve, spacing?: number): Float64Array {
  const { arcLength, length, closed } = curve;
  if (spacing === undefined)
    return new Float64Array(arcLength.length + Number(closed)).map((_, k) => vertexPosition(curve, k));
  const first = Math.max(0, Math.ceil(arcLength[0] / spacing - ROUNDING));
  const last = Math.floor((arcLength[0] + length) / spacing + (closed ? -ROUNDING : ROUNDING));
  return new Float64Array(Math.max(0, last - first + 1)).map((_, k) => (first + k) * spacing);
}

/** Throws unless `spacing` is a length that gives no more stations than the limit. */
export function checkSpacing(result: Model | GroupFits, spacing: number): void {
  validate("stations", SCHEMA, { spacing: spacing ?? Number.NaN });
  const length = sum(modelsOf(result).flatMap(({ model }) => model.curves.map((curve) => curve.length)));
  if (length / spacing > LIMITS.stations) {
    const limit = showCount(LIMITS.stations);
    throw new InputError(
      `a spacing of ${spacing} on a length of ${Number(length.toPrecision(4))} gives over ${limit} stations`,
    );
  }
}

function rowsAlong(result: Model | GroupFits, spacing?: number): CurveRow[] {
  return modelsOf(result).flatMap(({ model, tag }) => {
    const given = [...Object.keys(tag), ...columnNames(model)];
    const added = [model.profiles ? "elevation" : [], "lambda", "branch", isPlane(model) ? "curvature" : []].flat();
    const names = [...given, ...freshNames(given, added)];
    return model.curves.flatMap((curve, branch) => {
      const positions = positionsOn(curve, spacing);
      const points = pointsAt(model, positions, new Int32Array(positions.length).fill(branch));
      const curvatureAt = curvatureAlong(model, curve, true);
      return Array.from(positions, (lambda, k) => {
        const place = spacing === undefined ? rowOf(curve.vertices, k % curve.vertices.n) : rowOf(points, k);
        const height = model.profiles ? [elevationAt(model, lambda, branch)] : [];
        const curvature = isPlane(model) && curvatureAt(lambda);
        const values = [...Object.values(tag), ...place, ...height, lambda, branch, curvature];
        return Object.fromEntries(names.map((name, j) => [name, values[j]])) as CurveRow;
      });
    });
  });
}

/** A row for each vertex of each curve. A loop ends on its first vertex again, so that it draws closed. */
export function curveRows(result: Model | GroupFits): CurveRow[] {
  return rowsAlong(result);
}

/** A row for each point at which λ is a multiple of `spacing`. */
export function stations(result: Model | GroupFits, spacing: number): CurveRow[] {
  checkSpacing(result, spacing);
  return rowsAlong(result, spacing);
}
