import { createCurve, defineFitter, smootherFrom, toPoints } from "@principal-curves/core";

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
