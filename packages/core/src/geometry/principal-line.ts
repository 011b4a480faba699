import { componentScores, fromScores, principalComponents } from "../numerics/components.js";
import { dot, extent } from "../numerics/statistics.js";
import { type Curve, createCurve } from "./curve.js";
import { naturalFrame, reframe } from "./frame.js";
import { createPoints, type Points } from "./points.js";

/** The shortest piece of the first principal component line that holds every row's projection. */
export function principalLine(points: Points, weights: Float64Array): Curve {
  const components = principalComponents(points, 1, weights);
  const ends = { data: Float64Array.from(extent(componentScores(points, components).data)), n: 2, dim: 1 };
  const line = createCurve(fromScores(ends, components));
  return reframe(line, naturalFrame(line));
}

/** The ellipse in the plane of the first two principal components that has the same variances as the rows. */
export function principalEllipse(points: Points, weights: Float64Array, vertices = 100): Curve {
  const components = principalComponents(points, 2, weights);
  const scores = componentScores(points, components);
  const outline = createPoints(vertices, scores.dim);
  for (let j = 0; j < scores.dim; j++) {
    // Orient each axis by the sign of its skewness, so that the vertices are equivariant under rotation.
    const cubes = weights.map((_, i) => scores.data[i * scores.dim + j] ** 3);
    const radius = Math.sqrt(2 * components.variances[j]) * (dot(cubes, weights) < 0 ? -1 : 1);
    for (let k = 0; k < vertices; k++) {
      outline.data[k * scores.dim + j] = radius * Math.cos((2 * Math.PI * k) / vertices - (j * Math.PI) / 2);
    }
  }
  return createCurve(fromScores(outline, components), true);
}
