import { type Curve, createCurve, type FitterInput, type Points, type Smoother } from "@principal-curves/core";
import {
  bendEnds,
  dot,
  drain,
  flatPoints,
  fromScores,
  rowOf,
  segmentDirection,
  selectRows,
  sum,
} from "@principal-curves/core/internal";
import type { FinalFit } from "../details.js";
import { convergeOnSample, fitAll } from "../finish/finish.js";
import { resmooth } from "../finish/resmooth.js";
import type { Branch } from "../model/candidate.js";
import { among } from "../model/relax.js";
import { describeRows, type Rows } from "../model/rows.js";
import { isFitted, type Tube } from "../model/tube.js";
import { classifyRows } from "./classify.js";

/** A branch in all the columns: its final `curve`, and the `tube` that separates its inliers from clutter. */
interface FinishedBranch {
  curve: Curve;
  df?: number;
  tube: Tube;
  rows: Rows;
  nodes: readonly number[];
  converged: boolean;
}

/** Length over which a branch is bent to meet its junction, in bandwidths. */
const BEND_BANDWIDTHS = 3;
/** Weight of a junction's distance along a branch's end, relative to its distance across it. */
const TANGENTIAL_WEIGHT = 0.15;

/** Maps a branch to all the columns without refitting, spreading its residual variance over them. */
function lifted({ tube, view, rows, nodes = [] }: Branch, points: Points): FinishedBranch {
  const curve = createCurve(fromScores(tube.curve.vertices, view), tube.curve.closed);
  const variance = tube.variance.map((part) => (part * (view.axes.n - 1) + view.residualVariance) / (points.dim - 1));
  return {
    curve,
    df: tube.df,
    tube: { ...tube, curve, variance },
    rows: describeRows(points, rows.weights, 1, view, rows),
    nodes,
    converged: true,
  };
}

function finishBranch(branch: Branch, input: FitterInput, smoother?: Smoother): FinishedBranch {
  // The search jittered rounded rows, but the final fit uses the recorded values.
  const recorded = selectRows(input.points, branch.sample.rows);
  const settled = branch.bare ? undefined : drain(convergeOnSample(branch));
  if (!settled || !isFitted(settled.tube)) return lifted(branch, recorded);
  const rows = { ...settled.rows, points: recorded };
  const last = { ...among(settled.tube, rows), rows };
  return {
    ...settled,
    ...(smoother ? resmooth(smoother, settled, last) : fitAll(last, input)),
    nodes: branch.nodes ?? [],
  };
}

/** The point nearest to the branches' end tangents, by least squares weighted by the precision of each end. */
function junctionOf(ends: { branch: FinishedBranch; side: number }[]): Points {
  const lines = ends.map(({ branch: { curve, tube, rows }, side }) => {
    const k = side * (tube.variance.length - 1);
    const weight =
      ((1 + rows.observations) * tube.density[k] * Math.min(tube.bandwidth[k], curve.length / 4)) / tube.variance[k];
    const heading = segmentDirection(curve, side * Math.max(0, curve.vertices.n - 2));
    return { point: rowOf(curve.vertices, side * (curve.vertices.n - 1)), heading, weight };
  });
  const total = sum(lines.map(({ weight }) => weight));
  let place = lines[0].point;
  for (let round = 0; round < 3 / TANGENTIAL_WEIGHT; round++) {
    const next = place.slice();
    for (const { point, heading, weight } of lines) {
      const offset = point.map((x, j) => x - place[j]);
      const along = (1 - TANGENTIAL_WEIGHT) * dot(offset, heading);
      for (let j = 0; j < next.length; j++) next[j] += (weight / total) * (offset[j] - along * heading[j]);
    }
    place = next;
  }
  return flatPoints(place, place.length);
}

/** The branches' curves, bent to meet at their junctions. */
function meet(branches: FinishedBranch[]): Curve[] {
  const ends = new Map<number, { branch: FinishedBranch; side: number }[]>();
  for (const branch of branches) {
    for (const [side, node] of branch.nodes.entries()) {
      if (branch.tube.joined[side]) ends.set(node, [...(ends.get(node) ?? []), { branch, side }]);
    }
  }
  const places = new Map(Array.from(ends, ([node, meeting]) => [node, junctionOf(meeting)]));
  return branches.map(({ curve, nodes, tube: { bandwidth } }) => {
    const [first, last] = nodes.map((node) => places.get(node) ?? null);
    return first || last
      ? bendEnds(
          curve,
          [first, last],
          [BEND_BANDWIDTHS * bandwidth[0], BEND_BANDWIDTHS * bandwidth[bandwidth.length - 1]],
        )
      : curve;
  });
}

/** Finishes each branch like a single curve, joins them at their junctions, and classifies all the rows. */
export function finishNetwork(branches: Branch[], input: FitterInput, smoother?: Smoother): FinalFit {
  const finished = branches.map((branch) => finishBranch(branch, input, smoother));
  const curves = meet(finished);
  return {
    curves,
    nodes: finished.map(({ nodes }) => nodes),
    df: finished.some(({ df }) => df === undefined) ? null : sum(finished.map(({ df }) => df ?? 0)),
    converged: finished.every(({ converged }) => converged),
    ...classifyRows(curves, finished, input),
  };
}
