import { type FitterInput, type Points, type State, sortOrder } from "@principal-curves/core";
import {
  componentScores,
  groupRows,
  indicesWhere,
  nearestRows,
  principalComponents,
  quantile,
  sampleGroups,
  selectRows,
  selectValues,
  sum,
  unitWeight,
  withoutGrossOutlierRows,
} from "@principal-curves/core/internal";

/** A sample of the rows, with what the user knows of each. */
export interface Cells {
  /** The cells in the leading principal components, where the search runs, and in all the columns. */
  points: Points;
  whole: Points;
  /** Normalised to a mean of 1. */
  weights: Float64Array;
  /** Each cell's label, or −1. */
  labels: Int32Array;
  /** Each cell's time, as a rank among at most ten stages, or NaN. */
  stages?: Float64Array;
  /** The option `width`, below which structure is ignored; or 0. */
  minWidth: number;
  seed: number;
}

/** The sample, and which of its cells are the user's root and fates. */
export interface CellSample {
  cells: Cells;
  root?: Int32Array;
  fates?: Int32Array[];
  /** Total variance outside the leading components. */
  residualVariance: number;
}

const SAMPLE_SIZE = 2000;
/** Approximate minimum number of sampled cells from each named state, however rare it is. */
const MIN_PER_STATE = 30;
/** Components are kept even if they look like noise, since a rare fate adds little variance. */
const MAX_COMPONENTS = 20;
const MAX_STAGES = 10;
/**
 * A cell is an outlier if the distance to its `rank`-th neighbour exceeds `overall` times the median of all cells and
 * `nearby` times that of its neighbours. The second test protects a sparse stretch beside a dense cluster.
 */
const OUTLIER = { rank: 10, overall: 3, nearby: 2 };
/** A cell that counts for less than this fraction of an observation is dropped; it would only add false links. */
const MIN_WEIGHT = 0.01;

function selectCells(cells: Cells, rows: Int32Array): Cells {
  const { points, whole, labels, stages } = cells;
  const weights = selectValues(cells.weights, rows);
  const mean = sum(weights) / weights.length;
  return {
    ...cells,
    points: selectRows(points, rows),
    whole: selectRows(whole, rows),
    weights: weights.map((weight) => weight / mean),
    labels: rows.map((i) => labels[i]),
    stages: stages && selectValues(stages, rows),
  };
}

/** Times as ranks from 0, with neighbouring ones merged if there are too many. */
function stagesOf(times: Float64Array): Float64Array {
  const timed = indicesWhere(times.length, (i) => !Number.isNaN(times[i]));
  const values = selectValues(times, timed);
  const quota = new Set(values).size > MAX_STAGES ? timed.length / MAX_STAGES : 1;
  const [stages, order] = [times.slice(), sortOrder(values)];
  for (let k = 0, stage = 0, first = 0; k < order.length; k++) {
    if (k - first >= quota && values[order[k]] > values[order[k - 1]]) [stage, first] = [stage + 1, k];
    stages[timed[order[k]]] = stage;
  }
  return stages;
}

/** The cells that have weight and are not outliers. A group that is mostly outliers is kept: it is sparse but real. */
function inlierCells({ points, weights }: Cells, groups: Int32Array[]): Int32Array {
  const { squared, rowsOf } = nearestRows(points, 1 + Math.min(OUTLIER.rank, Math.ceil(points.n / 8)));
  const reach = weights.map((_, i) => squared.data[(i + 1) * squared.dim - 1]);
  const [limit, minWeight] = [OUTLIER.overall ** 2 * quantile(reach, 0.5), MIN_WEIGHT * unitWeight(weights)];
  const fitsIn = (i: number): boolean =>
    reach[i] <= OUTLIER.nearby ** 2 * quantile(selectValues(reach, rowsOf(i)), 0.5);
  const isInlier = reach.map((found, i) => Number((found <= limit || fitsIn(i)) && weights[i] >= minWeight));
  for (const group of groups) {
    const isSparse = group.length >= OUTLIER.rank / 2 && sum(selectValues(isInlier, group)) <= group.length / 2;
    if (isSparse) for (const i of group) isInlier[i] = 1;
  }
  const isEnough = sum(isInlier) >= 2;
  return indicesWhere(points.n, (i) => isInlier[i] > 0 || !isEnough);
}

/** Returns a function that maps rows to their indices in `drawn`, dropping those that are not in it. */
function finder(drawn: Int32Array): (rows: Int32Array) => Int32Array {
  const places = new Map(Array.from(drawn, (row, k) => [row, k]));
  return (rows) => rows.map((row) => places.get(row) ?? -1).filter((k) => k >= 0);
}

/** Draws the sample, and finds the user's states in it. Without `from`, the root is the earliest stage. */
export function drawCells(input: FitterInput): CellSample {
  const { root, fates, labels } = input.states ?? {};
  const named = [...(root ? [root] : []), ...(fates ?? [])];
  const groups = [...named.map(({ rows }) => rows), ...(labels ? groupRows(labels.codes) : [])];
  const sample = sampleGroups(input, groups, SAMPLE_SIZE, MIN_PER_STATE);
  const view = principalComponents(
    sample.points,
    MAX_COMPONENTS,
    withoutGrossOutlierRows(sample.points, sample.weights),
  );
  const drawn: Cells = {
    points: componentScores(sample.points, view),
    whole: sample.points,
    weights: sample.weights,
    labels: sample.rows.map((i) => labels?.codes[i] ?? -1),
    stages: input.time && selectValues(input.time, sample.rows),
    minWidth: input.width ?? 0,
    seed: input.seed,
  };
  const inliers = inlierCells(drawn, groups.map(finder(sample.rows)));
  const cells = selectCells(drawn, inliers);
  const stages = cells.stages && stagesOf(cells.stages);
  const among = finder(inliers.map((k) => sample.rows[k]));
  /** A state's cells in the sample or, if it has none (as for a point), the cells nearest to it. */
  function find({ rows, points }: Pick<State, "rows" | "points">): Int32Array {
    const found = among(rows);
    return found.length > 0 ? found.sort() : Int32Array.from(new Set(nearestRows(cells.whole, 1, points).rows));
  }
  const earliest = inliers.map((k) => sample.rows[k]).filter((_, i) => stages?.[i] === 0);
  const first = root ?? (input.from && { rows: earliest, points: input.from });
  const residualVariance = Math.max(0, view.totalVariance - sum(view.variances));
  return { cells: { ...cells, stages }, root: first && find(first), fates: fates?.map(find), residualVariance };
}
