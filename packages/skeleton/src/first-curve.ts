import { type Curve, createCurve, type FitterInput, type Points } from "@principal-curves/core";
import { meanSquareTo, selectRows, squaredDistance, type WeightedRows } from "@principal-curves/core/internal";
import { linkedCentres, thinSkeleton } from "./centres.js";
import { routePieces } from "./route.js";
import { survey } from "./survey.js";

/** The `begin` option, for methods whose published form starts from the principal line. */
export const BEGIN_OPTION = {
  type: "choice",
  choices: ["skeleton", "line"],
  default: "skeleton",
  description: "Without a start: begin from a rough curve through the cloud, or from the principal line as published",
} as const;

const SAMPLE_SIZE = 2000;
/** The numbers of centres tried form a geometric sequence with this first term and ratio. */
const MIN_CENTRES = 6;
const CENTRES_RATIO = 1.25;

/** A short path or loop through all the points. */
function routeThrough(points: Points, closed: boolean): Curve {
  const route = routePieces(points.n, (a, b) => Math.sqrt(squaredDistance(points, a >> 1, points, b >> 1)), closed);
  const order = route.map((end) => end >> 1);
  return createCurve(selectRows(points, order), closed);
}

/** Half the BIC, up to a constant, for rows uniform along a polyline with Gaussian noise. */
function criterion(curve: Curve, vertices: number, rows: WeightedRows): number {
  const { n, dim } = rows.points;
  return (
    n * (((dim - 1) * Math.log(meanSquareTo([curve], rows))) / 2 + Math.log(curve.length)) +
    (vertices * dim * Math.log(n)) / 2
  );
}

/**
 * A rough starting curve: a short route through k-means centres, whose number is chosen by BIC. Returns undefined if
 * the smallest number wins, since the principal line then serves as well.
 */
export function firstCurve(input: FitterInput): Curve | undefined {
  const rows = survey(input, SAMPLE_SIZE);
  if (!rows) return undefined;
  const { points: finest, seeds } = thinSkeleton(rows, rows.points.n / 4);
  let [best, bestValue]: [Curve | undefined, number] = [undefined, Infinity];
  for (let size = MIN_CENTRES; size <= Math.min(finest.n, seeds.n); size *= CENTRES_RATIO) {
    const route = routeThrough(linkedCentres(rows, seeds, Math.round(size)).points, input.closed ?? false);
    const value = criterion(route, size, rows);
    if (value < bestValue) [best, bestValue] = [size > MIN_CENTRES ? route : undefined, value];
  }
  return best && createCurve(rows.leave(best.vertices), best.closed);
}
