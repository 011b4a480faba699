import { InputError } from "../errors.js";
import { type Curve, locateSegment, turnAt, vertexPosition } from "../geometry/curve.js";
import { selectRows } from "../geometry/points.js";
import { columnCount, flattened } from "../geometry/space.js";
import { branchOf } from "./evaluate.js";
import type { Model } from "./types.js";

/** Whether a model lies in a plane, so that it has a left and a right. */
export const isPlane = ({ space }: Model): boolean => columnCount(space) === 2;

/** Throws unless the model is two-dimensional. `owner` names the caller in the message. */
export function checkPlane(owner: string, model: Model): void {
  if (!isPlane(model))
    throw new InputError(
      `${owner} needs 2 columns, since only a plane has a left and a right; got ${columnCount(model.space)}`,
    );
}

/** Discrete curvature: the turning angle over the mean length of the two segments. An open end copies its neighbour. */
function atVertex({ space }: Model, curve: Curve, vertex: number, signed: boolean): number {
  const { n } = curve.vertices;
  if (n < 3) return 0;
  const k = curve.closed ? vertex % n : Math.max(1, Math.min(n - 2, vertex));
  const around = [(k + n - 1) % n, k, (k + 1) % n];
  const vertices = flattened(space, selectRows(curve.vertices, around));
  const lengthOf = (segment: number): number => vertexPosition(curve, segment + 1) - vertexPosition(curve, segment);
  const [ax, ay, bx, by, cx, cy] = vertices.data;
  const side = signed && (bx - ax) * (cy - by) < (by - ay) * (cx - bx) ? -1 : 1;
  return (2 * side * turnAt({ ...curve, closed: false, vertices }, 1)) / (lengthOf(around[0]) + lengthOf(k));
}

/** The curvature along one curve as a function of λ, interpolated linearly between memoised values at the vertices. */
export function curvatureAlong(model: Model, curve: Curve, signed: boolean): (lambda: number) => number {
  const known = new Map<number, number>();
  const at = (vertex: number): number =>
    known.get(vertex) ?? (known.set(vertex, atVertex(model, curve, vertex, signed)).get(vertex) as number);
  return (lambda) => {
    const { segment, share } = locateSegment(curve, lambda);
    return (1 - share) * at(segment) + share * at(segment + 1);
  };
}

/** The unsigned curvature at `lambda`, in radians per unit of λ. */
export function curvatureAt(model: Model, lambda: number, branch = 0): number {
  return curvatureAlong(model, branchOf(model, lambda, branch), false)(lambda);
}

/** The same in a plane, with a sign: it is positive where the curve turns left as λ grows. */
export function signedCurvatureAt(model: Model, lambda: number, branch = 0): number {
  const curve = branchOf(model, lambda, branch);
  checkPlane("signedCurvatureAt", model);
  return curvatureAlong(model, curve, true)(lambda);
}
