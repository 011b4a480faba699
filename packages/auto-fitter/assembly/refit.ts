import { createDoubles, Doubles, give, takeFlag, takeNumber } from "@principal-curves/core/assembly/host";
import { sum } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points, squaredDistance } from "@principal-curves/core/assembly/points";
import { chooseBandwidth, minBandwidth } from "./bandwidth";
import { endBends, fadingOf } from "./fading";
import { Grid, inlierRange } from "./grid";
import { EStep, Rows, Tube } from "./model";
import { Profiles } from "./profiles";
import { Spline } from "./spline";

/** The current curve at the nodes, extended linearly beyond an open end. */
function curveAtNodes(tube: Tube, grid: Grid): Points {
  const curve = tube.curve;
  const points = createPoints(grid.size, curve.vertices.dim);
  for (let k = 0; k < grid.size; k++) {
    const segment = curve.segmentAt(grid.edges[k]);
    curve.writePoint(segment, curve.passed(segment, grid.edges[k]), points, k);
  }
  return points;
}

/** The positions of the outermost inliers or, at a junction, of the curve's own end. */
function freeRange(tube: Tube, eStep: EStep): Doubles {
  const range = inlierRange(eStep);
  for (let side = 0; side < 2; side++) if (!tube.isLeaf(side)) range[side] = side * tube.curve.length;
  return range;
}

/** Sets the grid's edges to the arc lengths of new nodes. Returns whether those strictly increase. */
function remeasure(grid: Grid, nodes: Points): bool {
  const edges = grid.edges;
  edges[0] = 0;
  for (let k = 0; k < grid.cells; k++) {
    edges[k + 1] = edges[k] + sqrt(squaredDistance(nodes, k, nodes, grid.after(k)));
    if (!(edges[k + 1] > edges[k])) return false;
  }
  return true;
}

/** M step: refits the tube to the rows at their current positions. Returns no nodes if the curve would collapse. */
export function refit(): void {
  const tune = takeFlag("tune");
  const raise = takeFlag("raise");
  const cellsPerBandwidth = takeNumber("cellsPerBandwidth");
  const given: Doubles = [takeNumber("from"), takeNumber("to")];
  const tube = new Tube();
  const rows = new Rows(tube.curve.vertices.dim);
  const eStep = new EStep();
  const q: f64 = rows.points.dim - 1;

  const grid = new Grid(
    tube,
    given[1] > given[0] || tube.curve.closed ? given : freeRange(tube, eStep),
    cellsPerBandwidth,
  );
  const profiles = new Profiles(grid, rows, eStep);
  const spline = new Spline(grid, profiles, fadingOf(tube, grid, profiles), endBends(tube, rows.observations));
  spline.addRows(rows, eStep);
  const bandwidth = createDoubles(grid.size);
  for (let k = 0; k < grid.size; k++) {
    bandwidth[k] = tube.curve.profileAt(tube.bandwidth, grid.edges[k]);
    if (raise) bandwidth[k] = max(bandwidth[k], minBandwidth(profiles, k, q, 0));
  }
  if (tune) chooseBandwidth(spline, curveAtNodes(tube, grid), bandwidth, tube.stiffness, rows.radius);
  spline.solve(bandwidth);
  const whole = remeasure(grid, spline.nodes) && grid.edges[grid.cells] > 1e-6 * rows.radius;

  const df = sum(spline.leverage);
  let total: f64 = 0;
  for (let k = 0; k < grid.size; k++) total += profiles.rate[k] * grid.width(k);
  for (let k = 0; k < grid.size; k++) {
    // Correct the residual variance for the degrees of freedom of the fit.
    if (profiles.variance[k] > profiles.minVariance[k]) profiles.variance[k] /= max(0.3, 1 - df / profiles.inliers);
    profiles.rate[k] /= total;
  }
  give("nodes", whole ? spline.nodes.data : createDoubles(0));
  give("positions", grid.edges);
  give("variance", profiles.variance);
  give("density", profiles.rate);
  give("bandwidth", bandwidth);
  give("clutter", [profiles.clutter]);
  give("df", [df]);
}
