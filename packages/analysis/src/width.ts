import { type Fit, InputError, sortOrder } from "@principal-curves/core";
import {
  checkModel,
  columnCount,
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

/** The width is that of a uniform band or pipe with the same quantile of distance, at this probability. */
const PROBABILITY = 0.9;
/** Minimum rows in a section. A section is also at least as long as the median distance from the curve. */
const MIN_ROWS = 40;

/** An area's half-width is at most the largest inscribed radius within this many half-widths along the line. */
const WINDOW = 1.5;

/** Some rows that follow one another along a curve. */
interface Section {
  middle: number;
  rows: Int32Array;
}

function sectionsOf(rows: Int32Array, { lambda, distance }: Fit): Section[] {
  const order = sortOrder(selectValues(lambda, rows)).map((k) => rows[k]);
  const minLength = quantile(selectValues(distance, rows), 0.5);
  const sections: Section[] = [];
  for (let first = 0, next = 0; first < order.length; first = next) {
    next = first + MIN_ROWS;
    while (next < order.length && lambda[order[next]] - lambda[order[first]] <= minLength) next++;
    if (next + MIN_ROWS > order.length) next = order.length;
    const members = order.subarray(first, next);
    sections.push({ middle: quantile(selectValues(lambda, members), 0.5), rows: members });
  }
  return sections;
}

/** Caps half-widths that bays and pruned arms have inflated. `shore` is each cell's distance to the boundary. */
function limitToInscribedRadius(
  halfWidths: number[],
  sections: Section[],
  distance: Float64Array,
  shore: Float64Array,
): number[] {
  // The radius of the largest inscribed circle that reaches each section of the line.
  const clearances = sections.map(({ rows }) =>
    rows.reduce((max, i) => (distance[i] <= shore[i] ? Math.max(max, shore[i]) : max), 0),
  );
  const middles = sections.map(({ middle }) => middle);
  return halfWidths.map((given, k) => {
    for (let half = given; ; ) {
      const [first, last] = [-1, 1].map((sign) => locate(middles, middles[k] + sign * WINDOW * half));
      const [, max] = extent(clearances.slice(Math.min(k, first + 1), Math.max(k, last) + 1));
      if (max >= half) return Math.max(half, clearances[k]);
      half = max;
    }
  });
}

/**
 * The local width of the data across the curves, without the outliers. For an area or a filled pipe it is the distance
 * from side to side. For normal noise in a plane it is 3.7 standard deviations.
 */
export function widthAlong(result: Fit): Widths {
  checkModel(result);
  const { curves, lambda, distance, branch, perRow } = result;
  if (!lambda) throw new InputError("widthAlong needs a fit, with its rows; a saved model has none");
  const atRows = lambda.map(() => Number.NaN);
  const factor = 1 / PROBABILITY ** (1 / Math.max(1, columnCount(result.space) - 1));
  const atVertices = groupRows(branch, curves.length).map((rows, c) => {
    const counted = rows.filter((i) => !perRow.outlier?.[i]);
    const sections = sectionsOf(counted, result);
    const middles = sections.map(({ middle }) => middle);
    const estimates = sections.map((section) => factor * quantile(selectValues(distance, section.rows), PROBABILITY));
    const halfWidths = perRow.shore ? limitToInscribedRadius(estimates, sections, distance, perRow.shore) : estimates;
    const widthAt = (at: number): number => (middles.length ? 2 * interpolate(middles, halfWidths, at) : Number.NaN);
    for (const i of rows) atRows[i] = widthAt(lambda[i]);
    return curves[c].arcLength.map(widthAt);
  });
  return { atRows, atVertices };
}
