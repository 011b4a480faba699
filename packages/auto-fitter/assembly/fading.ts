// Where rows mislead: at an open end, and where two strands overlap. There the curve goes on as it came.
import { createDoubles, Doubles } from "@principal-curves/core/assembly/host";
import { createPoints, Points } from "@principal-curves/core/assembly/points";
import { clearances } from "./contacts";
import { Grid } from "./grid";
import { Tube } from "./model";
import { Profiles } from "./profiles";

/** The rows within this many standard deviations of an open end would draw it into a corner of the cloud. */
const END_ZONE: f64 = 1.25;
/** Those between strands this close would part them, since each goes to the nearer. */
const OVERLAP: f64 = 2.5;
/** A bandwidth of more standard deviations or spacings than this was chosen because the curve is straight there. */
const FINEST: f64 = 4;

/** The share of their weight with which the rows at each node pull. A misleading stretch counts for about one row. */
export function fadingOf(tube: Tube, grid: Grid, profiles: Profiles): Doubles {
  const fading = createDoubles(grid.size);
  const length = grid.edges[grid.cells] - grid.edges[0];
  const clearance = clearances(tube);
  for (let k = 0; k < grid.size; k++) {
    const noise = sqrt(profiles.variance[k]);
    const depth = grid.closed ? Infinity : min(grid.edges[k] - grid.edges[0], grid.edges[grid.cells] - grid.edges[k]);
    const apart = tube.curve.profileAt(clearance, grid.edges[k]) / (OVERLAP * noise);
    const trust = min(apart, depth / min(END_ZONE * noise, length / 8));
    fading[k] = max(1 / (1 + noise * profiles.rate[k]), min(1, 2 * trust - 1));
  }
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
    const finest = FINEST * max(sqrt(tube.variance[end]), 1 / (tube.density[end] * observations));
    const share = min(1, (finest * finest) / (tube.bandwidth[end] * tube.bandwidth[end]));
    // The bend is turned to lie across the end, and keeps its size.
    const factor = share / sqrt(max(0.25, 1 - (along * along) / squared));
    for (let j = 0; j < dim; j++) {
      const heading = (data[end * dim + j] - data[inner * dim + j]) / last;
      bends.data[side * dim + j] = factor * (bends.data[side * dim + j] - along * heading);
    }
  }
  return bends;
}
