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
} from "@principal-curves/core/toolkit";
import { spline } from "./spline.js";

/** Further columns, smoothed against λ. */
export interface Trends {
  /** The smooth at each row's position. It is NaN for a row on no curve. */
  atRows: Points;
  /** The smooth at the vertices of each curve. */
  atVertices: Points[];
}

const SCHEMA = { smoother: { type: "smoother", description: "" } } as const;

/**
 * Smooths further columns, which have a row for each fitted row, against λ: a gene's trend, or a track's elevation.
 * Each column is smoothed on each curve by itself, by default with a cross-validated spline. Missing values are passed
 * over, and beyond the last known one the smooth is level.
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
    const own = indicesWhere(values.n, (i) => branch[i] === c);
    const positions = Float64Array.from([...arcLength, ...selectValues(lambda, own)]);
    const trend = createPoints(arcLength.length, dim);
    for (let j = 0; j < dim; j++) {
      const column = columnOf(values, j);
      const known = own.filter((i) => !Number.isNaN(column[i]));
      const t = selectValues(lambda, known);
      const [low, high] = closed ? [-Infinity, Infinity] : extent(t);
      const abscissae = { t, w: t.map(() => 1), period: closed ? length : undefined };
      const smooth = known.length
        ? smoothColumns(
            smoother,
            abscissae,
            flatPoints(selectValues(column, known), 1),
          )(positions.map((at) => Math.max(low, Math.min(high, at)))).data
        : positions.map(() => Number.NaN);
      for (let k = 0; k < trend.n; k++) trend.data[k * dim + j] = smooth[k];
      for (let k = 0; k < own.length; k++) atRows.data[own[k] * dim + j] = smooth[trend.n + k];
    }
    return trend;
  });
  return { atRows, atVertices };
}

/** Bends curves that were smoothed one by one, so that those that share a node meet again, at the mean of their ends. */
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

/** A trajectory is thick if its longest curve is fewer than this many times as long as the rows are far from it. */
const THICK = 12;

/** A thick trajectory gets no more bends than it has room for. Cross-validation would send it to and fro among the clumps. */
function smootherForPicture({ lineages, curves, meanSquaredDistance }: Fit): Smoother | undefined {
  const slenderness = lineages
    ? extent(curves.map(({ length }) => length))[1] / Math.sqrt(meanSquaredDistance)
    : Infinity;
  return slenderness < THICK ? spline({ df: Math.max(4, slenderness) }) : undefined;
}

/** The fit as it lies in other coordinates of the same rows, such as a 2-D embedding, for a plot. λ is unchanged. */
export function embedFit(result: Fit, embedding: PointsLike, options: { smoother?: Smoother } = {}): Fit {
  const { smoother = smootherForPicture(result) } = validate("embedFit", SCHEMA, options);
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
