import type { Fit, Points, Space } from "principal-curves";
import {
  columnMoments,
  columnOf,
  componentScores,
  createPoints,
  extent,
  indicesWhere,
  principalComponents,
  rowOf,
  selectRows,
  toSpace,
} from "principal-curves/toolkit";

/** Lays points, in the user's units, in a cube about the origin that the data just fill. */
export interface Camera {
  /** Three coordinates a point. `lambda` is needed only where a column is shown against it. */
  place(points: Points, lambda?: ArrayLike<number>): Points;
  /** Half the data's width and height, in the cube's units. */
  reach: [number, number];
  /** Whether the axes keep their ratio, and whether there is a depth to rotate. */
  equal: boolean;
  deep: boolean;
  caption: string;
}

/** The axes come from at most this many rows, so that a large table does not hold up the page. */
const MOST_ROWS = 5000;

function inCube(points: Points, middle: number[]): Points {
  const cube = createPoints(points.n, 3);
  for (let i = 0; i < points.n; i++) {
    for (let j = 0; j < points.dim; j++) cube.data[3 * i + j] = points.data[i * points.dim + j] - middle[j];
  }
  return cube;
}

function framing(
  lay: Camera["place"],
  points: Points,
  lambda: ArrayLike<number> | undefined,
  equal: boolean,
  caption: string,
): Camera {
  const laid = lay(points, lambda);
  const bounds = Array.from({ length: laid.dim }, (_, j) => extent(columnOf(laid, j)));
  const middle = bounds.map(([low, high]) => (low + high) / 2);
  const [across, up = 0, depth = 0] = bounds.map(([low, high]) => (high - low) / 2);
  const deep = laid.dim === 3;
  const radius = Math.max(across, up, depth) * 1.15;
  return {
    place: (other, at) => inCube(lay(other, at), middle),
    reach: deep ? [radius, radius] : [across, up],
    equal,
    deep,
    caption,
  };
}

/** The whole cloud: as it is in two columns, and by three principal components in more. */
export function cloudCamera(points: Points, columns: string[], scale: boolean, geo?: Space): Camera {
  const step = Math.ceil(points.n / MOST_ROWS);
  const few = selectRows(
    points,
    indicesWhere(points.n, (i) => i % step === 0 && !rowOf(points, i).includes(Number.NaN)),
  );
  const ones = new Float64Array(few.n).fill(1);
  const { means, variances } = columnMoments(few, ones);
  const space = geo ?? {
    centre: [...means],
    scale: Array.from(variances, (variance) => (scale && Math.sqrt(variance)) || 1),
  };
  if (points.dim < 3 || few.n === 0) {
    return framing((other) => toSpace(space, other), points, undefined, true, columns.toReversed().join(" against "));
  }
  const components = principalComponents(toSpace(space, few), 3);
  const caption = `${points.dim} columns by principal components; drag to rotate`;
  return framing((other) => componentScores(toSpace(space, other), components), points, undefined, true, caption);
}

/** One column against λ. */
export function columnCamera(points: Points, result: Fit, column: number, name: string): Camera {
  const lay: Camera["place"] = ({ data, n, dim }, lambda = []) => {
    const pairs = createPoints(n, 2);
    for (let i = 0; i < n; i++) {
      pairs.data[2 * i] = lambda[i];
      pairs.data[2 * i + 1] = data[i * dim + column];
    }
    return pairs;
  };
  return framing(lay, points, result.lambda, false, `${name} against λ`);
}

/** The unit square, for drawing in. */
export const DRAWING: Camera = {
  place: (points) => inCube(points, [0, 0]),
  reach: [1, 1],
  equal: true,
  deep: false,
  caption: "Drag to spray points",
};
