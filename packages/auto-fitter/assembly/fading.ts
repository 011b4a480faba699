// Where rows mislead: at an open end, and where two strands overlap. There the curve goes on as it came.
import { createDoubles, Doubles } from "@principal-curves/core/assembly/host";
import { createPoints, Points } from "@principal-curves/core/assembly/points";
import { clearances } from "./contacts";
import { Grid } from "./grid";
import { Tube } from "./model";
import { Profiles } from "./profiles";

/** The rows within this many standard deviations of an open end would draw it into a corner of the cloud. */
const END_ZONE: f64 = 1.25;
/** Noise carries rows this many past a true end. */
const SPILL_ZONE: f64 = 3;
/** A sparse end shorter than this many is such spill, or strays, and no tail. */
const STUB: f64 = 10;
/** Those between strands this close would part them, since each goes to the nearer. */
const OVERLAP: f64 = 2.5;
/** A bandwidth of more standard deviations than this, and over two spacings, was chosen because the curve is straight there. */
const FINEST: f64 = 4;
/** The curvature may have changed on the way to the end, so only this share of it is kept. */
const KEPT: f64 = 0.7;

/** The first node that lies this far in from an end, or a quarter of the way. */
function nodeAt(grid: Grid, end: i32, depth: f64): i32 {
  const most = min(depth, (grid.edges[grid.cells] - grid.edges[0]) / 4);
  let k = end;
  while (abs(grid.edges[k] - grid.edges[end]) < most) k += end > 0 ? -1 : 1;
  return k;
}

/** Fades the rows at an open end, and those that spill past it: the sparser they are, the less each pulls. */
function fadeEnd(grid: Grid, profiles: Profiles, end: i32, fading: Doubles): void {
  // An end that cuts across a hook takes it for noise, so the noise before it is the surer.
  const variance = profiles.variance;
  const noise = sqrt(min(variance[end], variance[nodeAt(grid, end, SPILL_ZONE * sqrt(variance[end]))]));
  const zone = min(END_ZONE * noise, (grid.edges[grid.cells] - grid.edges[0]) / 8);
  const inner = nodeAt(grid, end, STUB * noise);
  let densest: f64 = 0;
  for (let k = min(end, inner); k <= max(end, inner); k++) densest = max(densest, profiles.rate[k]);
  for (let k = end; k !== inner; k += end > 0 ? -1 : 1) {
    const own = faded(profiles, k, abs(grid.edges[k] - grid.edges[end]) / zone);
    const share = (2 * profiles.rate[k]) / densest;
    fading[k] = min(fading[k], min(own, share * share));
  }
}

/** The pull at a node that is `clear` of the way out of a misleading stretch. The heart of that counts for one row. */
function faded(profiles: Profiles, k: i32, clear: f64): f64 {
  return max(1 / (1 + sqrt(profiles.variance[k]) * profiles.rate[k]), min(1, 2 * clear - 1));
}

/** The share of their weight with which the rows at each node pull. */
export function fadingOf(tube: Tube, grid: Grid, profiles: Profiles): Doubles {
  const fading = createDoubles(grid.size);
  const clearance = clearances(tube);
  for (let k = 0; k < grid.size; k++) {
    const apart = tube.curve.profileAt(clearance, grid.edges[k]);
    fading[k] = faded(profiles, k, apart / (OVERLAP * sqrt(profiles.variance[k])));
  }
  for (let side = 0; side < 2; side++) if (tube.isLeaf(side)) fadeEnd(grid, profiles, side * grid.cells, fading);
  return fading;
}

/** The curvature with which the curve comes to each open end, from the stretch one to four bandwidths before it. */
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
    const finest = max(FINEST * sqrt(tube.variance[end]), 2 / (tube.density[end] * observations));
    const share = KEPT * min(1, (finest * finest) / (tube.bandwidth[end] * tube.bandwidth[end]));
    // The bend is turned to lie across the end, and keeps its size.
    const factor = share / sqrt(max(0.25, 1 - (along * along) / squared));
    for (let j = 0; j < dim; j++) {
      const heading = (data[end * dim + j] - data[inner * dim + j]) / last;
      bends.data[side * dim + j] = factor * (bends.data[side * dim + j] - along * heading);
    }
  }
  return bends;
}
