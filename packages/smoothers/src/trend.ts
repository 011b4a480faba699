import type { Points } from "@principal-curves/core";
import { columnMeans, dot } from "@principal-curves/core/internal";
import type { Sites } from "./sites.js";

/** Adds `sign` times the trend at each position to the rows of `values`, in place. */
export type Trend = (values: Points, at: Float64Array, sign: 1 | -1) => Points;

/** The unpenalised part of `y`: its weighted least squares line or, if the sites are periodic, its weighted mean. */
export function fitTrend({ t, w, periodic }: Sites, y: Points): Trend {
  const { dim } = y;
  const meanT = dot(t, w);
  const means = columnMeans(y, w);
  const slopes = new Float64Array(dim);
  const weightedOffsets = t.map((x, i) => w[i] * (x - meanT));
  const varianceT = weightedOffsets.reduce((total, offset, i) => total + offset * (t[i] - meanT), 0);
  for (let i = 0; !periodic && varianceT > 0 && i < t.length; i++) {
    for (let j = 0; j < dim; j++) slopes[j] += (weightedOffsets[i] / varianceT) * (y.data[i * dim + j] - means[j]);
  }
  return (values, at, sign) => {
    for (let i = 0; i < at.length; i++) {
      for (let j = 0; j < dim; j++) values.data[i * dim + j] += sign * (means[j] + slopes[j] * (at[i] - meanT));
    }
    return values;
  };
}
