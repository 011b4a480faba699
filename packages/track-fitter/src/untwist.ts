// At a hairpin the two legs of a route are within the noise of each other, and their estimates may cross by chance.
import { type Curve, createCurve } from "@principal-curves/core";
import { flatPoints, pointsAlong } from "@principal-curves/core/internal";
import { segmentsNear } from "./segment-boxes.js";

/** A loop is a twist if its mean width is under `corridors`, and under `length` of the way round it. */
const MAX_WIDTH = { corridors: 0.5, length: 0.05 };

/** Twice the signed area of the triangle with the vertices `a`, `b` and `c`. */
function turn(data: Float64Array, a: number, b: number, c: number): number {
  const [x, y] = [data[2 * a], data[2 * a + 1]];
  return (data[2 * b] - x) * (data[2 * c + 1] - y) - (data[2 * b + 1] - y) * (data[2 * c] - x);
}

/** The last segment that crosses segment `a` after a thin loop, if there is one. */
function twistAfter(route: Curve, a: number, corridor: number): number | undefined {
  const { arcLength, vertices } = route;
  const { data } = vertices;
  const half = (arcLength[a + 1] - arcLength[a]) / 2;
  const middle = pointsAlong(route, [arcLength[a] + half]);
  return segmentsNear(route, middle, 0, half, a + 2, vertices.n - 2).findLast((b) => {
    if (turn(data, a, a + 1, b) * turn(data, a, a + 1, b + 1) >= 0) return false;
    if (turn(data, b, b + 1, a) * turn(data, b, b + 1, a + 1) >= 0) return false;
    let area = 0;
    for (let k = a + 2; k < b; k++) area += turn(data, a + 1, k, k + 1);
    const length = arcLength[b] - arcLength[a];
    return Math.abs(area) / length < Math.min(MAX_WIDTH.corridors * corridor, MAX_WIDTH.length * length);
  });
}

/** A route in the plane with each thin loop run the other way round, so that its legs no longer cross. */
export function untwisted(route: Curve, corridor: number): Curve {
  if (route.vertices.dim !== 2) return route;
  const data = route.vertices.data.slice();
  for (let a = 0; a < route.vertices.n - 1; a++) {
    const b = twistAfter(route, a, corridor);
    if (b === undefined) continue;
    for (let k = a + 1; k <= b; k++) data.set(route.vertices.data.subarray(2 * k, 2 * k + 2), 2 * (a + 1 + b - k));
    a = b;
  }
  return createCurve(flatPoints(data, 2), route.closed);
}
