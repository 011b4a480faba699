import { type Curve, createCurve, type FitterInput, type Points } from "@principal-curves/core";
import { meanSquareTo, selectRows, squaredDistance, type WeightedRows } from "@principal-curves/core/internal";
import { linkedCentres, thinSkeleton } from "./centres.js";
import { routePieces } from "./route.js";
import { survey } from "./survey.js";

/** The option of a method whose paper begins from a straight line. */
export const BEGIN_OPTION = {
  type: "choice",
  choices: ["skeleton", "line"],
  default: "skeleton",
  description: "Without a start: begin from a rough curve through the cloud, or from the principal line as published",
} as const;

const SAMPLE_SIZE = 2000;
/** From the fewest, each number of centres is this many times the one before. */
const FEWEST_CENTRES = 6;
const RUNG = 1.25;

/** The shortest route through some points. */
function routeThrough(points: Points, closed: boolean): Curve {
  const route = routePieces(points.n, (a, b) => Math.sqrt(squaredDistance(points, a >> 1, points, b >> 1)), closed);
  return createCurve(
    selectRows(
      points,
      route.map((end) => end >> 1),
    ),
    closed,
  );
}

/** Schwarz's criterion for rows that lie evenly along a polyline with so many vertices, in normal noise. */
function criterion(curve: Curve, vertices: number, rows: WeightedRows): number {
  const { n, dim } = rows.points;
  return (
    n * (((dim - 1) * Math.log(meanSquareTo([curve], rows))) / 2 + Math.log(curve.length)) +
    (vertices * dim * Math.log(n)) / 2
  );
}

/**
 * A rough curve through the cloud: the shortest route through as many centres of its skeleton as the rows support.
 * It gives nothing if the fewest will do, since a straight start then serves as well.
 */
export function firstCurve(input: FitterInput): Curve | undefined {
  const rows = survey(input, SAMPLE_SIZE);
  if (!rows) return undefined;
  const { points: finest, seeds } = thinSkeleton(rows, rows.points.n / 4);
  let [best, least]: [Curve | undefined, number] = [undefined, Infinity];
  for (let size = FEWEST_CENTRES; size <= Math.min(finest.n, seeds.n); size *= RUNG) {
    const route = routeThrough(linkedCentres(rows, seeds, Math.round(size)).points, input.closed ?? false);
    const value = criterion(route, size, rows);
    if (value < least) [best, least] = [size > FEWEST_CENTRES ? route : undefined, value];
  }
  return best && createCurve(rows.leave(best.vertices), best.closed);
}
