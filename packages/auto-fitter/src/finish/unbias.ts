import { type Curve, createCurve } from "@principal-curves/core";
import { createPoints, dot, flatPoints, writePointAt } from "@principal-curves/core/internal";
import type { Tube } from "../model/tube.js";

/**
 * Corrects a tube's curve for curvature bias. More rows lie outside a bend than inside, so their mean is displaced
 * outwards by σ²κ/2 (Hastie and Stuetzle, 1989, section 6). The correction fades in bends that are sharp relative to
 * the bandwidth, where smoothing already displaces the curve inwards.
 */
export function unbiased({ curve, variance, bandwidth }: Tube): Curve {
  const { arcLength, length, closed, vertices } = curve;
  const { n, dim } = vertices;
  const moved = flatPoints(vertices.data.slice(), dim);
  const [stops, bend] = [createPoints(3, dim), new Float64Array(dim)];
  for (let k = 0; k < n; k++) {
    const step = Math.min(2 * bandwidth[k], length / 8);
    const middle = closed ? arcLength[k] : Math.max(step, Math.min(length - step, arcLength[k]));
    for (let stop = 0; stop < 3; stop++) writePointAt(curve, middle + (stop - 1) * step, stops, stop);
    for (let j = 0; j < dim; j++)
      bend[j] = (stops.data[j] - 2 * stops.data[dim + j] + stops.data[2 * dim + j]) / step ** 2;
    const factor = variance[k] / 2 / (1 + (dot(bend, bend) * step ** 2) ** 2);
    for (let j = 0; j < dim; j++) moved.data[k * dim + j] += factor * bend[j];
  }
  return createCurve(moved, closed);
}
