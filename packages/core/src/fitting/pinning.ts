import { InputError } from "../errors.js";
import { type Curve, createCurve, pointsAlong, reverseCurve, sliceCurve } from "../geometry/curve.js";
import { findFeet } from "../geometry/feet.js";
import { degreesOf, type Edge, endOf, reverseEdge, weld } from "../geometry/network.js";
import { mapCells, type Points, rowOf, squaredDistance } from "../geometry/points.js";
import { projectPoints } from "../geometry/projection.js";
import { stretchOf } from "../geometry/span-rows.js";
import { linspace, wrap } from "../numerics/statistics.js";

/** The first and the last point of a curve, each as one row. Either may be free. */
export type Pins = readonly [Points | null, Points | null];

/** The length over which the curve bends towards a pin, as a multiple of the pin's distance from it. */
const BEND_LENGTH = 4;

/** The λ of a pin, which may lie past an end. If both halves pass near it, the half at `side` is preferred. */
function positionOf(curve: Curve, pin: Points, side: number): number {
  const { length } = curve;
  const onPart = (from: number, to: number): { at: number; distance: number } => {
    const part = sliceCurve(curve, from, to);
    const distance = findFeet(part, pin).distance[0];
    const at = from + findFeet(part, pin, Infinity).lambda[0];
    return { at: from === 0 ? Math.min(to, at) : Math.max(from, at), distance };
  };
  const [near, far] = side
    ? [onPart(length / 2, length), onPart(0, length / 2)]
    : [onPart(0, length / 2), onPart(length / 2, length)];
  return near.distance <= 2 * far.distance + length / 50 ? near.at : far.at;
}

/** The part of a curve that runs from the first pin to the last. Of a loop it is the longer way round. */
export function betweenPins(curve: Curve, [first, last]: Pins): Curve {
  const { length } = curve;
  if (curve.closed) {
    const [from, to] = [first ?? last, last ?? first].map((pin) => projectPoints([curve], pin as Points).lambda[0]);
    const ahead = wrap(to - from, length);
    return ahead >= length / 2
      ? sliceCurve(curve, from, from + ahead)
      : reverseCurve(sliceCurve(curve, to, to + length - ahead));
  }
  const parts = [curve, reverseCurve(curve)].map((directed) => ({
    directed,
    from: first ? positionOf(directed, first, 0) : 0,
    to: last ? positionOf(directed, last, 1) : length,
  }));
  const { directed, from, to } = parts[0].to - parts[0].from >= parts[1].to - parts[1].from ? parts[0] : parts[1];
  return to - from > 1e-9 * length ? stretchOf(directed, from, to) : directed;
}

/** Moves the first vertex to `pin`. The displacement decays quadratically along the curve. */
function bendStart(curve: Curve, pin: Points | null, minLength = 0): Curve {
  if (!pin) return curve;
  const bendLength = Math.min(
    curve.length / 2,
    Math.max(minLength, BEND_LENGTH * Math.sqrt(squaredDistance(curve.vertices, 0, pin, 0))),
  );
  const added = bendLength > 1e-6 * curve.length ? linspace(0, bendLength, 9) : [];
  const positions = Float64Array.from(new Set([...curve.arcLength, ...added])).sort();
  const points = pointsAlong(curve, positions);
  const offset = pin.data.map((x, j) => x - points.data[j]);
  const decay = positions.map((at) => Math.max(0, 1 - at / bendLength || 0) ** 2);
  const vertices = mapCells(points, (x, j, i) => x + offset[j] * decay[i]);
  rowOf(vertices, 0).set(pin.data);
  return createCurve(vertices);
}

/** The curve, bent to meet the pins over at least these lengths from its ends. */
export function bendEnds(curve: Curve, [first, last]: Pins, minLength = [0, 0]): Curve {
  return reverseCurve(bendStart(reverseCurve(bendStart(curve, first, minLength[0])), last, minLength[1]));
}

/** The curve, cut or lengthened to the pins, and bent near its ends to meet them. */
export function pinEnds(curve: Curve, pins: Pins): Curve {
  return bendEnds(betweenPins(curve, pins), pins);
}

/** Pins the leaf nearest to `pin`, other than `taken`, by cutting or extending its edge and bending it. */
export function pinLeaf<E extends Edge>(
  edges: readonly E[],
  pin: Points,
  taken?: number,
): { edges: E[]; leaf: number } {
  const degrees = degreesOf(edges);
  const outward = edges
    .flatMap((edge, c) => [edge, reverseEdge(edge)].map((directed) => ({ directed, c })))
    .filter(({ directed: { nodes } }) => degrees.get(nodes[0]) === 1 && nodes[0] !== taken);
  if (outward.length === 0) throw new InputError("ends: the method found no free end to pin");
  const distance = ({ directed }: { directed: Edge }): number => squaredDistance(directed.vertices, 0, pin, 0);
  const [{ directed, c }] = outward.sort((a, b) => distance(a) - distance(b));
  // Keep at least half of the edge, so that the node at its other end is unaffected.
  const from = Math.min(positionOf(directed, pin, 0), directed.length / 2);
  const pinned = { ...directed, ...bendStart(stretchOf(directed, from, directed.length), pin) };
  const places = new Map([[directed.nodes[1], endOf(directed, 1).data]]);
  return { edges: edges.with(c, weld([pinned], places)[0]), leaf: directed.nodes[0] };
}
