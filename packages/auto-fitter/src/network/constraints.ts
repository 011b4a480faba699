// Applies the options `shape`, `ends`, `closed` and `time` to a network.
import { createCurve, type FitterInput, type Points, projectPoints } from "@principal-curves/core";
import {
  componentScores,
  fromScores,
  groupRows,
  indicesWhere,
  selectValues,
  sum,
  wantsCurve,
} from "@principal-curves/core/internal";
import {
  chainsOf,
  curveThrough,
  endsOf,
  forksOf,
  isLeaf,
  joinPieces,
  mainPath,
  networkOf,
  openLoops,
  type Sketch,
  sharesOf,
  sketchPieces,
} from "@principal-curves/skeleton/internal";
import type { Rows } from "../model/rows.js";
import type { Stages } from "../search/stages.js";

/** Weight factor that effectively excludes the rows of side branches. */
const EXCLUDED_WEIGHT = 1e-9;

/** Whether a sketch's components are successive in time: most of the variance of the times is between them. */
function followInTime(sketch: Sketch, time: Float64Array): boolean {
  const pieceOf = new Map(sketchPieces(sketch).flatMap((piece, p) => piece.map((vertex) => [vertex, p] as const)));
  const chains = chainsOf(sketch);
  const labels = new Int32Array(time.length).fill(-1);
  for (const [c, { rows }] of sharesOf(sketch, chains, false).entries()) {
    for (const i of rows) if (!Number.isNaN(time[i])) labels[i] = pieceOf.get(chains[c].vertices[0]) as number;
  }
  const squaresOf = (rows: Int32Array): number => {
    const times = selectValues(time, rows);
    const mean = sum(times) / times.length;
    return sum(times.map((value) => (value - mean) ** 2));
  };
  return sum(groupRows(labels).map(squaresOf)) < squaresOf(indicesWhere(time.length, (i) => labels[i] >= 0)) / 2;
}

/**
 * Makes a sketch a tree if `shape` or root rows ask for one, and joins components that are successive in time. Returns
 * whether it may have changed.
 */
export function conform(sketch: Sketch, input: FitterInput, { time }: Rows): boolean {
  const { shape, rooted } = input;
  const isTree = shape ? shape === "tree" : rooted && !wantsCurve(input);
  const isCourse = !shape && time && followInTime(sketch, time);
  if (isTree) openLoops(sketch);
  if (isTree || isCourse) joinPieces(sketch);
  return Boolean(isTree || isCourse);
}

/** Whether a sketch is more than one curve. */
export const isNetwork = (sketch: Sketch): boolean => forksOf(sketch) > 0 || sketchPieces(sketch).length > 1;

/**
 * The input for fitting one curve along a network's main path, with the other rows excluded. The path joins any pinned
 * ends, or else starts from the root if that is on a terminal branch. Returns undefined if there is no choice of path.
 */
export function alongMainPath(sketch: Sketch, { input, view }: Stages): FitterInput | undefined {
  if (!input.ends && forksOf(sketch) === 0) return undefined;
  const chains = chainsOf(sketch);
  const { curves } = networkOf(sketch, chains);
  const chainsAt = (points: Points): Int32Array => projectPoints(curves, componentScores(points, view)).branch;
  const [first, last, root] = [input.ends?.[0], input.ends?.[1], input.from].map((point) =>
    point ? chains[chainsAt(point)[0]] : undefined,
  );
  const isRooted = !input.ends && !input.closed && root && endsOf(root).some(isLeaf);
  const path = mainPath(chains, { closed: input.closed, first: isRooted ? root : first, last });
  if (path.chains.length === 0) return undefined;
  const closed = input.closed ?? path.vertices[0] === path.vertices.at(-1);
  const start = createCurve(fromScores(curveThrough(sketch, path.vertices, closed).vertices, view), closed);
  const [nearest, onPath] = [chainsAt(input.points), new Set(path.chains)];
  const weights = input.weights.map((weight, i) =>
    onPath.has(chains[nearest[i]]) ? weight : EXCLUDED_WEIGHT * weight,
  );
  return { ...input, weights, start, closed, startOrigin: "fit" };
}
