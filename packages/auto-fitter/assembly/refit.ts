import { createDoubles, Doubles, give, takeFlag, takeNumber } from "@principal-curves/core/assembly/host";
import { sum } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points, squaredDistance } from "@principal-curves/core/assembly/points";
import { chooseBandwidth, leastBandwidth } from "./bandwidth";
import { Elastic } from "./elastic";
import { endBends, fadingOf } from "./fading";
import { Grid, memberRange } from "./grid";
import { Rows, Seen, Tube } from "./model";
import { noiseStretch, Profiles } from "./profiles";

/** The present curve at the nodes. Beyond an open end it runs straight on. */
function curveAtNodes(tube: Tube, grid: Grid): Points {
  const curve = tube.curve;
  const points = createPoints(grid.size, curve.vertices.dim);
  for (let k = 0; k < grid.size; k++) {
    const segment = curve.segmentAt(grid.edges[k]);
    curve.writePoint(segment, curve.passed(segment, grid.edges[k]), points, k);
  }
  return points;
}

/** The positions of the outermost members, or of the curve's own ends where those are at a junction. */
function freeRange(tube: Tube, seen: Seen): Doubles {
  const range = memberRange(seen);
  for (let side = 0; side < 2; side++) if (!tube.isLeaf(side)) range[side] = side * tube.curve.length;
  return range;
}

/** Moves the grid's edges to the arc lengths of new nodes, and returns whether those all differ. */
function remeasure(grid: Grid, nodes: Points): bool {
  const edges = grid.edges;
  edges[0] = 0;
  for (let k = 0; k < grid.cells; k++) {
    edges[k + 1] = edges[k] + sqrt(squaredDistance(nodes, k, nodes, grid.after(k)));
    if (!(edges[k + 1] > edges[k])) return false;
  }
  return true;
}

/** Gives the tube that best fits the rows at their present positions, with no nodes if its curve would collapse. */
export function refit(): void {
  const tune = takeFlag("tune");
  const raise = takeFlag("raise");
  const fineness = takeNumber("fineness");
  const given: Doubles = [takeNumber("from"), takeNumber("to")];
  const tube = new Tube();
  const rows = new Rows(tube.curve.vertices.dim);
  const seen = new Seen();
  const q: f64 = rows.points.dim - 1;

  const grid = new Grid(tube, given[1] > given[0] || tube.curve.closed ? given : freeRange(tube, seen), fineness);
  const profiles = new Profiles(grid, rows, seen);
  const elastic = new Elastic(grid, profiles, fadingOf(tube, grid, profiles), endBends(tube, rows.observations));
  elastic.addRows(rows, seen);
  const bandwidth = createDoubles(grid.size);
  for (let k = 0; k < grid.size; k++) {
    bandwidth[k] = tube.curve.profileAt(tube.bandwidth, grid.edges[k]);
    if (raise) bandwidth[k] = max(bandwidth[k], leastBandwidth(profiles, k, q, 0));
  }
  if (tune) {
    const stretch = tube.stiffness * noiseStretch(grid, seen, profiles.variance, q);
    chooseBandwidth(elastic, curveAtNodes(tube, grid), bandwidth, stretch, rows.radius);
  }
  elastic.solve(bandwidth);
  const whole = remeasure(grid, elastic.nodes) && grid.edges[grid.cells] > 1e-6 * rows.radius;

  const df = sum(elastic.leverage);
  let total: f64 = 0;
  for (let k = 0; k < grid.size; k++) total += profiles.rate[k] * grid.width(k);
  for (let k = 0; k < grid.size; k++) {
    // Residuals understate the noise by what the fit has taken from them.
    if (profiles.variance[k] > profiles.least[k]) profiles.variance[k] /= max(0.3, 1 - df / profiles.members);
    profiles.rate[k] /= total;
  }
  give("nodes", whole ? elastic.nodes.data : createDoubles(0));
  give("positions", grid.edges);
  give("variance", profiles.variance);
  give("density", profiles.rate);
  give("bandwidth", bandwidth);
  give("clutter", [profiles.clutter]);
  give("df", [df]);
}
