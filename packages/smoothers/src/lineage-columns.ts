// The rows of each lineage with their further columns, ready to be smoothed against pseudotime.
import {
  type DataLike,
  InputError,
  LIMITS,
  type LineageRows,
  type Model,
  type Points,
  type PointsLike,
  projectLineages,
  type Smoother,
} from "@principal-curves/core";
import { flatPoints, indicesWhere, readValues, selectValues, show, toWeights } from "@principal-curves/core/internal";
import { spline } from "./spline.js";

/** The options of every function that smooths further columns along lineages. */
export interface LineageSmoothOptions {
  /** A name for each column. */
  names?: readonly string[];
  /** By default a spline with 6 degrees of freedom, the same for all columns so that they can be compared. */
  smoother?: Smoother;
  /** The weights of the rows, if the fit had them. */
  weights?: ArrayLike<number>;
}

/** A function of further columns, which may be called on one block of them after another. */
export type Finder<Found> = (values: Points, names?: readonly string[]) => Found[];

/** A lineage and the rows that are on it. Its `weight` is multiplied by the rows' own. */
export interface WeightedLineage extends LineageRows {
  rows: Int32Array;
}

/** Columns `y` with no missing value, at pseudotimes `t` and with weights `w`. `period` is the length of a loop. */
export interface Observed {
  y: Points;
  t: Float64Array;
  w: Float64Array;
  period?: number;
}

export const defaultSmoother = (): Smoother => spline({ df: 6 });

/** Number of equally spaced pseudotimes at which a smooth is evaluated to summarise it. */
export const GRID_SIZE = 201;
/** Minimum lineage weight for a row to count as on the lineage. */
const MIN_WEIGHT = 1e-3;
/** Columns are smoothed in batches of about this many values. */
const BATCH = 1 << 22;

/** Projects the rows on each lineage of a model. */
export function weightedLineages(model: Model, rows: DataLike, weights?: ArrayLike<number>): WeightedLineage[] {
  const lineages = projectLineages(model, rows, { missing: "skip" });
  const given = toWeights(weights, lineages[0].weight.length);
  return lineages.map((lineage) => {
    const weight = lineage.weight.map((own, i) => (own >= MIN_WEIGHT ? own * given[i] : 0));
    return { ...lineage, weight, rows: indicesWhere(weight.length, (i) => weight[i] > 0) };
  });
}

/**
 * Checks further columns. Flat points are not copied, since a table of genes may fill much of the memory. They may
 * therefore be in single precision, and must only be read.
 */
export function readColumns(columns: PointsLike | ArrayLike<number>): Points {
  const { data, n, dim } = (columns ?? {}) as Points;
  const isFlat = [Float64Array, Float32Array].some((type) => data instanceof type);
  let isValid = isFlat && Number.isInteger(n) && Number.isInteger(dim) && dim > 0 && data.length === n * dim;
  const { magnitude } = LIMITS;
  for (let k = 0; isValid && k < data.length; k++) isValid = !(Math.abs(data[k]) > magnitude);
  // `readValues` reads the other forms, and names what is wrong.
  return isValid ? { data, n, dim } : readValues(columns);
}

/** Throws unless the further columns have a row for each projected row, and any `names` one for each column. */
export function checkColumns({ weight }: WeightedLineage, values: Points, names?: readonly string[]): void {
  if (values.n !== weight.length)
    throw new InputError(`expected the further columns to have ${weight.length} rows; got ${values.n}`);
  if (names && names.length !== values.dim)
    throw new InputError(`names must be a list of ${values.dim}; got ${show(names)}`);
}

/** Groups the columns that are complete in these rows into batches. A column with missing values is a batch alone. */
export function batchesOf({ data, dim }: Points, rows: Int32Array): Int32Array[] {
  const hasMissing = new Uint8Array(dim);
  for (const i of rows) for (let j = 0; j < dim; j++) if (Number.isNaN(data[i * dim + j])) hasMissing[j] = 1;
  const [complete, incomplete] = [0, 1].map((flag) => indicesWhere(dim, (j) => hasMissing[j] === flag));
  const size = Math.ceil(BATCH / (rows.length + 1));
  return [
    ...Array.from({ length: Math.ceil(complete.length / size) }, (_, k) => complete.subarray(k * size, (k + 1) * size)),
    ...Array.from(incomplete, (j) => Int32Array.of(j)),
  ];
}

/** A copy of the submatrix with the given rows and columns. */
function gather({ data, dim }: Points, rows: Int32Array, columns: Int32Array): Points {
  const values = new Float64Array(rows.length * columns.length);
  for (let k = 0, to = 0; k < rows.length; k++) {
    for (let c = 0, from = rows[k] * dim; c < columns.length; c++) values[to++] = data[from + columns[c]];
  }
  return flatPoints(values, columns.length);
}

/** A batch of columns in the rows of a lineage that have them, or undefined if none has. */
export function observedOn(lineage: WeightedLineage, values: Points, batch: Int32Array): Observed | undefined {
  const rows = lineage.rows.filter((i) => !Number.isNaN(values.data[i * values.dim + batch[0]]));
  if (rows.length === 0) return undefined;
  return {
    y: gather(values, rows, batch),
    t: selectValues(lineage.pseudotime, rows),
    w: selectValues(lineage.weight, rows),
    period: lineage.curve.closed ? lineage.curve.length : undefined,
  };
}
