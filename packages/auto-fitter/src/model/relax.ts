import type { Curve } from "@principal-curves/core";
import { flatPoints } from "@principal-curves/core/toolkit";
import { observe, place } from "./observe.js";
import type { Rows } from "./rows.js";
import type { State } from "./state.js";
import { along, spacingOf, type Tube } from "./tube.js";
import { onState } from "./wasm.js";

/** Options for one iteration. */
export interface Round {
  /** Whether to select the bandwidth again. */
  tune?: boolean;
  /** Whether to raise the bandwidth to its minimum for this number of columns. */
  floor?: boolean;
  /** Grid cells per bandwidth. */
  cellsPerBandwidth?: number;
  /** The positions between which an open curve is fitted; by default, those of the outermost inliers. */
  range?: ArrayLike<number>;
}

/** Default grid cells per bandwidth. With fewer, the polyline's corners would inflate the noise. */
const CELLS_PER_BANDWIDTH = 3;

/** The initial state for a rough curve, given each row's inlier probability in `member`. */
export function begin(
  curve: Curve,
  bandwidth: Float64Array,
  rows: Rows,
  member: Float64Array,
  joined: Tube["joined"] = [false, false],
): State {
  const unknown = new Float64Array(0);
  const tube = { curve, bandwidth, variance: unknown, density: unknown, stiffness: 1, clutter: 0, df: 0, joined };
  return { tube, eStep: { ...place(curve, rows.points), member, robustWeight: member, logLikelihood: -Infinity } };
}

/** The state of a tube on other rows in the same space. */
export function among(tube: Tube, rows: Rows): State {
  return { tube, eStep: observe(tube, rows) };
}

/** The initial state for a curve rearranged from the state's own, keeping its bandwidth. `adopted` become inliers. */
export function carryOver({ tube, eStep }: State, rows: Rows, curve: Curve, adopted: number[] = []): State {
  const { lambda } = place(tube.curve, curve.vertices);
  const spacing = spacingOf(curve);
  const bandwidthAt = along(tube.curve, tube.bandwidth);
  const member = eStep.member.slice();
  for (const row of adopted) member[row] = 1;
  const bandwidth = lambda.map((at, k) => Math.max(bandwidthAt(at), 0.4 * spacing[k]));
  const state = begin(curve, bandwidth, rows, member);
  return { ...state, tube: { ...state.tube, stiffness: tube.stiffness } };
}

/** M step: the tube refitted to the rows at their current positions, or the same tube if its curve would collapse. */
export function refit(
  state: State,
  rows: Rows,
  { tune = false, floor = false, cellsPerBandwidth = CELLS_PER_BANDWIDTH, range = [0, 0] }: Round = {},
): Tube {
  const round = { tune, raise: floor, cellsPerBandwidth, from: range[0], to: range[1] };
  const { nodes, positions, variance, density, bandwidth, clutter, df } = onState("refit", state, rows, round);
  if (nodes.length === 0) return state.tube;
  const { stiffness, joined } = state.tube;
  const vertices = flatPoints(nodes, rows.points.dim);
  const [arcLength, length] = [positions.subarray(0, vertices.n), positions[positions.length - 1]];
  const curve = { vertices, arcLength, length, closed: state.tube.curve.closed };
  return { curve, variance, density, bandwidth, stiffness, clutter: clutter[0], df: df[0], joined };
}

/** Runs `count` EM iterations: refit the tube, then project the rows again. */
export function relax(state: State, rows: Rows, count: number, round: Round = {}): State {
  if (count === 0) return state;
  const tube = refit(state, rows, round);
  return tube === state.tube ? state : relax(among(tube, rows), rows, count - 1, round);
}
