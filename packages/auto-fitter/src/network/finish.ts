import {
  type Curve,
  createCurve,
  type FitterInput,
  type Points,
  projectPoints,
  type Smoother,
} from "@principal-curves/core";
import {
  bendEnds,
  dot,
  drain,
  flatPoints,
  fromScores,
  groupRows,
  rowOf,
  segmentDirection,
  selectRows,
  selectValues,
  sum,
} from "@principal-curves/core/internal";
import { convergeOnSample, fitAll } from "../finish/finish.js";
import { resmooth } from "../finish/resmooth.js";
import { among } from "../model/relax.js";
import { describeRows, type Rows } from "../model/rows.js";
import { isFitted, type Tube } from "../model/tube.js";
import type { Branch } from "./branches.js";

/** A branch in all the columns. Its `curve` is the final one, and its `tube` tells its rows from clutter. */
interface Drawn {
  curve: Curve;
  df?: number;
  tube: Tube;
  rows: Rows;
  nodes: readonly number[];
  converged: boolean;
}

/** A branch bends towards its junction over this many bandwidths. */
const BEND = 3;
/** An end holds its junction along the branch with this share of the force with which it holds it across. */
const LENGTHWISE = 0.15;

/** A branch as it was found, with its noise spread over all the columns. */
function lifted({ best: { tube }, view, rows, nodes }: Branch, points: Points): Drawn {
  const curve = createCurve(fromScores(tube.curve.vertices, view), tube.curve.closed);
  const variance = tube.variance.map((own) => (own * (view.axes.n - 1) + view.unseenVariance) / (points.dim - 1));
  return {
    curve,
    df: tube.df,
    tube: { ...tube, curve, variance },
    rows: describeRows(points, rows.weights, 1, view, rows),
    nodes,
    converged: true,
  };
}

function draw(branch: Branch, input: FitterInput, smoother?: Smoother): Drawn {
  // Rounded rows were searched as they might have been, but are fitted as they are.
  const recorded = selectRows(input.points, branch.sample.rows);
  const settled = branch.bare ? undefined : drain(convergeOnSample(branch));
  if (!settled || !isFitted(settled.tube)) return lifted(branch, recorded);
  const rows = { ...settled.rows, points: recorded };
  const last = { ...among(settled.tube, rows), rows };
  return { ...settled, ...(smoother ? resmooth(smoother, settled, last) : fitAll(last, input)), nodes: branch.nodes };
}

/** The point that lies best on the lines along which some branches end, each by the precision of its end. */
function junctionOf(ends: { branch: Drawn; side: number }[]): Points {
  const lines = ends.map(({ branch: { curve, tube, rows }, side }) => {
    const k = side * (tube.variance.length - 1);
    const weight =
      ((1 + rows.observations) * tube.density[k] * Math.min(tube.bandwidth[k], curve.length / 4)) / tube.variance[k];
    const heading = segmentDirection(curve, side * Math.max(0, curve.vertices.n - 2));
    return { point: rowOf(curve.vertices, side * (curve.vertices.n - 1)), heading, weight };
  });
  const total = sum(lines.map(({ weight }) => weight));
  let place = lines[0].point;
  for (let round = 0; round < 3 / LENGTHWISE; round++) {
    const next = place.slice();
    for (const { point, heading, weight } of lines) {
      const offset = point.map((x, j) => x - place[j]);
      const along = (1 - LENGTHWISE) * dot(offset, heading);
      for (let j = 0; j < next.length; j++) next[j] += (weight / total) * (offset[j] - along * heading[j]);
    }
    place = next;
  }
  return flatPoints(place, place.length);
}

/** The branches' curves, bent to meet at their junctions. */
function meet(branches: Drawn[]): Curve[] {
  const ends = new Map<number, { branch: Drawn; side: number }[]>();
  for (const branch of branches) {
    for (const [side, node] of branch.nodes.entries()) {
      if (branch.tube.joined[side]) ends.set(node, [...(ends.get(node) ?? []), { branch, side }]);
    }
  }
  const places = new Map(Array.from(ends, ([node, own]) => [node, junctionOf(own)]));
  return branches.map(({ curve, nodes, tube: { bandwidth } }) => {
    const [first, last] = nodes.map((node) => places.get(node) ?? null);
    return first || last
      ? bendEnds(curve, [first, last], [BEND * bandwidth[0], BEND * bandwidth[bandwidth.length - 1]])
      : curve;
  });
}

/** A network in all the columns, and what it makes of all the rows. */
export interface FinishedNetwork {
  curves: Curve[];
  nodes: (readonly number[])[];
  df: number | null;
  converged: boolean;
  /** The chance that each row is not clutter, and the mean squared distance of those that are not. */
  member: Float64Array;
  meanSquaredDistance: number;
}

/** Rows are copied to be weighed, about this many values at a time. */
const BLOCK_VALUES = 1 << 18;

/** The number of each group, with each run of at most `size` of its rows. */
function* inBlocks(groups: Int32Array[], size: number): Generator<[number, Int32Array]> {
  for (const [c, rows] of groups.entries())
    for (let from = 0; from < rows.length; from += size) yield [c, rows.subarray(from, from + size)];
}

/** Draws each branch as a single curve is drawn, and makes them meet. */
export function finishNetwork(branches: Branch[], input: FitterInput, smoother?: Smoother): FinishedNetwork {
  const drawn = branches.map((branch) => draw(branch, input, smoother));
  const curves = meet(drawn);
  // The positions are not needed, so their array takes the memberships.
  const { lambda: member, distance, branch } = projectPoints(curves, input.points);
  let [squares, total] = [0, 0];
  for (const [c, own] of inBlocks(groupRows(branch, curves.length), Math.ceil(BLOCK_VALUES / input.points.dim))) {
    const { tube, rows } = drawn[c];
    const [points, weights] = [selectRows(input.points, own), selectValues(input.weights, own)];
    const { seen } = among(tube, { ...rows, points, weights, unit: 0 });
    for (let k = 0; k < own.length; k++) {
      member[own[k]] = seen.member[k];
      squares += weights[k] * seen.member[k] * distance[own[k]] ** 2;
      total += weights[k] * seen.member[k];
    }
  }
  return {
    curves,
    nodes: drawn.map(({ nodes }) => nodes),
    df: drawn.some(({ df }) => df === undefined) ? null : sum(drawn.map(({ df }) => df ?? 0)),
    converged: drawn.every(({ converged }) => converged),
    member,
    meanSquaredDistance: squares / (total || 1),
  };
}
