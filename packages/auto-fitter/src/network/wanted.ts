// What the options make of a network.
import { type FitterInput, type Points, projectPoints } from "@principal-curves/core";
import { componentScores, groupRows, indicesWhere, selectValues, sum } from "@principal-curves/core/toolkit";
import { chainsOf, joinPieces, mainPath, networkOf, openLoops, piecesOf, type Sketch, sharesOf } from "@principal-curves/skeleton";
import type { Stages } from "../search/stages.js";
import { type Sketched, sketchOn } from "./sketching.js";

/** The rows of side branches keep this share of their weight, which is too little to count. */
const SET_ASIDE = 1e-9;

/** Whether the user asks for one curve, outright or by an option that is about one. */
export function wantsCurve({ shape, closed, ends }: FitterInput): boolean {
  return shape ? shape === "curve" : closed !== undefined || ends !== undefined;
}

/** Whether the pieces of a sketch are stages of one course: most of the variance of the times lies between them. */
function followInTime(sketch: Sketch, time: Float64Array): boolean {
  const pieceOf = new Map(piecesOf(sketch).flatMap((piece, p) => piece.map((vertex) => [vertex, p] as const)));
  const chains = chainsOf(sketch);
  const labels = new Int32Array(time.length).fill(-1);
  for (const [c, { rows }] of sharesOf(sketch, chains, false).entries()) {
    for (const i of rows) if (!Number.isNaN(time[i])) labels[i] = pieceOf.get(chains[c].vertices[0]) as number;
  }
  const squaresOf = (rows: Int32Array): number => {
    const times = selectValues(time, rows);
    const mean = sum(times) / times.length;
    return sum(times.map((own) => (own - mean) ** 2));
  };
  return sum(groupRows(labels).map(squaresOf)) < squaresOf(indicesWhere(time.length, (i) => labels[i] >= 0)) / 2;
}

/** Makes a sketch a tree if that is asked for, as it is by naming the first rows. Pieces that follow one another in time are joined. */
export function conform(sketched: Sketched, stages: Stages): void {
  const { shape, rooted } = stages.input;
  const { time } = stages.at(sketched.level).rows;
  const isTree = shape ? shape === "tree" : rooted && !wantsCurve(stages.input);
  const isCourse = !shape && time && followInTime(sketchOn(stages, sketched, sketched.level), time);
  if (isTree) openLoops(sketched.sketch);
  if (isTree || isCourse) joinPieces(sketched.sketch);
}

/** The weights under which only the rows of a network's main path count. It gives none if the network does not branch. */
export function mainPathWeights(sketch: Sketch, { input, view }: Stages): Float64Array | undefined {
  const chains = chainsOf(sketch);
  if (!input.ends && sketch.vertices.every(({ segments }) => segments.length < 3)) return undefined;
  const { curves } = networkOf(sketch, chains);
  const chainsAt = (points: Points): Int32Array => projectPoints(curves, componentScores(points, view)).branch;
  const [first, last] = (input.ends ?? []).map((pin) => (pin ? chains[chainsAt(pin)[0]] : undefined));
  const path = new Set(mainPath(chains, { closed: input.closed, first, last }));
  if (path.size === 0 || path.size === chains.length) return undefined;
  const nearest = chainsAt(input.points);
  return input.weights.map((weight, i) => (path.has(chains[nearest[i]]) ? weight : SET_ASIDE * weight));
}
