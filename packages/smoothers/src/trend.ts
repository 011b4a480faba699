import type { Points } from "@principal-curves/core";
import { columnMeans, dot } from "@principal-curves/core/toolkit";
import type { Sites } from "./sites.js";

/** Adds `sign` times the trend at each position to the rows of `values`, in place. */
export type Trend = (values: Points, at: Float64Array, sign: 1 | -1) => Points;

/** The part of `y` that has no roughness: its least squares line or, on a loop, its mean. */
export function fitTrend({ t, w, periodic }: Sites, y: Points): Trend {
  const { dim } = y;
  const middle = dot(t, w);
  const levels = columnMeans(y, w);
  const slopes = new Float64Array(dim);
  const levers = t.map((x, i) => w[i] * (x - middle));
  const spread = levers.reduce((total, lever, i) => total + lever * (t[i] - middle), 0);
  for (let i = 0; !periodic && spread > 0 && i < t.length; i++) {
    for (let j = 0; j < dim; j++) slopes[j] += (levers[i] / spread) * (y.data[i * dim + j] - levels[j]);
  }
  return (values, at, sign) => {
    for (let i = 0; i < at.length; i++) {
      for (let j = 0; j < dim; j++) values.data[i * dim + j] += sign * (levels[j] + slopes[j] * (at[i] - middle));
    }
    return values;
  };
}
