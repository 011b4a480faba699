import { PluginError } from "../errors.js";
import { type Curve, writePointAt } from "../geometry/curve.js";
import { reframePosition } from "../geometry/frame.js";
import type { Edge } from "../geometry/network.js";
import { createPoints, indicesWhere } from "../geometry/points.js";
import { projectPoints } from "../geometry/projection.js";
import { isCurvedSpace } from "../geometry/space.js";
import { curvesInSpace } from "../geometry/user-units.js";
import type { Fit } from "../model/types.js";
import { sum } from "../numerics/statistics.js";
import type { Fitter, FitterResult, RowOutput } from "../plugins/fitter.js";
import { hintsFor } from "./arrange.js";
import { chooseFrame } from "./orientation.js";
import type { Problem } from "./problem.js";

/** Converts positions on the fitter's curves to positions on the `final` ones. */
function finalPositions(
  { values, branch }: RowOutput,
  result: FitterResult,
  final: Edge[],
  problem: Problem,
): Float64Array {
  const { space, input } = problem;
  const [first] = result.curves;
  if (
    result.curves.length === 1 &&
    final.length === 1 &&
    first.arcLength[0] === 0 &&
    !input.ends &&
    !isCurvedSpace(space)
  ) {
    const frame = chooseFrame(first, hintsFor(problem, result));
    const moved = new Float64Array(values.length);
    for (let i = 0; i < moved.length; i++) moved[i] = reframePosition(first, frame, values[i]);
    return moved;
  }
  const curveOf = branch ?? projectPoints(result.curves, input.points).branch;
  const known = indicesWhere(values.length, (i) => curveOf[i] >= 0 && !Number.isNaN(values[i]));
  const points = createPoints(known.length, input.points.dim);
  for (const [k, i] of known.entries()) writePointAt(result.curves[curveOf[i]], values[i], points, k);
  return scatter(projectPoints(curvesInSpace({ curves: final, space }), points).lambda, known, values.length);
}

/** `n` values, of which those at `rows` are given and the others NaN. */
function scatter(values: Float64Array, rows: Int32Array, n: number): Float64Array {
  const placed = new Float64Array(n).fill(Number.NaN);
  for (let k = 0; k < rows.length; k++) placed[rows[k]] = values[k];
  return placed;
}

const lengthOf = (curves: readonly Curve[]): number => sum(curves.map(({ length }) => length));

/** A fitter's per-row outputs, expanded to all the caller's rows and converted to the `final` curves. */
export function perRowOf(method: Fitter, result: FitterResult, final: Edge[], problem: Problem): Fit["perRow"] {
  const { input, points, kept, space } = problem;
  const inUnits = (output: RowOutput): Float64Array => {
    if (output.kind === "position") return finalPositions(output, result, final, problem);
    if (output.kind === "number" || !space.geo) return output.values;
    const [now, before] = [lengthOf(final), lengthOf(result.curves)];
    return output.values.map((length) => (length * now) / before);
  };
  const outputs = Object.entries(result.perRow ?? {}).map(([name, output]) => {
    if (output?.values?.length !== input.points.n)
      throw new PluginError(method, `must give ${name} a value for each row`);
    return [name, kept ? scatter(inUnits(output), kept, points.n) : inUnits(output)];
  });
  return Object.fromEntries(outputs);
}
