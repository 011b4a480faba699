import { type Curve, createCurve } from "@principal-curves/core";
import {
  flatPoints,
  pointsAlong,
  routePieces,
  selectRows,
  squaredDistance,
  totalTurn,
} from "@principal-curves/core/toolkit";

/** The two ends of each segment, in turn. */
function endsOf(segments: Curve[]): Curve["vertices"] {
  const values = segments.flatMap((segment) => [...pointsAlong(segment, [0, segment.length]).data]);
  return flatPoints(Float64Array.from(values), segments[0].vertices.dim);
}

/** The price of joining two ends: the gap, plus `turnPrice` for each radian turned on the way. */
export function linkCost(segments: Curve[], turnPrice: number): (a: number, b: number) => number {
  const ends = endsOf(segments);
  return (a, b) =>
    Math.sqrt(squaredDistance(ends, a, ends, b)) +
    turnPrice * totalTurn(createCurve(selectRows(ends, [a ^ 1, a, b, b ^ 1])));
}

/** The cheapest polyline that runs along every segment. */
export function link(segments: Curve[], turnPrice: number): Curve {
  const route = routePieces(segments.length, linkCost(segments, turnPrice), false);
  return createCurve(
    selectRows(
      endsOf(segments),
      route.flatMap((end) => [end, end ^ 1]),
    ),
  );
}
