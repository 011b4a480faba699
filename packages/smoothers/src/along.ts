import { type Fit, InputError, type Points, type PointsLike, type Smoother } from "@principal-curves/core";
import {
  columnOf,
  createPoints,
  extent,
  flatPoints,
  indicesWhere,
  readValues,
  selectValues,
  smoothColumns,
  validate,
} from "@principal-curves/core/internal";
import { spline } from "./spline.js";

/** Additional columns, smoothed against the projection index λ. */
export interface Trends {
  /** The smooth at each row's position. It is NaN for a row on no curve. */
  atRows: Points;
  /** The smooth at the vertices of each curve. */
  atVertices: Points[];
}

/** The options of the functions that take only a smoother. */
export const SMOOTHER_SCHEMA = { smoother: { type: "smoother", description: "" } } as const;

/**
 * Smooths additional columns, such as gene expression or elevation, against λ. They have one row for each fitted row.
 * Each column is smoothed separately on each curve, by default with a cross-validated spline. Missing values are
 * ignored, and the smooth is constant beyond the range of the observed ones.
 */
export function smoothAlong(
  result: Fit,
  columns: PointsLike | ArrayLike<number>,
  options: { smoother?: Smoother } = {},
): Trends {
  const { smoother = spline({ crossValidate: true }) } = validate("smoothAlong", SMOOTHER_SCHEMA, options);
  const values = readValues(columns);
  const { lambda, branch, curves } = result;
  if (values.n !== lambda?.length)
    throw new InputError(`expected a row for each of the ${lambda?.length} fitted; got ${values.n}`);

  const { dim } = values;
  const atRows = createPoints(values.n, dim);
  atRows.data.fill(Number.NaN);
  const atVertices = curves.map(({ arcLength, closed, length }, c) => {
    const onCurve = indicesWhere(values.n, (i) => branch[i] === c);
    const positions = Float64Array.from([...arcLength, ...selectValues(lambda, onCurve)]);
    const trend = createPoints(arcLength.length, dim);
    for (let j = 0; j < dim; j++) {
      const column = columnOf(values, j);
      const observed = onCurve.filter((i) => !Number.isNaN(column[i]));
      const t = selectValues(lambda, observed);
      const [low, high] = closed ? [-Infinity, Infinity] : extent(t);
      const abscissae = { t, w: t.map(() => 1), period: closed ? length : undefined };
      const smooth = observed.length
        ? smoothColumns(
            smoother,
            abscissae,
            flatPoints(selectValues(column, observed), 1),
          )(positions.map((at) => Math.max(low, Math.min(high, at)))).data
        : positions.map(() => Number.NaN);
      for (let k = 0; k < trend.n; k++) trend.data[k * dim + j] = smooth[k];
      for (let k = 0; k < onCurve.length; k++) atRows.data[onCurve[k] * dim + j] = smooth[trend.n + k];
    }
    return trend;
  });
  return { atRows, atVertices };
}
