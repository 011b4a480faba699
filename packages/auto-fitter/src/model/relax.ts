import type { Curve } from "@principal-curves/core";
import { flatPoints } from "@principal-curves/core/toolkit";
import { observe, place } from "./observe.js";
import type { Rows } from "./rows.js";
import type { State } from "./state.js";
import { along, spacingOf, type Tube } from "./tube.js";
import { onState } from "./wasm.js";

/** How one round is run. */
export interface Round {
  /** Whether to choose the bandwidth again. */
  tune?: boolean;
  /** Whether to raise it, if not, to what the number of columns demands. */
  floor?: boolean;
  /** Cells to a bandwidth. */
  fineness?: number;
  /** The positions between which an open curve is fitted; by default, those of the outermost members. */
  range?: ArrayLike<number>;
}

/** With fewer cells to a bandwidth, the polyline's corners would count as noise. */
const FINENESS = 3;

/** A state about a rough curve, in which `member` says which rows belong to it. */
export function begin(
  curve: Curve,
  bandwidth: Float64Array,
  rows: Rows,
  member: Float64Array,
  joined: Tube["joined"] = [false, false],
): State {
  const unknown = new Float64Array(0);
  const tube = { curve, bandwidth, variance: unknown, density: unknown, stiffness: 1, clutter: 0, df: 0, joined };
  return { tube, seen: { ...place(curve, rows.points), member, pull: member, logLikelihood: -Infinity } };
}

/** The state that a tube has among other rows of the same space. */
export function among(tube: Tube, rows: Rows): State {
  return { tube, seen: observe(tube, rows) };
}

/** A state about a curve that is put together from parts of the state's own. The rows in `adopted` join it. */
export function carryOver({ tube, seen }: State, rows: Rows, curve: Curve, adopted: number[] = []): State {
  const { lambda } = place(tube.curve, curve.vertices);
  const spacing = spacingOf(curve);
  const bandwidthAt = along(tube.curve, tube.bandwidth);
  const member = seen.member.slice();
  for (const row of adopted) member[row] = 1;
  const state = begin(
    curve,
    lambda.map((at, k) => Math.max(bandwidthAt(at), 0.4 * spacing[k])),
    rows,
    member,
  );
  return { ...state, tube: { ...state.tube, stiffness: tube.stiffness } };
}

/** The tube that best fits the rows at their present positions, or the same one if its curve would collapse. */
export function refit(
  state: State,
  rows: Rows,
  { tune = false, floor = false, fineness = FINENESS, range = [0, 0] }: Round = {},
): Tube {
  const round = {
    tune,
    raise: floor,
    fineness,
    from: range[0],
    to: range[1],
  };
  const { nodes, positions, variance, density, bandwidth, clutter, df } = onState("refit", state, rows, round);
  if (nodes.length === 0) return state.tube;
  const {
    curve: { closed },
    stiffness,
    joined,
  } = state.tube;
  const vertices = flatPoints(nodes, rows.points.dim);
  const curve = {
    vertices,
    arcLength: positions.subarray(0, vertices.n),
    length: positions[positions.length - 1],
    closed,
  };
  return { curve, variance, density, bandwidth, stiffness, clutter: clutter[0], df: df[0], joined };
}

/** Refits the tube and places the rows again, `count` times. */
export function relax(state: State, rows: Rows, count: number, round: Round = {}): State {
  if (count === 0) return state;
  const tube = refit(state, rows, round);
  return tube === state.tube ? state : relax(among(tube, rows), rows, count - 1, round);
}
