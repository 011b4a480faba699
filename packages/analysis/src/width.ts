import { type Fit, InputError, sortOrder } from "@principal-curves/core";
import {
  checkModel,
  extent,
  groupRows,
  interpolate,
  locate,
  quantile,
  selectValues,
} from "@principal-curves/core/internal";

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

/** An area's half-width is at most the radius of the widest circle in it, within this many half-widths along the line. */
const WITHIN = 1.5;

/** Some rows that follow one another along a curve. */
interface Section {
  middle: number;
  rows: Int32Array;
}

function sectionsOf(rows: Int32Array, { lambda, distance }: Fit): Section[] {
  const order = sortOrder(selectValues(lambda, rows)).map((k) => rows[k]);
  const least = quantile(selectValues(distance, rows), 0.5);
  const sections: Section[] = [];
  for (let first = 0, next = 0; first < order.length; first = next) {
    next = first + FEWEST;
    while (next < order.length && lambda[order[next]] - lambda[order[first]] <= least) next++;
    if (next + FEWEST > order.length) next = order.length;
    const own = order.subarray(first, next);
    sections.push({ middle: quantile(selectValues(lambda, own), 0.5), rows: own });
  }
  return sections;
}

/** Half-widths, less what the cells of bays and of left-out arms added. Near a blunt end they stay, though the shore is close. */
function withinShore(halves: number[], sections: Section[], distance: Float64Array, shore: Float64Array): number[] {
  // The radius of the widest circle in the area that reaches each section of the line.
  const clearances = sections.map(({ rows }) =>
    rows.reduce((most, i) => (distance[i] <= shore[i] ? Math.max(most, shore[i]) : most), 0),
  );
  const middles = sections.map(({ middle }) => middle);
  return halves.map((given, k) => {
    for (let half = given; ; ) {
      const [first, last] = [-1, 1].map((way) => locate(middles, middles[k] + way * WITHIN * half));
      const [, most] = extent(clearances.slice(Math.min(k, first + 1), Math.max(k, last) + 1));
      if (most >= half) return Math.max(half, clearances[k]);
      half = most;
    }
  });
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
  const factor = 1 / SHARE ** (1 / Math.max(1, result.space.centre.length - 1));
  const atVertices = groupRows(branch, curves.length).map((rows, c) => {
    const counted = rows.filter((i) => !perRow.outlier?.[i]);
    const sections = sectionsOf(counted, result);
    const middles = sections.map(({ middle }) => middle);
    const reaches = sections.map((section) => factor * quantile(selectValues(distance, section.rows), SHARE));
    const halves = perRow.shore ? withinShore(reaches, sections, distance, perRow.shore) : reaches;
    const widthAt = (at: number): number => (middles.length ? 2 * interpolate(middles, halves, at) : Number.NaN);
    for (const i of rows) atRows[i] = widthAt(lambda[i]);
    return curves[c].arcLength.map(widthAt);
  });
  return { atRows, atVertices };
}
