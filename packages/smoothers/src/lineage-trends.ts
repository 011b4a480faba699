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
} from "@principal-curves/core/toolkit";
import { spline } from "./spline.js";

/** How one column changes along one lineage. */
export interface LineageTrend {
  /** The column's name or, if there are none, its index. */
  column: string | number;
  lineage: string;
  /** The share of the column's variance, among the lineage's rows, that the smooth explains. It is 0 if there is none. */
  explained: number;
  /** The pseudotime at which the smooth is highest. It is NaN if the column is constant or unknown there. */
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
  /** By default a spline with 6 degrees of freedom, the same for all columns so that their shares compare. */
  smoother?: Smoother;
  /** The weights of the rows, if the fit had them. */
  weights?: ArrayLike<number>;
}

const SCHEMA = {
  points: { type: "number", integer: true, min: 2, max: 1000, default: 11, description: "" },
  smoother: { type: "smoother", description: "" },
} as const;

const DF = 6;
/** Peaks and residuals are read from the smooth at this many positions. */
const FINE = 201;
/** A row with less weight than this is not on the lineage. */
const SLIGHT = 1e-3;
/** Columns are smoothed in batches of about this many values. */
const BATCH = 1 << 22;

type Trend = Omit<LineageTrend, "column" | "lineage">;

/** A copy of some columns of some rows. */
function gather({ data, dim }: Points, rows: Int32Array, columns: Int32Array): Points {
  const values = new Float64Array(rows.length * columns.length);
  for (let k = 0, to = 0; k < rows.length; k++) {
    for (let c = 0; c < columns.length; c++) values[to++] = data[rows[k] * dim + columns[c]];
  }
  return flatPoints(values, columns.length);
}

/** The trends of columns that are known in all these rows, at positions `t` and with weights `w`. */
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
  const [fine, steps] = [
    linspace(low, high, FINE),
    linspace(0, length, count).map((at) => Math.max(low, Math.min(high, at))),
  ];
  const read = smoothColumns(smoother, { t, w, period: closed ? length : undefined }, y);
  const { data, dim } = read(Float64Array.from([...fine, ...steps]));
  const squares = new Float64Array(dim);
  for (let i = 0; i < y.n; i++) {
    const place = ((FINE - 1) * (t[i] - low)) / (high - low) || 0;
    const k = Math.min(FINE - 2, Math.floor(place));
    for (let j = 0, from = k * dim, share = place - k; j < dim; j++, from++) {
      squares[j] += w[i] * (y.data[i * dim + j] - data[from] - share * (data[from + dim] - data[from])) ** 2;
    }
  }
  const [{ variances }, total] = [columnMoments(y, w), sum(w)];
  return Array.from(variances, (variance, j) => {
    const along = fine.map((_, k) => data[k * dim + j]);
    return {
      explained: variance > 0 ? Math.max(0, 1 - squares[j] / (total * variance)) : 0,
      peak: variance > 0 ? fine[along.indexOf(extent(along)[1])] : Number.NaN,
      smooth: steps.map((_, k) => data[(FINE + k) * dim + j]),
    };
  });
}

/** Batches of the columns that have no gap in these rows, and then each other column by itself. */
function batchesOf({ data, dim }: Points, rows: Int32Array): Int32Array[] {
  const hasGap = new Uint8Array(dim);
  for (const i of rows) for (let j = 0; j < dim; j++) if (Number.isNaN(data[i * dim + j])) hasGap[j] = 1;
  const [whole, gappy] = [0, 1].map((flag) => indicesWhere(dim, (j) => hasGap[j] === flag));
  const size = Math.ceil(BATCH / (rows.length + 1));
  return [
    ...Array.from({ length: Math.ceil(whole.length / size) }, (_, k) => whole.subarray(k * size, (k + 1) * size)),
    ...Array.from(gappy, (j) => Int32Array.of(j)),
  ];
}

/** Places the rows once, and returns a function that gives the trends of some columns, unranked. */
export function trendFinder(
  model: Model,
  rows: DataLike,
  options: Omit<TrendOptions, "names"> = {},
): (values: Points, names?: readonly string[]) => LineageTrend[] {
  const { points: count, smoother = spline({ df: DF }) } = validate("lineageTrends", SCHEMA, {
    points: options.points,
    smoother: options.smoother,
  });
  const lineages = projectLineages(model, rows, { missing: "skip" });
  const n = lineages[0].weight.length;
  const given = toWeights(options.weights, n);
  return (values, names) => {
    if (values.n !== n) throw new InputError(`expected the further columns to have ${n} rows; got ${values.n}`);
    if (names && names.length !== values.dim)
      throw new InputError(`names must be a list of ${values.dim}; got ${show(names)}`);
    return lineages.flatMap((lineage) => {
      const weights = lineage.weight.map((weight, i) => (weight >= SLIGHT ? weight * given[i] : 0));
      const own = indicesWhere(n, (i) => weights[i] > 0);
      return batchesOf(values, own).flatMap((batch) => {
        const known = own.filter((i) => !Number.isNaN(values.data[i * values.dim + batch[0]]));
        const [t, w] = [selectValues(lineage.pseudotime, known), selectValues(weights, known)];
        const found = known.length > 0 ? trendsOf(gather(values, known, batch), t, w, lineage, smoother, count) : [];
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
 * Smooths further `columns`, such as genes, along each lineage of a model, and ranks them by the share of their
 * variance that this explains. `rows` are as for `project`, and `columns` has a row for each. Missing values are passed
 * over. There are no p-values: the order was found in the same data, so they would be too small.
 */
export function lineageTrends(
  model: Model,
  rows: DataLike,
  columns: PointsLike | ArrayLike<number>,
  options: TrendOptions = {},
): LineageTrend[] {
  checkNames("lineageTrends", options, ["names", "weights", ...Object.keys(SCHEMA)]);
  return trendFinder(
    model,
    rows,
    options,
  )(readValues(columns), options.names).sort((a, b) => b.explained - a.explained);
}
