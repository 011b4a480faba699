import {
  type DataLike,
  InputError,
  type LineageRows,
  type Model,
  type Points,
  type PointsLike,
  projectLineages,
  type Smoother,
} from "@principal-curves/core";
import {
  checkNames,
  columnMoments,
  extent,
  flatPoints,
  indicesWhere,
  linspace,
  readValues,
  selectValues,
  show,
  smoothColumns,
  sum,
  toWeights,
  validate,
} from "@principal-curves/core/internal";
import { spline } from "./spline.js";

/** How one column changes along one lineage. */
export interface LineageTrend {
  /** The column's name or, if there are none, its index. */
  column: string | number;
  lineage: string;
  /** R²: the fraction of the column's variance on the lineage that the smooth explains, or 0 if it has no variance. */
  explained: number;
  /** The pseudotime at which the smooth is highest. It is NaN if the column is constant or missing on the lineage. */
  peak: number;
  /** The smooth at equal steps from the root to the tip, both included. */
  smooth: Float64Array;
}

/** The options of {@link lineageTrends}. */
export interface TrendOptions {
  /** A name for each column. */
  names?: readonly string[];
  /** The number of values in each `smooth`; 11 by default. */
  points?: number;
  /** By default a spline with 6 degrees of freedom, the same for all columns so that `explained` is comparable. */
  smoother?: Smoother;
  /** The weights of the rows, if the fit had them. */
  weights?: ArrayLike<number>;
}

const SCHEMA = {
  points: { type: "number", integer: true, min: 2, max: 1000, default: 11, description: "" },
  smoother: { type: "smoother", description: "" },
} as const;

const DF = 6;
/** Number of grid points at which the smooth is evaluated to find its peak and the residuals. */
const GRID_SIZE = 201;
/** Minimum lineage weight for a row to count as on the lineage. */
const MIN_WEIGHT = 1e-3;
/** Columns are smoothed in batches of about this many values. */
const BATCH = 1 << 22;

type Trend = Omit<LineageTrend, "column" | "lineage">;

/** A copy of the submatrix with the given rows and columns. */
function gather({ data, dim }: Points, rows: Int32Array, columns: Int32Array): Points {
  const values = new Float64Array(rows.length * columns.length);
  for (let k = 0, to = 0; k < rows.length; k++) {
    for (let c = 0; c < columns.length; c++) values[to++] = data[rows[k] * dim + columns[c]];
  }
  return flatPoints(values, columns.length);
}

/** The trend of each column of `y`, which has no missing values, at pseudotimes `t` and with weights `w`. */
function trendsOf(
  y: Points,
  t: Float64Array,
  w: Float64Array,
  { curve }: LineageRows,
  smoother: Smoother,
  count: number,
): Trend[] {
  const { closed, length } = curve;
  const [low, high] = closed ? [0, length] : extent(t);
  const [grid, steps] = [
    linspace(low, high, GRID_SIZE),
    linspace(0, length, count).map((at) => Math.max(low, Math.min(high, at))),
  ];
  const smoothAt = smoothColumns(smoother, { t, w, period: closed ? length : undefined }, y);
  const { data, dim } = smoothAt(Float64Array.from([...grid, ...steps]));
  const squares = new Float64Array(dim);
  for (let i = 0; i < y.n; i++) {
    const place = ((GRID_SIZE - 1) * (t[i] - low)) / (high - low) || 0;
    const k = Math.min(GRID_SIZE - 2, Math.floor(place));
    for (let j = 0, from = k * dim, share = place - k; j < dim; j++, from++) {
      squares[j] += w[i] * (y.data[i * dim + j] - data[from] - share * (data[from + dim] - data[from])) ** 2;
    }
  }
  const [{ variances }, total] = [columnMoments(y, w), sum(w)];
  return Array.from(variances, (variance, j) => {
    const along = grid.map((_, k) => data[k * dim + j]);
    return {
      explained: variance > 0 ? Math.max(0, 1 - squares[j] / (total * variance)) : 0,
      peak: variance > 0 ? grid[along.indexOf(extent(along)[1])] : Number.NaN,
      smooth: steps.map((_, k) => data[(GRID_SIZE + k) * dim + j]),
    };
  });
}

/** Groups the columns that are complete in these rows into batches. A column with missing values is a batch alone. */
function batchesOf({ data, dim }: Points, rows: Int32Array): Int32Array[] {
  const hasMissing = new Uint8Array(dim);
  for (const i of rows) for (let j = 0; j < dim; j++) if (Number.isNaN(data[i * dim + j])) hasMissing[j] = 1;
  const [complete, incomplete] = [0, 1].map((flag) => indicesWhere(dim, (j) => hasMissing[j] === flag));
  const size = Math.ceil(BATCH / (rows.length + 1));
  return [
    ...Array.from({ length: Math.ceil(complete.length / size) }, (_, k) => complete.subarray(k * size, (k + 1) * size)),
    ...Array.from(incomplete, (j) => Int32Array.of(j)),
  ];
}

/** Projects the rows on the lineages once, and returns a function that computes the unranked trends of any columns. */
export function trendFinder(
  model: Model,
  rows: DataLike,
  { names: _, weights: rowWeights, ...options }: TrendOptions,
): (values: Points, names?: readonly string[]) => LineageTrend[] {
  const { points: count, smoother = spline({ df: DF }) } = validate("lineageTrends", SCHEMA, options);
  const lineages = projectLineages(model, rows, { missing: "skip" });
  const n = lineages[0].weight.length;
  const given = toWeights(rowWeights, n);
  return (values, names) => {
    if (values.n !== n) throw new InputError(`expected the further columns to have ${n} rows; got ${values.n}`);
    if (names && names.length !== values.dim)
      throw new InputError(`names must be a list of ${values.dim}; got ${show(names)}`);
    return lineages.flatMap((lineage) => {
      const weights = lineage.weight.map((weight, i) => (weight >= MIN_WEIGHT ? weight * given[i] : 0));
      const onLineage = indicesWhere(n, (i) => weights[i] > 0);
      return batchesOf(values, onLineage).flatMap((batch) => {
        const observed = onLineage.filter((i) => !Number.isNaN(values.data[i * values.dim + batch[0]]));
        const [t, w] = [selectValues(lineage.pseudotime, observed), selectValues(weights, observed)];
        const found =
          observed.length > 0 ? trendsOf(gather(values, observed, batch), t, w, lineage, smoother, count) : [];
        return Array.from(batch, (j, k) => ({
          column: names?.[j] ?? j,
          lineage: lineage.name,
          ...(found[k] ?? { explained: 0, peak: Number.NaN, smooth: new Float64Array(count).fill(Number.NaN) }),
        }));
      });
    });
  };
}

/**
 * Smooths additional `columns`, such as genes, along each lineage of a model, and ranks them by the fraction of
 * variance explained. `rows` are as for `project`, and `columns` has a row for each. Missing values are ignored. There
 * are no p-values: pseudotime was estimated from the same data, so they would be too small.
 */
export function lineageTrends(
  model: Model,
  rows: DataLike,
  columns: PointsLike | ArrayLike<number>,
  options: TrendOptions = {},
): LineageTrend[] {
  checkNames("lineageTrends", options, ["names", "weights", ...Object.keys(SCHEMA)]);
  const find = trendFinder(model, rows, options);
  return find(readValues(columns), options.names).sort((a, b) => b.explained - a.explained);
}
