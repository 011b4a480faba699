import { type Curve, createCurve } from "@principal-curves/core";
import { dot, flatPoints, pointsAlong, rowOf } from "@principal-curves/core/internal";
import type { Tube } from "../model/tube.js";

/**
 * Corrects a tube's curve for curvature bias. More rows lie outside a bend than inside, so their mean is displaced
 * outwards by σ²κ/2 (Hastie and Stuetzle, 1989, section 6). The correction fades in bends that are sharp relative to
 * the bandwidth, where smoothing already displaces the curve inwards.
 */
export function unbiased({ curve, variance, bandwidth }: Tube): Curve {
  const { arcLength, length, closed, vertices } = curve;
  const steps = bandwidth.map((width) => Math.min(2 * width, length / 8));
  const middles = arcLength.map((at, k) => (closed ? at : Math.max(steps[k], Math.min(length - steps[k], at))));
  const shifted = (sign: number): Float64Array => middles.map((at, k) => at + sign * steps[k]);
  const [before, here, after] = [-1, 0, 1].map((sign) => pointsAlong(curve, shifted(sign)).data);
  const { dim } = vertices;
  const moved = flatPoints(vertices.data.slice(), dim);
  for (let k = 0; k < vertices.n; k++) {
    const bend = rowOf(moved, k).map(
      (_, j) => (before[k * dim + j] - 2 * here[k * dim + j] + after[k * dim + j]) / steps[k] ** 2,
    );
    const factor = variance[k] / 2 / (1 + (dot(bend, bend) * steps[k] ** 2) ** 2);
    for (let j = 0; j < dim; j++) moved.data[k * dim + j] += factor * bend[j];
  }
  return createCurve(moved, closed);
}
