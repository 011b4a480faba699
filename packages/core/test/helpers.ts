import {
  createCurve,
  createRegistry,
  defineFitter,
  principalLine,
  smootherFrom,
  toPoints,
  withRegistry,
} from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";

export const curveOf = (rows, closed = false) => createCurve(toPoints(rows), closed);

/** A fitter that returns its start. */
export const keepStart = defineFitter({
  name: "keep",
  description: "Returns the start",
  create: () => ({
    supports: ["start", "closed", "weights"],
    *run({ start }) {
      yield { curves: [start], meanSquaredDistance: 0 };
      return { curves: [start], converged: true };
    },
  }),
});

export function gaussianMean({ t, y, w, at, df }) {
  const width = (t.at(-1) - t[0]) / (2.5 * df);
  return Array.from(at, (x) => {
    const k = t.map((ti, i) => w[i] * Math.exp(-0.5 * ((ti - x) / width) ** 2));
    return k.reduce((s, ki, i) => s + ki * y[i], 0) / k.reduce((s, ki) => s + ki, 0);
  });
}

export const gaussian = smootherFrom("gaussian", gaussianMean);

/** A fitter that returns its start or, without one, the principal line. */
const startOrLine = defineFitter({
  name: "plain",
  description: "Returns the start or the principal line",
  create: () => ({
    supports: ["start", "closed", "weights", "ends"],
    *run({ start, points, weights }) {
      const curves = [start ?? principalLine(points, weights)];
      yield { curves, meanSquaredDistance: 0 };
      return { curves, converged: true };
    },
  }),
});

/** `fit` with that method, for tests of what the driver does for any. */
export const { fit } = withRegistry(createRegistry([startOrLine]));

/** Rows about a half circle in no order, and their true positions. */
export function noisyArc(n) {
  const { uniform, normal } = createRandom(1);
  const positions = Array.from({ length: n }, () => Math.PI * uniform());
  return { positions, rows: positions.map((at) => [Math.cos, Math.sin].map((f) => f(at) + 0.05 * normal())) };
}

/** A model that is exactly this polyline. */
export const modelOf = (vertices, closed = false) => ({
  curves: [{ ...createCurve(toPoints(vertices), closed), nodes: [0, Number(!closed)] }],
  junctions: [],
  space: { centre: [0, 0], scale: [1, 1] },
});
