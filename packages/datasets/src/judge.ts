import {
  type Cloud,
  type Curve,
  createCurve,
  curveDistance,
  InputError,
  orderAgreement,
  type Points,
  projectPoints,
} from "@principal-curves/core";
import { flatPoints } from "@principal-curves/core/toolkit";

/** How well a fit found the truth. */
export interface Verdict {
  /** The distance between the fitted and the true curve, in units of the noise across the curve. */
  error: number;
  /** The fit's agreement with the true order, over that which projection on the true curve reaches. */
  order: number;
  /** Whether the fit has as many curves as the truth, and is a loop just when the truth is. */
  rightKind: boolean;
  /** Whether the kind is right, `error` is at most 0.5 and `order` is at least 0.98. */
  recovered: boolean;
}

/** Compares a fit of a generated cloud with its truth. Outliers do not count towards the order. */
export function judge(
  cloud: Cloud,
  { curves, lambda }: { curves: readonly Curve[]; lambda: ArrayLike<number> },
): Verdict {
  const { points, positions, noise, closed } = cloud;
  const truth = cloud.branches ?? (cloud.truth && [cloud.truth]);
  if (!truth || !positions) throw new InputError("judge needs a generated cloud; this one has no true curve");
  if (!noise || points.dim < 2) throw new InputError("judge needs noise across the curve, as its unit of error");
  if (curves.length === 0) return { error: Infinity, order: 0, rightKind: false, recovered: false };
  const [curve] = curves;
  if (lambda.length !== points.n || curve.vertices.dim !== points.dim) {
    const got = `${lambda.length} × ${curve.vertices.dim}`;
    throw new InputError(`judge expected a fit of the cloud's ${points.n} × ${points.dim} values; got one of ${got}`);
  }
  const asDrawn = ({ data, dim }: Points): Points =>
    flatPoints(
      data.map((x, at) => x / (cloud.units?.[at % dim] ?? 1)),
      dim,
    );
  const found = cloud.units ? curves.map((each) => createCurve(asDrawn(each.vertices), each.closed)) : curves;
  const error = curveDistance(found, truth) / (noise * Math.sqrt(points.dim - 1));
  const reachable = orderAgreement(projectPoints(truth, asDrawn(points)).lambda, positions, closed);
  const order = reachable > 0 ? orderAgreement(lambda, positions, closed) / reachable : 0;
  const rightKind = curves.length === truth.length && curve.closed === closed;
  return { error, order, rightKind, recovered: error <= 0.5 && order >= 0.98 && rightKind };
}
