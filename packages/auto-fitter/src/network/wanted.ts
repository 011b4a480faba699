// What the options make of a network.
import { type FitterInput, type Points, projectPoints } from "@principal-curves/core";
import { componentScores } from "@principal-curves/core/toolkit";
import { chainsOf, mainPath, networkOf, type Sketch } from "@principal-curves/skeleton";
import type { Stages } from "../search/stages.js";

/** The rows of side branches keep this share of their weight, which is too little to count. */
const SET_ASIDE = 1e-9;

/** Whether the user asks for one curve, outright or by an option that is about one. */
export function wantsCurve({ shape, closed, ends }: FitterInput): boolean {
  return shape ? shape === "curve" : closed !== undefined || ends !== undefined;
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
