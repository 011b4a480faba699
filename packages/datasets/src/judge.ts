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
import { degreesOf, distanceFrom, stretchOf, topologyOf } from "@principal-curves/core/internal";
import { mapColumns } from "./field-effects.js";

/** How well a fit recovers the true curve. */
export interface Verdict {
  /**
   * The root mean square distance between the fitted and true curves, in the worse direction, divided by σ·√(columns −
   * 1). A branch may run on past a true leaf by 3σ.
   */
  error: number;
  /**
   * The fit's agreement with the true order, divided by the agreement achieved by projecting on the true curve. It is 1
   * for a network with cycles or several components, which has no order.
   */
  order: number;
  /**
   * Whether the topology matches: the number of curves and closure or, for a network, leaves, components and cycles.
   */
  rightKind: boolean;
  /** Whether `rightKind` holds, `error` is at most 0.5 and `order` is at least 0.98. */
  recovered: boolean;
}

/** Distance, in noise standard deviations, that a fit may extend past a true leaf, since noise carries rows there. */
const MAX_OVERSHOOT = 3;

const isEdge = (curve: Curve): curve is Edge => "nodes" in curve;

/** The larger of the two directed distances between `curves` and a network. Overshoot of a leaf by `reach` is free. */
function networkDistance(curves: readonly Curve[], truth: Edge[], reach: number): number {
  const degrees = degreesOf(truth);
  const extended = truth.map(({ vertices, closed, nodes, length }) => {
    const [before, after] = nodes.map((node) => (degrees.get(node) === 1 ? reach : 0));
    return closed ? createCurve(vertices, true) : stretchOf(createCurve(vertices), -before, length + after);
  });
  return Math.max(distanceFrom(truth, curves), distanceFrom(curves, extended));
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
  const inOriginalUnits = (rows: Points): Points => mapColumns(rows, (x, j) => x / (cloud.units?.[j] ?? 1));
  const found = cloud.units ? curves.map((each) => createCurve(inOriginalUnits(each.vertices), each.closed)) : curves;
  const [wanted, got] = [truth, curves].map((some) => (some.every(isEdge) ? topologyOf(some) : undefined));
  const error =
    (wanted ? networkDistance(found, truth as Edge[], MAX_OVERSHOOT * noise) : curveDistance(found, truth)) /
    (noise * Math.sqrt(points.dim - 1));
  const oracleAgreement = orderAgreement(projectPoints(truth, inOriginalUnits(points)).lambda, positions, closed);
  const isOrdered = !wanted || (wanted.pieces === 1 && wanted.cycles === 0);
  const order = !isOrdered ? 1 : oracleAgreement > 0 ? orderAgreement(lambda, positions, closed) / oracleAgreement : 0;
  const rightKind =
    wanted && got
      ? (["leaves", "pieces", "cycles"] as const).every((part) => wanted[part] === got[part])
      : curves.length === truth.length && curve.closed === closed;
  return { error, order, rightKind, recovered: error <= 0.5 && order >= 0.98 && rightKind };
}
