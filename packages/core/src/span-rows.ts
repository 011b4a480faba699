import { type Curve, extendCurve, segmentDirection, sliceCurve } from "./curve.js";
import type { Points } from "./points.js";
import { extent } from "./statistics.js";

/**
 * Makes an open curve run from the first row to the last, given their positions on it. An end that no row reaches is
 * cut back; one on which rows pile up runs straight on to the farthest of them. Rows whose position is NaN are ignored.
 */
export function spanRows(curve: Curve, { data, n, dim }: Points, lambda: Float64Array): Curve {
  const last = curve.vertices.n - 1;
  if (curve.closed || last < 1) return curve;
  const overshoot = (vertex: number, segment: number, sign: number): number => {
    const direction = segmentDirection(curve, segment);
    const [end, vertices] = [curve.arcLength[vertex], curve.vertices.data];
    let farthest = 0;
    for (let i = 0; i < n; i++) {
      if (lambda[i] !== end) continue;
      let along = 0;
      for (let j = 0; j < dim; j++) along += (data[i * dim + j] - vertices[vertex * dim + j]) * direction[j];
      farthest = Math.max(farthest, sign * along);
    }
    return farthest;
  };
  const [low, high] = extent(lambda);
  const [before, after] = [overshoot(0, 0, -1), overshoot(last, last - 1, 1)];
  return sliceCurve(extendCurve(curve, before, after), low, high + before + after);
}
