// Divides the cells into states: by their labels, or by k-means.
import type { Points } from "@principal-curves/core";
import {
  columnMeans,
  createRandom,
  DisjointSets,
  flatPoints,
  groupRows,
  indicesWhere,
  kMeans,
  nearestRows,
  type Random,
  selectRows,
  selectValues,
  squaredDistance,
  sum,
  systematicPpsSample,
} from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";

/** The root's cells, and its core: the same without any that lie far from the rest, and would drag its centre. */
export interface Root {
  cells: Int32Array;
  core: Int32Array;
}

/** The states that are known beforehand: the root, and any fates. The `ignored` cells are in no state. */
export interface Known {
  root: Root;
  fates: Int32Array[];
  ignored?: Int32Array[];
}

/** Groups of cells. The first is the root's core, and the next `fateCount` are the known fates. */
export interface States {
  members: Int32Array[];
  root: Root;
  fateCount: number;
  /** The state of each cell, or −1. */
  codes: Int32Array;
  centres: Points;
  /** The total weight of each state's cells. */
  mass: number[];
}

/** The number of k-means runs over which results are averaged, and the most clusters in one. */
const RUNS = 15;
const MAX_CLUSTERS = 20;
const LLOYD_ROUNDS = 4;
/** The least mean size of a cluster, and the least size of any state. A smaller one has no reliable spread. */
const CELLS_PER_CLUSTER = 10;
const MIN_CELLS = 5;
/** A clump is joined by links between mutual nearest `neighbours`. It has this many `cells`, and `share` of its label. */
const CLUMPS = { neighbours: 20, cells: 25, share: 0.2 };
/** Only this many labels, the commonest, are states, since the work grows with the cube of their number. */
const MAX_LABELS = 100;

function statesOf({ points, weights }: Denoised, { root, fates }: Known, others: Int32Array[]): States {
  const members = [root.core, ...fates, ...others];
  const codes = new Int32Array(points.n).fill(-1);
  for (const [s, rows] of members.entries()) for (const i of rows) codes[i] = s;
  const means = members.flatMap((rows) => [...columnMeans(selectRows(points, rows), selectValues(weights, rows))]);
  return {
    members,
    root,
    fateCount: fates.length,
    codes,
    centres: flatPoints(Float64Array.from(means), points.dim),
    mass: members.map((rows) => sum(selectValues(weights, rows))),
  };
}

/** The cells that are left to be divided into states. */
function otherCells({ points }: Denoised, { root, fates, ignored = [] }: Known): Int32Array {
  const isKnown = new Uint8Array(points.n);
  for (const rows of [root.cells, ...fates, ...ignored]) for (const i of rows) isKnown[i] = 1;
  return indicesWhere(points.n, (i) => !isKnown[i]);
}

/** Splits `rows` into the groups that `codes` gives, one code for each row. */
const split = (rows: Int32Array, codes: Int32Array): Int32Array[] =>
  groupRows(codes).map((group) => group.map((k) => rows[k]));

/** A label's cells; or its separate clumps, if it has several large ones, as a sampling day may after a fork. */
function clumpsOf({ places }: Denoised, rows: Int32Array): Int32Array[] {
  const { rowsOf } = nearestRows(selectRows(places, rows), 1 + CLUMPS.neighbours);
  const sets = new DisjointSets(rows.length);
  for (const k of rows.keys()) for (const other of rowsOf(k)) if (rowsOf(other).includes(k)) sets.union(k, other);
  const clumps = split(
    rows,
    rows.map((_, k) => sets.find(k)),
  ).filter(({ length }) => length >= Math.max(CLUMPS.cells, CLUMPS.share * rows.length));
  return clumps.length > 1 ? clumps : [rows];
}

/** A state for each label, if the labels cover most of the other cells and so can show the way between the known states. */
export function labelledStates(cells: Denoised, known: Known): States | undefined {
  const rows = otherCells(cells, known);
  const groups = split(
    rows,
    rows.map((i) => cells.labels[i]),
  ).filter(({ length }) => length >= MIN_CELLS);
  const commonest = groups
    .flatMap((group) => clumpsOf(cells, group))
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_LABELS);
  const isEnough =
    known.fates.length + groups.length >= 2 && sum(commonest.map(({ length }) => length)) > rows.length / 2;
  return isEnough ? statesOf(cells, known, commonest) : undefined;
}

/** The starting centres of k-means++ (Arthur and Vassilvitskii, 2007). */
function seedsOf(points: Points, weights: Float64Array, count: number, random: Random): Points {
  const [seeds, squares] = [[] as number[], new Float64Array(points.n).fill(Infinity)];
  for (let odds = weights; seeds.length < count && sum(odds) > 0; ) {
    const [seed] = systematicPpsSample(odds, 1, random.uniform());
    seeds.push(seed);
    for (let i = 0; i < points.n; i++) squares[i] = Math.min(squares[i], squaredDistance(points, i, points, seed));
    odds = squares.map((square, i) => square * weights[i]);
  }
  return selectRows(points, seeds);
}

/** Several k-means clusterings of the denoised cells, with from `minClusters` to 20 clusters; or the first `runs`. */
export function clusteredStates(cells: Denoised, known: Known, minClusters: number, runs = RUNS): States[] {
  const rows = otherCells(cells, known);
  if (rows.length === 0) return [statesOf(cells, known, [])];
  const [points, weights] = [selectRows(cells.places, rows), selectValues(cells.weights, rows)];
  const most = Math.max(3, Math.min(MAX_CLUSTERS, rows.length / CELLS_PER_CLUSTER));
  const [least, minCells] = [Math.min(minClusters, most / 2), Math.min(MIN_CELLS, rows.length / CELLS_PER_CLUSTER)];
  const random = createRandom(cells.seed);
  return Array.from({ length: runs }, (_, run) => {
    const count = Math.round(least * (most / least) ** (run / (RUNS - 1)));
    const centres = kMeans(points, weights, seedsOf(points, weights, count, random), LLOYD_ROUNDS).points;
    const clusters = split(rows, nearestRows(centres, 1, points).rows).filter(({ length }) => length >= minCells);
    return statesOf(cells, known, clusters);
  });
}
