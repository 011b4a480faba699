import {
  type Cloud,
  type Curve,
  createCurve,
  curveDistance,
  type Edge,
  InputError,
  orderAgreement,
  type Points,
  projectPoints,
} from "@principal-curves/core";
import { degreesOf, distanceFrom, flatPoints, stretchOf, topologyOf } from "@principal-curves/core/toolkit";

/** How well a fit found the truth. */
export interface Verdict {
  /** The distance between the fitted and the true curve, in units of the noise across the curve. */
  error: number;
  /** The fit's agreement with the true order, over that which projection on the true curve reaches. It is 1 for a network with cycles or pieces, which has no order. */
  order: number;
  /** Whether the fit is one curve and a loop just when the truth is or, for a network, has as many leaves, pieces and cycles. */
  rightKind: boolean;
  /** Whether the kind is right, `error` is at most 0.5 and `order` is at least 0.98. */
  recovered: boolean;
}

/** Noise carries rows past a true leaf, so a branch may run on for this many standard deviations. */
const RUN_ON = 3;

const isEdge = (curve: Curve): curve is Edge => "nodes" in curve;

/** The distance of some curves from a true network, in the worse of the two directions. They may run on past its leaves by `reach`. */
function networkDistance(curves: readonly Curve[], truth: Edge[], reach: number): number {
  const degrees = degreesOf(truth);
  const longer = truth.map(({ vertices, closed, nodes, length }) => {
    const [before, after] = nodes.map((node) => (degrees.get(node) === 1 ? reach : 0));
    return closed ? createCurve(vertices, true) : stretchOf(createCurve(vertices), -before, length + after);
  });
  return Math.max(distanceFrom(truth, curves), distanceFrom(curves, longer));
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
  const [wanted, got] = [truth, curves].map((some) => (some.every(isEdge) ? topologyOf(some) : undefined));
  const error =
    (wanted ? networkDistance(found, truth as Edge[], RUN_ON * noise) : curveDistance(found, truth)) /
    (noise * Math.sqrt(points.dim - 1));
  const reachable = orderAgreement(projectPoints(truth, asDrawn(points)).lambda, positions, closed);
  const isOrdered = !wanted || (wanted.pieces === 1 && wanted.cycles === 0);
  const order = !isOrdered ? 1 : reachable > 0 ? orderAgreement(lambda, positions, closed) / reachable : 0;
  const rightKind =
    wanted && got
      ? (["leaves", "pieces", "cycles"] as const).every((part) => wanted[part] === got[part])
      : curves.length === truth.length && curve.closed === closed;
  return { error, order, rightKind, recovered: error <= 0.5 && order >= 0.98 && rightKind };
}
