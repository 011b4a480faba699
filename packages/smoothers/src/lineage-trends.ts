import { type DataLike, InputError, type Model, type PointsLike, type Smoother } from "@principal-curves/core";
import {
  checkNames,
  columnMoments,
  columnOf,
  extent,
  linspace,
  smoothColumns,
  sum,
  validate,
} from "@principal-curves/core/internal";
import {
  batchesOf,
  checkColumns,
  defaultSmoother,
  type Finder,
  GRID_SIZE,
  type LineageSmoothOptions,
  type Observed,
  observedOn,
  readColumns,
  weightedLineages,
} from "./lineage-columns.js";
import { studentCritical } from "./student.js";
import { bandHalfWidths } from "./trend-band.js";

/** How one column changes along one lineage. */
export interface LineageTrend {
  /** The column's name or, if there are none, its index. */
  column: string | number;
  /** The lineage's name. */
  lineage: string;
  /** R²: the fraction of the column's variance on the lineage that the smooth explains, or 0 if it has no variance. */
  explained: number;
  /** The pseudotime at which the smooth is highest. It is NaN if the column is constant or missing on the lineage. */
  peak: number;
  /** Equal steps from the root to the tip, both included. The trends of one lineage share this array. */
  pseudotime: Float64Array;
  /** The smooth at those steps. */
  smooth: Float64Array;
  /**
   * The lower edge of a pointwise confidence band, which takes the pseudotimes and weights as known. It is absent if
   * the smoother is not linear, and NaN if the lineage has too few values to leave a residual.
   */
  low?: Float64Array;
  /** The upper edge of that band. */
  high?: Float64Array;
}

/** The options of {@link lineageTrends}. */
export interface TrendOptions extends LineageSmoothOptions {
  /** The number of values in each `smooth`; 11 by default. */
  points?: number;
  /** The coverage that the band aims at; 0.95 by default. */
  level?: number;
}

const SCHEMA = {
  points: { type: "number", integer: true, min: 2, max: 1000, default: 11, description: "" },
  smoother: { type: "smoother", description: "" },
  level: { type: "number", min: 0.5, max: 0.999, description: "" },
} as const;

/** The names of {@link TrendOptions}. */
export const TREND_OPTIONS = ["names", "weights", ...Object.keys(SCHEMA)];

const LEVEL = 0.95;

type Trend = Omit<LineageTrend, "column" | "lineage" | "pseudotime">;

/** The trend of each observed column, with a band if there is a `critical` value. It overwrites the columns. */
function trendsOf(
  observed: Observed,
  pseudotime: Float64Array,
  smoother: Smoother,
  critical?: (df: number) => number,
): Trend[] {
  const { y, t, w, period } = observed;
  const [first, last] = period === undefined ? extent(t) : [0, period];
  const [grid, steps] = [linspace(first, last, GRID_SIZE), pseudotime.map((at) => Math.max(first, Math.min(last, at)))];
  const { data, dim } = smoothColumns(smoother, { t, w, period }, y)(Float64Array.from([...grid, ...steps]));
  const [{ variances }, total] = [columnMoments(y, w), sum(w)];
  const [squares, residuals] = [new Float64Array(dim), y.data];
  for (let i = 0; i < y.n; i++) {
    const place = ((GRID_SIZE - 1) * (t[i] - first)) / (last - first) || 0;
    const k = Math.min(GRID_SIZE - 2, Math.floor(place));
    for (let j = 0, from = k * dim, to = i * dim, share = place - k; j < dim; j++, from++, to++) {
      const residual = residuals[to] - data[from] - share * (data[from + dim] - data[from]);
      residuals[to] = residual;
      squares[j] += w[i] * residual * residual;
    }
  }
  const halfWidths = critical && bandHalfWidths(observed, smoother, steps, critical);
  return Array.from(variances, (variance, j) => {
    const along = grid.map((_, k) => data[k * dim + j]);
    const smooth = steps.map((_, k) => data[(GRID_SIZE + k) * dim + j]);
    const half = halfWidths && columnOf(halfWidths, j);
    return {
      explained: variance > 0 ? Math.max(0, 1 - squares[j] / (total * variance)) : 0,
      peak: variance > 0 ? grid[along.indexOf(extent(along)[1])] : Number.NaN,
      smooth,
      ...(half && { low: smooth.map((x, k) => x - half[k]), high: smooth.map((x, k) => x + half[k]) }),
    };
  });
}

/** Projects the rows on the lineages once, and returns a function that computes the unranked trends of any columns. */
export function trendFinder(
  model: Model,
  rows: DataLike,
  { names: _, weights, ...options }: TrendOptions,
  owner = "lineageTrends",
): Finder<LineageTrend> {
  const { points: count, smoother = defaultSmoother(), level } = validate(owner, SCHEMA, options);
  if (level !== undefined && !smoother.linear)
    throw new InputError(`${owner}: level is for the band, which needs a linear smoother, such as spline({ df: 6 })`);
  const critical = smoother.linear ? studentCritical(level ?? LEVEL) : undefined;
  const lineages = weightedLineages(model, rows, weights);
  const blank = (): Float64Array => new Float64Array(count).fill(Number.NaN);
  const unobserved = (): Trend => ({
    explained: 0,
    peak: Number.NaN,
    smooth: blank(),
    ...(critical && { low: blank(), high: blank() }),
  });
  return (values, names) => {
    checkColumns(lineages[0], values, names);
    return lineages.flatMap((lineage) => {
      const pseudotime = linspace(0, lineage.curve.length, count);
      return batchesOf(values, lineage.rows).flatMap((batch) => {
        const observed = observedOn(lineage, values, batch);
        const found = observed && trendsOf(observed, pseudotime, smoother, critical);
        return Array.from(batch, (j, k) => ({
          column: names?.[j] ?? j,
          lineage: lineage.name,
          pseudotime,
          ...(found?.[k] ?? unobserved()),
        }));
      });
    });
  };
}

/** Orders trends by falling `explained`. */
export const byExplained = (a: LineageTrend, b: LineageTrend): number => b.explained - a.explained;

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
  checkNames("lineageTrends", options, TREND_OPTIONS);
  const find = trendFinder(model, rows, options);
  return find(readColumns(columns), options.names).sort(byExplained);
}
