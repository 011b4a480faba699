import { type Curve, createCurve } from "@principal-curves/core";
import { flatPoints, pointsAlong, selectRows, squaredDistance, totalTurn } from "@principal-curves/core/internal";
import { routePieces } from "@principal-curves/skeleton/internal";

/** The end points of the segments: rows 2k and 2k + 1 belong to segment k. */
function endsOf(segments: Curve[]): Curve["vertices"] {
  const values = segments.flatMap((segment) => [...pointsAlong(segment, [0, segment.length]).data]);
  return flatPoints(Float64Array.from(values), segments[0].vertices.dim);
}

/** The cost of linking two end points: their distance, plus `turnPrice` times the angle turned, in radians. */
export function linkCost(segments: Curve[], turnPrice: number): (a: number, b: number) => number {
  const ends = endsOf(segments);
  return (a, b) =>
    Math.sqrt(squaredDistance(ends, a, ends, b)) +
    turnPrice * totalTurn(createCurve(selectRows(ends, [a ^ 1, a, b, b ^ 1])));
}

/** Joins all the segments into one polyline, in the order and orientation of least link cost that is found. */
export function link(segments: Curve[], turnPrice: number): Curve {
  const route = routePieces(segments.length, linkCost(segments, turnPrice), false);
  const order = route.flatMap((end) => [end, end ^ 1]);
  return createCurve(selectRows(endsOf(segments), order));
}
