import {
  createCurve,
  defineFitter,
  groupMeans,
  meanSquare,
  principalLine,
  projectPoints,
  smootherFrom,
  spanRows,
} from "@principal-curves/core";

/** A smoother: at each position, a straight line through the rows under Gaussian weights. */
export const localLine = smootherFrom("local-line", ({ t, y, w, at, df }) => {
  const width = (t.at(-1) - t[0]) / (2.5 * df);
  return Array.from(at, (x) => {
    const k = t.map((ti, i) => w[i] * (Math.exp(-0.5 * ((ti - x) / width) ** 2) + 1e-12));
    const mean = (term) => k.reduce((sum, ki, i) => sum + ki * term(i), 0) / k.reduce((sum, ki) => sum + ki);
    const [tMean, yMean] = [mean((i) => t[i]), mean((i) => y[i])];
    const slope = mean((i) => (t[i] - tMean) * (y[i] - yMean)) / (mean((i) => (t[i] - tMean) ** 2) + 1e-6 * width ** 2);
    return yMean + slope * (x - tMean);
  });
});

/** A method: cut the principal line into slices, and join the mean of each. */
export const slices = defineFitter({
  name: "slices",
  description: "Joins the means of slices across the principal line",
  schema: { count: { type: "number", integer: true, min: 2, max: 1000, default: 8, description: "Number of slices" } },
  create: ({ count }) => ({
    supports: ["weights"],
    *run({ points, weights }) {
      const line = principalLine(points, weights);
      const slice = Int32Array.from(projectPoints([line], points).lambda, (at) =>
        Math.min(count - 1, (count * at) / line.length),
      );
      const curves = [spanRows(createCurve(groupMeans(points, weights, slice, count).points), points)];
      yield { curves, meanSquaredDistance: meanSquare(projectPoints(curves, points).distance, weights) };
      return { curves, converged: true, details: { slices: count } };
    },
  }),
});

export const plugins = [localLine, slices];
