import { type Fit, InputError, sortOrder } from "@principal-curves/core";
import {
  checkModel,
  columnCount,
  groupRows,
  interpolate,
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

/** The width at the middle of each section of one curve, from the rows that project on it. */
function measured(rows: Int32Array, result: Fit): { lambda: ArrayLike<number>; values: ArrayLike<number> } {
  const sections = sectionsOf(
    rows.filter((i) => !result.perRow.outlier?.[i]),
    result,
  );
  const factor = 2 / PROBABILITY ** (1 / Math.max(1, columnCount(result.space) - 1));
  return {
    lambda: sections.map(({ middle }) => middle),
    values: sections.map((section) => factor * quantile(selectValues(result.distance, section.rows), PROBABILITY)),
  };
}

/**
 * The local width of the data across the curves, without the outliers. For an area or a filled pipe it is the distance
 * from side to side. For normal noise in a plane it is 3.7 standard deviations.
 */
export function widthAlong(result: Fit): Widths {
  checkModel(result);
  const { curves, lambda, branch } = result;
  if (!lambda) throw new InputError("widthAlong needs a fit, with its rows; a saved model has none");
  const atRows = lambda.map(() => Number.NaN);
  const atVertices = groupRows(branch, curves.length).map((rows, c) => {
    const known = result.widths?.[c] ?? measured(rows, result);
    const widthAt = (at: number): number =>
      known.lambda.length ? interpolate(known.lambda, known.values, at) : Number.NaN;
    for (const i of rows) atRows[i] = widthAt(lambda[i]);
    return curves[c].arcLength.map(widthAt);
  });
  return { atRows, atVertices };
}
