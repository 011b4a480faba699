// Downweights rows that would bias the curve: at an open end, and where two parts of it overlap. There the curve is
// extrapolated instead.
import { createDoubles, Doubles } from "@principal-curves/core/assembly/host";
import { createPoints, Points } from "@principal-curves/core/assembly/points";
import { clearances } from "./contacts";
import { Grid } from "./grid";
import { Tube } from "./model";
import { Profiles } from "./profiles";

/** Rows within this many σ of an open end are downweighted, or they would pull it into a corner of the cloud. */
const END_ZONE: f64 = 1.25;
/** Distance in σ by which noise carries rows beyond a true end. */
const SPILL_ZONE: f64 = 3;
/** A sparse end shorter than this many σ is treated as noise or outliers, not as a tail. */
const MIN_TAIL_SIGMAS: f64 = 10;
/** Rows between parts closer than this many σ would push them apart, since each projects on the nearer. */
const OVERLAP_SIGMAS: f64 = 2.5;
/** A bandwidth above this many σ, and above two row spacings, indicates that the curve is straight there. */
const STRAIGHT_SIGMAS: f64 = 4;
/** Shrinkage of the curvature when it is extrapolated to an end. */
const CURVATURE_SHRINKAGE: f64 = 0.7;

/** The first node at least `depth` from an end, with `depth` capped at a quarter of the length. */
function nodeAt(grid: Grid, end: i32, depth: f64): i32 {
  const most = min(depth, (grid.edges[grid.cells] - grid.edges[0]) / 4);
  let k = end;
  while (abs(grid.edges[k] - grid.edges[end]) < most) k += end > 0 ? -1 : 1;
  return k;
}

/** Downweights the rows at an open end, and sparse rows near it by the square of their relative density. */
function fadeEnd(grid: Grid, profiles: Profiles, end: i32, fading: Doubles): void {
  // An end that cuts across a hook overestimates σ, so use the estimate further in if that is smaller.
  const variance = profiles.variance;
  const noise = sqrt(min(variance[end], variance[nodeAt(grid, end, SPILL_ZONE * sqrt(variance[end]))]));
  const zone = min(END_ZONE * noise, (grid.edges[grid.cells] - grid.edges[0]) / 8);
  const inner = nodeAt(grid, end, MIN_TAIL_SIGMAS * noise);
  let densest: f64 = 0;
  for (let k = min(end, inner); k <= max(end, inner); k++) densest = max(densest, profiles.rate[k]);
  for (let k = end; k !== inner; k += end > 0 ? -1 : 1) {
    const factor = faded(profiles, k, abs(grid.edges[k] - grid.edges[end]) / zone);
    const share = (2 * profiles.rate[k]) / densest;
    fading[k] = min(fading[k], min(factor, share * share));
  }
}

/** Weight factor at node `k`: 1 once `clear` reaches 1, falling at ½ to a total of about one row per σ of length. */
function faded(profiles: Profiles, k: i32, clear: f64): f64 {
  return max(1 / (1 + sqrt(profiles.variance[k]) * profiles.rate[k]), min(1, 2 * clear - 1));
}

/** The factor by which the weights of the rows at each node are multiplied. */
export function fadingOf(tube: Tube, grid: Grid, profiles: Profiles): Doubles {
  const fading = createDoubles(grid.size);
  const clearance = clearances(tube);
  for (let k = 0; k < grid.size; k++) {
    const apart = tube.curve.profileAt(clearance, grid.edges[k]);
    fading[k] = faded(profiles, k, apart / (OVERLAP_SIGMAS * sqrt(profiles.variance[k])));
  }
  for (let side = 0; side < 2; side++) if (tube.isLeaf(side)) fadeEnd(grid, profiles, side * grid.cells, fading);
  return fading;
}

/** The curvature vector at each open end, extrapolated from the interval one to four bandwidths before it. */
export function endBends(tube: Tube, observations: f64): Points {
  const curve = tube.curve;
  const data = curve.vertices.data;
  const dim = curve.vertices.dim;
  const bends = createPoints(2, dim);
  const stops = createPoints(3, dim);
  for (let side = 0; !curve.closed && tube.variance.length > 0 && side < 2; side++) {
    const end = side * curve.segments;
    const inner = end + 1 - 2 * side;
    const step = min(1.5 * tube.bandwidth[end], curve.length / 4);
    for (let k = 0; k < 3; k++) {
      const at = abs(side * curve.length - (k + 2 / 3.0) * step);
      curve.writePoint(curve.segmentAt(at), curve.passed(curve.segmentAt(at), at), stops, k);
    }
    let along: f64 = 0;
    let squared = f64.MIN_NORMAL_VALUE;
    const last = abs(curve.positions[end] - curve.positions[inner]);
    for (let j = 0; j < dim; j++) {
      const bend = (stops.data[j] - 2 * stops.data[dim + j] + stops.data[2 * dim + j]) / (step * step);
      bends.data[side * dim + j] = bend;
      along += (bend * (data[end * dim + j] - data[inner * dim + j])) / last;
      squared += bend * bend;
    }
    const finest = max(STRAIGHT_SIGMAS * sqrt(tube.variance[end]), 2 / (tube.density[end] * observations));
    const share = CURVATURE_SHRINKAGE * min(1, (finest * finest) / (tube.bandwidth[end] * tube.bandwidth[end]));
    // Rotate the vector to be normal to the end, keeping its length.
    const factor = share / sqrt(max(0.25, 1 - (along * along) / squared));
    for (let j = 0; j < dim; j++) {
      const heading = (data[end * dim + j] - data[inner * dim + j]) / last;
      bends.data[side * dim + j] = factor * (bends.data[side * dim + j] - along * heading);
    }
  }
  return bends;
}
