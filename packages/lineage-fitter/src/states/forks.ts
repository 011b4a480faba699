// Weighs the evidence that a state ends a lineage of its own, against its being part of the lineages found so far.
import { type Points, projectPoints } from "@principal-curves/core";
import {
  componentScores,
  createPoints,
  dot,
  flatPoints,
  quantile,
  rowOf,
  selectValues,
  sum,
  writePointAt,
} from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";
import { cellsOf, polylineTo, type StateTree, subtreeOf } from "./state-tree.js";

/** The lineages found so far: their last states, all their states, and each state's nearest point on them. */
export interface Drawn {
  ends: number[];
  states: Set<number>;
  feet: Points;
  distance: Float64Array;
}

/** A state off those lineages, the first state on its path that is off them too, and all the states from that one on. */
export interface Branch {
  end: number;
  first: number;
  states: number[];
}

/** A branch needs this weight of cells. */
const MIN_MASS = 10;
/**
 * Spreads are estimated from a quantile of the absolute residuals, over its value for a normal distribution. That of
 * the root is high, so as to take in a tail; it is shrunk a little, since it is set against a branch's median cell.
 */
const SPREAD = { quantile: 0.8, deviations: 1.28 };
const ROOT_SPREAD = { quantile: 0.95, deviations: 2.1 };
/** This many standard errors are taken off a branch's offset. */
const STANDARD_ERRORS = 1.5;
/** A state is at a corner of the cloud if no two others make an angle at it whose cosine is below this. */
const CORNER_COSINE = 0.15;
/** Lineages run through separate clumps if their second widest gap is this fraction of the branch's offset. */
const CLUMPED = 0.05;
/** A clump is then a branch only if a visit to it would add this fraction of that gap to the length of the tree. */
const MIN_DETOUR = 0.2;

export function drawnTo(tree: StateTree, ends: number[]): Drawn {
  const curves = ends.map((end) => polylineTo(tree, end));
  const { lambda, branch, distance } = projectPoints(curves, tree.centres);
  const feet = createPoints(tree.centres.n, tree.centres.dim);
  for (let s = 0; s < feet.n; s++) writePointAt(curves[branch[s]], lambda[s], feet, s);
  return { ends, states: new Set(ends.flatMap((end) => tree.paths[end])), feet, distance };
}

export function branchTo(tree: StateTree, drawn: Drawn, end: number): Branch {
  const first = tree.paths[end].find((s) => !drawn.states.has(s)) as number;
  return { end, first, states: subtreeOf(tree, first) };
}

/**
 * How far a branch stands out from the lineages, in standard deviations along the direction in which it leaves them.
 * It is the lesser of two ratios: its end's offset to the spread of all other cells about the lineages, pooled with its
 * own if that is wider; and its median offset to the spread of the root's cells.
 * So neither the width of the cloud nor a tail of the root counts as a fate.
 */
export function offsetScore(cells: Denoised, tree: StateTree, { feet, distance }: Drawn, branch: Branch): number {
  const { codes, centres, members, root } = tree;
  const { end, states } = branch;
  const mass = sum(selectValues(tree.mass, states));
  if (mass < MIN_MASS) return 0;
  const direction = rowOf(centres, end).map((x, j) => (x - rowOf(feet, end)[j]) / distance[end]);
  const view = { mean: rowOf(feet, end), axes: flatPoints(direction, centres.dim) };
  const [along, expected] = [cells.points, feet].map((points) => componentScores(points, view).data);
  const residuals = along.map((x, i) => Math.abs(x - expected[Math.max(0, codes[i])]));
  const others = cells.weights.map((weight, i) => (codes[i] < 0 || states.includes(codes[i]) ? 0 : weight));
  const spread = Math.max(quantile(residuals, SPREAD.quantile, others) / SPREAD.deviations, cells.minWidth / 2);
  const own = selectValues(along, members[end]).map((x) => x - distance[end]);
  const pooled = Math.max(spread, Math.sqrt((spread ** 2 + dot(own, own) / own.length) / 2));
  // The rank is rounded down, so that one odd cell never sets the spread of a small root.
  const ofRoot = Array.from(root.cells, (i) => Math.abs(along[i] - expected[0])).sort((a, b) => a - b);
  const rootSpread = ofRoot[Math.floor(ROOT_SPREAD.quantile * (ofRoot.length - 1))] / ROOT_SPREAD.deviations;
  const median = quantile(selectValues(along, cellsOf(tree, states)), 0.5);
  return Math.min(distance[end] / pooled, median / rootSpread) - STANDARD_ERRORS / Math.sqrt(mass);
}

/** The most contact that an end, or a state after it, has with the parts of the lineages that do not lead to it. */
export function sideContact(tree: StateTree, drawn: Drawn, end: number, contacts: number[][]): number {
  const beside = [...drawn.states].filter((s) => !tree.paths[end].includes(s));
  return Math.max(...subtreeOf(tree, end).map((s) => sum(selectValues(contacts[s], beside))));
}

/** The cosine of the angle that states `a` and `b` make at a third. It is 1 if either is that state. */
function cosineAt({ lengths }: StateTree, state: number, a: number, b: number): number {
  const [toA, toB] = [lengths[state][a], lengths[state][b]];
  return toA > 0 && toB > 0 ? (toA ** 2 + toB ** 2 - lengths[a][b] ** 2) / (2 * toA * toB) : 1;
}

/** The length that the tree gains if a branch is put into a lineage, or at the end of one, in place of forking off. */
function detourOf({ lengths, parent }: StateTree, drawn: Drawn, { first, end }: Branch): number {
  const inserted = [...drawn.states].filter(Boolean).map((s) => {
    const [before, after] = [lengths[parent[s]], lengths[s]];
    return Math.min(before[first] + after[end], before[end] + after[first]) - before[s];
  });
  const appended = drawn.ends.map((s) => lengths[s][first]);
  return Math.min(...inserted, ...appended) - lengths[parent[first]][first];
}

/**
 * Whether a branch is better read as a stage that the tree has bypassed. That is so if it lies between two successive
 * states, which make an obtuse angle at it. It is also so if the cells form separate clumps, as in a time course, and a lineage could visit it at little
 * cost, unless it lies at a corner of the whole cloud.
 */
export function isOnTheWay(tree: StateTree, drawn: Drawn, branch: Branch): boolean {
  const { parent, gaps } = tree;
  const steps = [...drawn.states].filter(Boolean);
  if (steps.some((s) => cosineAt(tree, branch.end, parent[s], s) < 0)) return true;
  const gap = steps.map((s) => gaps[parent[s]][s]).sort((a, b) => b - a)[1] ?? 0;
  if (gap < CLUMPED * drawn.distance[branch.end] || detourOf(tree, drawn, branch) >= MIN_DETOUR * gap) return false;
  return parent.some((_, a) => parent.some((_, b) => cosineAt(tree, branch.end, a, b) < CORNER_COSINE));
}
