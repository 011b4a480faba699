// Maps points, in the user's units, to two axes, or to three that can be rotated.

import {
  columnMoments,
  columnOf,
  componentScores,
  createPlane,
  createPoints,
  createRandom,
  evenIndices,
  findRaDec,
  flatPoints,
  principalComponents,
  rowOf,
  selectRows,
  toSpace,
} from "@principal-curves/core/internal";
import {
  type Axis,
  domainOf,
  lambdaAxis,
  planeNames,
  shareUnits,
  spanOf,
  valueAxis,
} from "@principal-curves/plotting/toolkit";
import type { Fit, Points, Space, Trend } from "principal-curves";

export interface Camera {
  place(points: Points): Points;
  /** The rows, mapped by `place`. */
  rows: Points;
  axes: Axis[];
  /** Whether the axes have one scale. */
  equal: boolean;
  /** Whether the axes are in the units of the columns rather than those of λ. */
  isRaw: boolean;
}

/** The axes are estimated from about this many values, and at least this many rows. */
const SAMPLE = { values: 150_000, rows: 100 };

const same = (points: Points): Points => points;
const isWhole = (row: Float64Array): boolean => row.every(Number.isFinite);

function framed(
  place: Camera["place"],
  rows: Points,
  names: readonly (string | undefined)[],
  equal: boolean,
  isRaw = false,
): Camera {
  const axes = names.map((name, j) => ({ name, domain: domainOf([columnOf(rows, j)], 0.05) }));
  return { place, rows, axes, equal, isRaw };
}

/** Two lists as points. */
function pairsOf(x: ArrayLike<number>, y: ArrayLike<number>): Points {
  return flatPoints(
    new Float64Array(2 * x.length).map((_, k) => (k % 2 ? y : x)[k >> 1]),
    2,
  );
}

function componentCamera(points: Points, sample: Points, scaled: boolean, unskewed?: Space): Camera {
  const prepared = (rows: Points): Points => (unskewed ? toSpace(unskewed, rows) : rows);
  const few = prepared(sample);
  const { means, variances } = columnMoments(few, new Float64Array(few.n).fill(1));
  const scale = Array.from(variances, (variance) => (scaled && Math.sqrt(variance)) || 1);
  const { axes } = principalComponents(toSpace({ centre: [...means], scale }, few), 3);
  const unscaled = flatPoints(
    axes.data.map((x, k) => x / scale[k % few.dim]),
    few.dim,
  );
  const place = (other: Points): Points => componentScores(prepared(other), { mean: means, axes: unscaled });
  const names = [1, 2, 3].map((k) => `PC${k}${scaled ? " (sd)" : ""}`);
  return framed(place, place(points), names, true);
}

/**
 * The whole cloud: as it is in up to three columns, and by three principal components in more. Those are taken in the
 * fitting space if a fit has `unskewed` the columns.
 */
export function cloudCamera(
  points: Points,
  names: readonly string[],
  { geo, scaled, unskewed, downward }: { geo?: boolean | "sky"; scaled: boolean; unskewed?: Space; downward?: boolean },
): Camera {
  const { n, dim } = points;
  const few = selectRows(
    points,
    evenIndices(n, Math.max(SAMPLE.rows, Math.round(SAMPLE.values / dim))).filter((i) => isWhole(rowOf(points, i))),
  );
  if (dim === 1) {
    const { uniform } = createRandom(0);
    const jitter = points.data.map(() => uniform() - 0.5);
    const place = (other: Points): Points => pairsOf(other.data, new Float64Array(other.n));
    return framed(place, pairsOf(points.data, jitter), [names[0], undefined], false, true);
  }
  if (dim > 3)
    return few.n > 1
      ? componentCamera(points, few, scaled, unskewed)
      : framed(same, createPoints(0, 2), [undefined, undefined], true);
  const isOnGlobe =
    geo && dim === 2 && few.n > 0 && points.data.every((x, k) => !(k % 2 ? Math.abs(x) > 90 : x < -180 || x > 360));
  const isSky = geo === "sky" || findRaDec(names) !== undefined;
  const plane = isOnGlobe ? createPlane(few, new Float64Array(few.n).fill(1), isSky) : undefined;
  if (plane && !plane.sphere) {
    const place = (other: Points): Points => toSpace({ centre: [0, 0], scale: [1, 1], geo: plane }, other);
    return framed(place, place(points), planeNames(plane), true);
  }
  const camera = framed(same, points, names, false, true);
  const spans = camera.axes.map(({ domain }) => spanOf(domain));
  camera.axes[1].downward = downward;
  return {
    ...camera,
    equal: !scaled && names.slice(1).every((name, j) => shareUnits([names[j], name], spans.slice(j, j + 2))),
  };
}

/** One column against λ. It places pairs of λ and a value. */
export function trendCamera(trend: Trend, result: Fit): Camera {
  const axes = [lambdaAxis(result), valueAxis(trend)];
  return { place: same, rows: pairsOf(result.lambda, trend.values), axes, equal: false, isRaw: true };
}

/** A square that stays still, for drawing in. x runs across, in whatever order the `fitted` columns are. */
export function drawingCamera(rows: Points, fitted: readonly string[] = ["x", "y"]): Camera {
  const valuesOf = (points: Points, name: string): Float64Array =>
    fitted.includes(name) ? columnOf(points, fitted.indexOf(name)) : new Float64Array(points.n);
  const place = (points: Points): Points => pairsOf(valuesOf(points, "x"), valuesOf(points, "y"));
  return { place, rows, axes: ["x", "y"].map((name) => ({ name, domain: [-1, 1] })), equal: true, isRaw: true };
}
