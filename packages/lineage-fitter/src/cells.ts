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
  withoutWildRows,
} from "@principal-curves/core/internal";

/** A sample of the rows, with what the user knows of each. */
export interface Cells {
  /** In the leading components, where the search runs, and in all the columns. */
  points: Points;
  whole: Points;
  /** Their mean is 1. */
  weights: Float64Array;
  /** Each one's label, or −1. */
  labels: Int32Array;
  /** Each one's time, as a rank among at most ten stages, or NaN. */
  stages?: Float64Array;
  /** The user's word that nothing finer than this is a shape, or 0. */
  leastWidth: number;
}

/** The sample, and which of its cells are the user's root and fates. */
export interface Known {
  cells: Cells;
  root?: Int32Array;
  fates?: Int32Array[];
  /** The variance in the directions that the leading components leave out. */
  unseenVariance: number;
}

const SAMPLE_SIZE = 2000;
/** The sample has about this many cells of each state that the user names, however rare it is. */
const FEWEST = 30;
/** Components are kept even if they look like noise: a rare fate adds little variance to the one that it lies along. */
const MOST_COMPONENTS = 20;
const MOST_STAGES = 10;
/**
 * A cell is a stray if its neighbour of this rank is so many times as far as is usual, both overall and among its own
 * neighbours. The second test keeps a sparse stretch beside a dense clump.
 */
const STRAY = { rank: 10, overall: 3, nearby: 2 };
/** A cell that counts for less than this share of an observation would only make false links. */
const FAINT = 0.01;

export function selectCells(cells: Cells, rows: Int32Array): Cells {
  const { points, whole, labels, stages, leastWidth } = cells;
  const weights = selectValues(cells.weights, rows);
  const mean = sum(weights) / weights.length;
  return {
    points: selectRows(points, rows),
    whole: selectRows(whole, rows),
    weights: weights.map((weight) => weight / mean),
    labels: rows.map((i) => labels[i]),
    stages: stages && selectValues(stages, rows),
    leastWidth,
  };
}

/** Times as ranks from 0, with neighbouring ones merged if there are too many. */
function stagesOf(times: Float64Array): Float64Array {
  const known = indicesWhere(times.length, (i) => !Number.isNaN(times[i]));
  const values = selectValues(times, known);
  const quota = new Set(values).size > MOST_STAGES ? known.length / MOST_STAGES : 1;
  const [stages, order] = [times.slice(), sortOrder(values)];
  for (let k = 0, stage = 0, first = 0; k < order.length; k++) {
    if (k - first >= quota && values[order[k]] > values[order[k - 1]]) [stage, first] = [stage + 1, k];
    stages[known[order[k]]] = stage;
  }
  return stages;
}

/** The cells that count and are not strays. A group that is mostly strays is kept: it is sparse, but real. */
function soundCells({ points, weights }: Cells, groups: Int32Array[]): Int32Array {
  const { squared, rowsOf } = nearestRows(points, 1 + Math.min(STRAY.rank, Math.ceil(points.n / 8)));
  const reach = weights.map((_, i) => squared.data[(i + 1) * squared.dim - 1]);
  const [limit, least] = [STRAY.overall ** 2 * quantile(reach, 0.5), FAINT * unitWeight(weights)];
  const fitsIn = (i: number): boolean => reach[i] <= STRAY.nearby ** 2 * quantile(selectValues(reach, rowsOf(i)), 0.5);
  const isSound = reach.map((own, i) => Number((own <= limit || fitsIn(i)) && weights[i] >= least));
  for (const group of groups) {
    const isSparse = group.length >= STRAY.rank / 2 && sum(selectValues(isSound, group)) <= group.length / 2;
    if (isSparse) for (const i of group) isSound[i] = 1;
  }
  const isEnough = sum(isSound) >= 2;
  return indicesWhere(points.n, (i) => isSound[i] > 0 || !isEnough);
}

/** Makes the function that gives the places in `drawn` of those of some rows that are in it. */
function finder(drawn: Int32Array): (rows: Int32Array) => Int32Array {
  const places = new Map(Array.from(drawn, (row, k) => [row, k]));
  return (rows) => rows.map((row) => places.get(row) ?? -1).filter((k) => k >= 0);
}

/** Draws the sample, and finds the user's states in it. Without `from`, the root is the earliest stage. */
export function drawCells(input: FitterInput): Known {
  const { root, fates, labels } = input.states ?? {};
  const named = [...(root ? [root] : []), ...(fates ?? [])];
  const groups = [...named.map(({ rows }) => rows), ...(labels ? groupRows(labels.codes) : [])];
  const sample = sampleGroups(input, groups, SAMPLE_SIZE, FEWEST);
  const view = principalComponents(sample.points, MOST_COMPONENTS, withoutWildRows(sample.points, sample.weights));
  const drawn: Cells = {
    points: componentScores(sample.points, view),
    whole: sample.points,
    weights: sample.weights,
    labels: sample.rows.map((i) => labels?.codes[i] ?? -1),
    stages: input.time && selectValues(input.time, sample.rows),
    leastWidth: input.width ?? 0,
  };
  const sound = soundCells(drawn, groups.map(finder(sample.rows)));
  const cells = selectCells(drawn, sound);
  const stages = cells.stages && stagesOf(cells.stages);
  const among = finder(sound.map((k) => sample.rows[k]));
  /** A state that has no cell in the sample, as a point has not, is the cells nearest to it. */
  function find({ rows, points }: Pick<State, "rows" | "points">): Int32Array {
    const own = among(rows);
    return own.length > 0 ? own.sort() : Int32Array.from(new Set(nearestRows(cells.whole, 1, points).rows));
  }
  const earliest = sound.map((k) => sample.rows[k]).filter((_, i) => stages?.[i] === 0);
  const first = root ?? (input.from && { rows: earliest, points: input.from });
  const unseenVariance = Math.max(0, view.totalVariance - sum(view.variances));
  return { cells: { ...cells, stages }, root: first && find(first), fates: fates?.map(find), unseenVariance };
}
