import { createDoubles, createIntegers, giveIntegers, Integers } from "@principal-curves/core/assembly/host";
import { NeighbourIndex } from "@principal-curves/core/assembly/neighbour-index";
import { Points, selectRows, takePoints } from "@principal-curves/core/assembly/points";
import { Inliers, logClutter } from "./inliers";
import { EStep, Rows, Tube } from "./model";
import { ClutterRate } from "./noise";

/** Maximum number of rows removed from an end at once, in addition to an eighth of the number of outliers. */
const MAX_ROWS = 40;
/** Log-likelihood penalty per parameter spent on reaching rows that may be clutter. */
const PARAMETER_PENALTY: f64 = 3;
/** Maximum penalty for a tail that is much sparser than the curve before it, when there is clutter. */
const TAIL_PENALTY: f64 = 5;
/** Log-likelihood ratio at which an end is accepted without looking further in. */
const DECISIVE_LOG_RATIO: f64 = 30;
/** Neighbours used to estimate the local clutter density: more than a missed sparse tail would contribute. */
const CLUTTER_NEIGHBOURS = 20;

/** k-nearest-neighbour estimate of the clutter's log-density at a row, from the outliers; at least `average`. */
class LocalClutter {
  private readonly outliers: NeighbourIndex | null;
  private readonly logBall: f64;

  constructor(
    private readonly points: Points,
    inliers: Integers,
    private readonly average: f64,
  ) {
    const isInlier = new StaticArray<bool>(points.n);
    for (let k = 0; k < inliers.length; k++) isInlier[inliers[k]] = true;
    const outliers = createIntegers(points.n - inliers.length);
    for (let i = 0, k = 0; i < points.n; i++) if (!isInlier[i]) outliers[k++] = i;
    const enough = outliers.length >= 2 * CLUTTER_NEIGHBOURS;
    this.outliers = enough ? new NeighbourIndex(selectRows(points, outliers), CLUTTER_NEIGHBOURS) : null;
    let logBall = (points.dim % 2) * Math.LN2;
    for (let dim = points.dim; dim > 1; dim -= 2) logBall += Math.log((2 * Math.PI) / dim);
    this.logBall = logBall;
  }

  near(row: i32): f64 {
    const outliers = this.outliers;
    if (!outliers) return this.average;
    outliers.find(this.points, row);
    const logVolume = this.logBall + 0.5 * this.points.dim * Math.log(outliers.squared[CLUTTER_NEIGHBOURS - 1]);
    // Allow for about a third of the clutter in the ball being classed as inliers.
    return max(this.average, Math.log(1.5 * CLUTTER_NEIGHBOURS) - logVolume);
  }
}

/** Number of inliers to reclassify as clutter, counting inwards from index `end` in direction `step`. */
function countOutliers(tube: Tube, inliers: Inliers, clutter: LocalClutter, others: i32, end: i32, step: i32): i32 {
  const lambda = inliers.lambda;
  const clutterRate = new ClutterRate(tube);
  const tailPenalty = min(TAIL_PENALTY, (others as f64) / 3);
  const inner = min(MAX_ROWS, lambda.length >> 1);
  const levels = createDoubles(min(MAX_ROWS + (others >> 3), lambda.length >> 2));
  let penalty: f64 = 0;
  let least: f64 = 0;
  let cut = 0;
  for (let count = 1; count <= levels.length; count++) {
    const next = end + step * count;
    const k = next - step;
    levels[count - 1] = clutterRate.atRow(clutter.near(inliers.rows[k]), lambda[k], inliers.squared[k]);
    // A smoothing spline has one degree of freedom per √8 bandwidths.
    const df = abs(lambda[next] - lambda[k]) / (sqrt<f64>(8) * tube.curve.profileAt(tube.bandwidth, lambda[k]));
    penalty += PARAMETER_PENALTY * (tube.curve.vertices.dim - 1) * min(1, df);
    const rate = count / abs(lambda[next] - lambda[end]);
    const innerRate = inner / abs(lambda[next + step * inner] - lambda[next]);
    let logRatio = -penalty - tailPenalty * max(0, 1 - (3 * rate) / innerRate);
    for (let l = 0; l < count; l++) logRatio += Math.log(1 + rate / levels[l]) - 1;
    if (logRatio > DECISIVE_LOG_RATIO) break;
    if (!(logRatio < least)) continue;
    least = logRatio;
    cut = count;
  }
  return cut;
}

/** Finds the rows at each end that clutter explains as well as the curve does. */
export function trim(): void {
  const points = takePoints("allPoints");
  const tube = new Tube();
  const rows = new Rows(points.dim);
  const inliers = new Inliers(rows.n, new EStep());
  const count = inliers.rows.length;
  const clutter = new LocalClutter(points, inliers.rows, logClutter(tube, rows));
  const first = tube.isLeaf(0) ? countOutliers(tube, inliers, clutter, rows.n - count, 0, 1) : 0;
  const last = tube.isLeaf(1) ? countOutliers(tube, inliers, clutter, rows.n - count, count - 1, -1) : 0;
  giveIntegers("first", inliers.rows.slice<Integers>(0, first));
  giveIntegers("last", inliers.rows.slice<Integers>(count - last, count));
}
