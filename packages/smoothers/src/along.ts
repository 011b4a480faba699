import { type Edge, type Fit, InputError, type Points, type PointsLike, type Smoother } from "@principal-curves/core";
import {
  columnOf,
  createPoints,
  extent,
  flatPoints,
  indicesWhere,
  readValues,
  rowOf,
  selectValues,
  smoothColumns,
  sum,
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

const SCHEMA = { smoother: { type: "smoother", description: "" } } as const;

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
  const { smoother = spline({ crossValidate: true }) } = validate("smoothAlong", SCHEMA, options);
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

/** Adjusts separately smoothed curves, in place, so that those sharing a node meet at the mean of their ends. */
function joinAtNodes(edges: readonly Edge[], lines: Points[]): void {
  const ends = edges.flatMap(({ nodes, closed }, c) =>
    closed
      ? []
      : nodes.map((node, side) => ({ node, c, side, place: rowOf(lines[c], side * (lines[c].n - 1)).slice() })),
  );
  for (const { node, c, side, place } of ends) {
    const meeting = ends.filter((end) => end.node === node && !end.place.includes(Number.NaN));
    const shift = place.map((x, j) => sum(meeting.map((end) => end.place[j])) / meeting.length - x);
    const { arcLength, length } = edges[c];
    for (let k = 0; meeting.length > 1 && k < arcLength.length; k++) {
      const passed = (arcLength[k] - arcLength[0]) / length || 0;
      const nearness = side ? passed : 1 - passed;
      for (let j = 0; j < shift.length; j++) rowOf(lines[c], k)[j] += nearness ** 3 * shift[j];
    }
  }
}

/** Ratio of the longest curve's length to the root mean squared distance, below which a trajectory counts as thick. */
const THICK_RATIO = 12;

/** For a thick trajectory, a spline with limited degrees of freedom, since cross-validation would chase clusters. */
function embeddingSmoother({ lineages, curves, meanSquaredDistance }: Fit): Smoother | undefined {
  const slenderness = lineages
    ? extent(curves.map(({ length }) => length))[1] / Math.sqrt(meanSquaredDistance)
    : Infinity;
  return slenderness < THICK_RATIO ? spline({ df: Math.max(4, slenderness) }) : undefined;
}

/** Maps a fit into other coordinates of the same rows, such as a 2-D embedding, for plotting. λ is unchanged. */
export function embedFit(result: Fit, embedding: PointsLike, options: { smoother?: Smoother } = {}): Fit {
  const { smoother = embeddingSmoother(result) } = validate("embedFit", SCHEMA, options);
  const { atVertices, atRows } = smoothAlong(result, embedding, { smoother });
  joinAtNodes(result.curves, atVertices);
  const curves = result.curves.map(({ arcLength, length, closed, nodes }, c) => ({
    vertices: atVertices[c],
    arcLength,
    length,
    closed,
    nodes,
  }));
  const space = { centre: Array(atRows.dim).fill(0), scale: Array(atRows.dim).fill(1) };
  return { ...result, curves, junctions: [], space, uncertainty: undefined };
}
