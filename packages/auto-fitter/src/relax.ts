import { type Curve, createCurve, extendCurve, pointsAlong, sum } from "@principal-curves/core";
import { chooseBandwidth, leastBandwidth } from "./bandwidth.js";
import { Elastic } from "./elastic.js";
import { layGrid } from "./grid.js";
import { type Observation, observe, place } from "./observe.js";
import { estimateProfiles, toDensity } from "./profiles.js";
import { along, spacingOf, type Tube } from "./tube.js";
import type { Rows } from "./view.js";

/** A tube, and the rows as it sees them. */
export interface State {
  tube: Tube;
  seen: Observation;
}

/** How one round is run. */
export interface Round {
  /** Whether to choose the bandwidth again. */
  tune?: boolean;
  /** Whether to raise it, if not, to what the number of columns demands. */
  floor?: boolean;
  /** Cells to a bandwidth. */
  fineness?: number;
  /** The positions between which an open curve is fitted; by default, those of the outermost members. */
  range?: [number, number];
}

/** With fewer cells to a bandwidth, the polyline's corners would count as noise. */
const FINENESS = 3;

/** A state about a rough curve, in which `member` says which rows belong to it. */
export function begin(curve: Curve, bandwidth: Float64Array, rows: Rows, member: Float64Array): State {
  const unknown = new Float64Array(0);
  const tube = { curve, bandwidth, variance: unknown, density: unknown, stiffness: 1, clutter: 0, df: 0 };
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

/**
 * How much wider the noise is in its widest direction than on average. It follows from how much the squared
 * distances vary: little if many directions share the noise, much if one holds it.
 */
function noiseStretch({ cell }: { cell: Int32Array }, seen: Observation, variance: Float64Array, q: number): number {
  let [count, first, second] = [0, 0, 0];
  for (let i = 0; q > 1 && i < cell.length; i++) {
    if (cell[i] < 0) continue;
    const z = Math.min(seen.squared[i] / variance[cell[i]], q + 9 * Math.sqrt(q));
    count += seen.member[i];
    first += seen.member[i] * z;
    second += seen.member[i] * z * z;
  }
  const directions = (2 * first * first) / (second * count - first * first);
  return directions > 0 ? Math.sqrt(q / Math.max(1, Math.min(q, directions))) : 1;
}

/** The tube that best fits the rows at their present positions. */
export function refit(
  { tube, seen }: State,
  rows: Rows,
  { tune = false, floor = false, fineness = FINENESS, range }: Round = {},
): Tube {
  const grid = layGrid(tube, seen, fineness, range);
  const nodes = grid.edges.subarray(0, grid.size);
  const profiles = estimateProfiles(grid, seen, rows);
  const elastic = new Elastic(grid, seen, rows, profiles);
  let bandwidth: Float64Array = nodes.map(along(tube.curve, tube.bandwidth));
  const q = rows.points.dim - 1;
  if (tune) {
    const [before, after] = [Math.max(0, -nodes[0]), Math.max(0, nodes[grid.size - 1] - tube.curve.length)];
    const now = pointsAlong(
      extendCurve(tube.curve, before, after),
      nodes.map((x) => x + before),
    );
    const least = leastBandwidth(profiles, q, tube.stiffness * noiseStretch(grid, seen, profiles.variance, q));
    bandwidth = chooseBandwidth(elastic, now, bandwidth, least, profiles.rate, rows.radius);
  } else if (floor) {
    bandwidth = leastBandwidth(profiles, q, 0).map((least, k) => Math.max(least, bandwidth[k]));
  }
  const solution = elastic.solve(bandwidth);
  const curve = createCurve(solution.nodes, grid.closed);
  if (curve.vertices.n < grid.size || !(curve.length > 1e-6 * rows.radius)) return tube;
  const df = sum(solution.leverage);
  // Residuals understate the noise by what the fit has taken from them.
  const variance = profiles.variance.map((value) => value / Math.max(0.3, 1 - df / profiles.members));
  const edges = grid.closed ? Float64Array.of(...curve.arcLength, curve.length) : curve.arcLength;
  return {
    curve,
    variance,
    density: toDensity({ ...grid, edges }, profiles.rate),
    bandwidth,
    stiffness: tube.stiffness,
    clutter: profiles.clutter,
    df,
  };
}

/** Refits the tube and places the rows again, `count` times. */
export function relax(state: State, rows: Rows, count: number, round: Round = {}): State {
  if (count === 0) return state;
  const tube = refit(state, rows, round);
  return tube === state.tube ? state : relax(among(tube, rows), rows, count - 1, round);
}
