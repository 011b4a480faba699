import { InputError } from "../errors.js";
import { type Curve, createCurve, pointsAlong, reverseCurve, sliceCurve } from "../geometry/curve.js";
import { findFeet } from "../geometry/feet.js";
import { degreesOf, type Edge, endOf, reverseEdge, weld } from "../geometry/network.js";
import { flatPoints, type Points, rowOf, squaredDistance } from "../geometry/points.js";
import { projectPoints } from "../geometry/projection.js";
import { stretchOf } from "../geometry/span-rows.js";
import { linspace, wrap } from "../numerics/statistics.js";

/** The first and the last point of a curve, each as one row. Either may be free. */
export type Pins = readonly [Points | null, Points | null];

/** The curve bends towards a pin over this many times the pin's distance from it. */
const BEND = 4;

/** The position of a pin, which may lie past an end. Where the curve passes it twice, that nearer to an end. */
function positionOf(curve: Curve, pin: Points, side: number): number {
  const { length } = curve;
  const onPart = (from: number, to: number): { at: number; away: number } => {
    const part = sliceCurve(curve, from, to);
    const away = findFeet(part, pin).distance[0];
    const at = from + findFeet(part, pin, Infinity).lambda[0];
    return { at: from === 0 ? Math.min(to, at) : Math.max(from, at), away };
  };
  const [near, far] = side
    ? [onPart(length / 2, length), onPart(0, length / 2)]
    : [onPart(0, length / 2), onPart(length / 2, length)];
  return near.away <= 2 * far.away + length / 50 ? near.at : far.at;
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
  const parts = [curve, reverseCurve(curve)].map((way) => ({
    way,
    from: first ? positionOf(way, first, 0) : 0,
    to: last ? positionOf(way, last, 1) : length,
  }));
  const { way, from, to } = parts[0].to - parts[0].from >= parts[1].to - parts[1].from ? parts[0] : parts[1];
  return to - from > 1e-9 * length ? stretchOf(way, from, to) : way;
}

/** The curve with its first vertex moved to `pin`, and those near it moved less and less. */
function bendStart(curve: Curve, pin: Points | null, least = 0): Curve {
  if (!pin) return curve;
  const reach = Math.min(
    curve.length / 2,
    Math.max(least, BEND * Math.sqrt(squaredDistance(curve.vertices, 0, pin, 0))),
  );
  const added = reach > 1e-6 * curve.length ? linspace(0, reach, 9) : [];
  const positions = Float64Array.from(new Set([...curve.arcLength, ...added])).sort();
  const { data, dim } = pointsAlong(curve, positions);
  const offset = pin.data.map((x, j) => x - data[j]);
  const vertices = flatPoints(
    data.map((x, at) => x + offset[at % dim] * Math.max(0, 1 - positions[Math.floor(at / dim)] / reach || 0) ** 2),
    dim,
  );
  rowOf(vertices, 0).set(pin.data);
  return createCurve(vertices);
}

/** The curve, bent to meet the pins over at least these lengths from its ends. */
export function bendEnds(curve: Curve, [first, last]: Pins, least = [0, 0]): Curve {
  return reverseCurve(bendStart(reverseCurve(bendStart(curve, first, least[0])), last, least[1]));
}

/** The curve, cut or lengthened to the pins, and bent near its ends to meet them. */
export function pinEnds(curve: Curve, pins: Pins): Curve {
  return bendEnds(betweenPins(curve, pins), pins);
}

/** The edges with the leaf nearest to a pin, but for `taken`, cut or lengthened to it and bent to meet it. */
export function pinLeaf<E extends Edge>(
  edges: readonly E[],
  pin: Points,
  taken?: number,
): { edges: E[]; leaf: number } {
  const degrees = degreesOf(edges);
  const outward = edges
    .flatMap((edge, c) => [edge, reverseEdge(edge)].map((way) => ({ way, c })))
    .filter(({ way: { nodes } }) => degrees.get(nodes[0]) === 1 && nodes[0] !== taken);
  if (outward.length === 0) throw new InputError("ends: the method found no free end to pin");
  const away = ({ way }: { way: Edge }): number => squaredDistance(way.vertices, 0, pin, 0);
  const [{ way, c }] = outward.sort((a, b) => away(a) - away(b));
  // Half of the curve at least stays, and with it the node at its other end.
  const from = Math.min(positionOf(way, pin, 0), way.length / 2);
  const pinned = { ...way, ...bendStart(stretchOf(way, from, way.length), pin) };
  const places = new Map([[way.nodes[1], endOf(way, 1).data]]);
  return { edges: edges.with(c, weld([pinned], places)[0]), leaf: way.nodes[0] };
}
