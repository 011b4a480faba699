import { InputError } from "../errors.js";
import { groupRows, selectValues } from "../geometry/points.js";
import { checkModel, type Fit } from "../model/types.js";
import { interpolate, quantile, sortOrder } from "../numerics/statistics.js";

/** The width of a cloud across its curves, in the units of λ. */
export interface Widths {
  /** At each row's position. It is NaN for a row on no curve. */
  atRows: Float64Array;
  /** At the vertices of each curve. It is NaN on a curve that has no rows. */
  atVertices: Float64Array[];
}

/** The width is that of an evenly filled band or pipe that holds this share of the rows within the same distance. */
const SHARE = 0.9;
/** It is measured on stretches of at least so many rows, and as long as the distance of the usual row. */
const FEWEST = 40;

/** The middle of each stretch of a curve's rows, and the distance within which most of that stretch's rows lie. */
function reachesOf(lambda: Float64Array, distance: Float64Array): [middles: number[], reaches: number[]] {
  const order = sortOrder(lambda);
  const [along, away] = [selectValues(lambda, order), selectValues(distance, order)];
  const least = quantile(distance, 0.5);
  const [middles, reaches] = [[] as number[], [] as number[]];
  for (let first = 0, next = 0; first < order.length; first = next) {
    next = first + FEWEST;
    while (next < order.length && along[next] - along[first] <= least) next++;
    if (next + FEWEST > order.length) next = order.length;
    middles.push(quantile(along.subarray(first, next), 0.5));
    reaches.push(quantile(away.subarray(first, next), SHARE));
  }
  return [middles, reaches];
}

/**
 * How wide the fitted rows lie across the curves, place by place, without the outliers. For an area or a filled pipe
 * that is the distance from side to side. For normal noise in a plane it is 3.7 standard deviations.
 */
export function widthAlong(result: Fit): Widths {
  checkModel(result);
  const { curves, lambda, distance, branch, perRow } = result;
  if (!lambda) throw new InputError("widthAlong needs a fit, with its rows; a saved model has none");
  const atRows = lambda.map(() => Number.NaN);
  const factor = 2 / SHARE ** (1 / Math.max(1, result.space.centre.length - 1));
  const atVertices = groupRows(branch, curves.length).map((rows, c) => {
    const counted = rows.filter((i) => !perRow.outlier?.[i]);
    const [middles, reaches] = reachesOf(selectValues(lambda, counted), selectValues(distance, counted));
    const widthAt = (at: number): number => (middles.length ? factor * interpolate(middles, reaches, at) : Number.NaN);
    for (const i of rows) atRows[i] = widthAt(lambda[i]);
    return curves[c].arcLength.map(widthAt);
  });
  return { atRows, atVertices };
}
