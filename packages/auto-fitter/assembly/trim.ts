import { createDoubles, createIntegers, giveIntegers, Integers } from "@principal-curves/core/assembly/host";
import { NeighbourIndex } from "@principal-curves/core/assembly/neighbour-index";
import { Points, selectRows, takePoints } from "@principal-curves/core/assembly/points";
import { logClutter, Members } from "./members";
import { Rows, Seen, Tube } from "./model";
import { ClutterRate } from "./noise";

/** The most rows that are taken off an end at once, beyond an eighth of the clutter. */
const MOST_ROWS = 40;
/** The price of a parameter spent on reaching rows that may be clutter. */
const PARAMETER_PRICE: f64 = 3;
/** The price of taking a stretch far sparser than the rest for a tail, where there is clutter that it could be. */
const TAIL_PRICE: f64 = 5;
/** With this much evidence an end is real, and no more of it need be looked at. */
const SURE: f64 = 30;
/** The local density of clutter is taken from this many rows: more than a missed sparse tail puts near one place. */
const CLUTTER_NEIGHBOURS = 20;

/** The log-density of clutter about a row, from the nearest rows that are not members, but never below `average`. */
class LocalClutter {
  private readonly strays: NeighbourIndex | null;
  private readonly logBall: f64;

  constructor(
    private readonly points: Points,
    members: Integers,
    private readonly average: f64,
  ) {
    const isMember = new StaticArray<bool>(points.n);
    for (let k = 0; k < members.length; k++) isMember[members[k]] = true;
    const strays = createIntegers(points.n - members.length);
    for (let i = 0, k = 0; i < points.n; i++) if (!isMember[i]) strays[k++] = i;
    const enough = strays.length >= 2 * CLUTTER_NEIGHBOURS;
    this.strays = enough ? new NeighbourIndex(selectRows(points, strays), CLUTTER_NEIGHBOURS) : null;
    let logBall = (points.dim % 2) * Math.LN2;
    for (let dim = points.dim; dim > 1; dim -= 2) logBall += Math.log((2 * Math.PI) / dim);
    this.logBall = logBall;
  }

  near(row: i32): f64 {
    const strays = this.strays;
    if (!strays) return this.average;
    strays.find(this.points, row);
    const logVolume = this.logBall + 0.5 * this.points.dim * Math.log(strays.squared[CLUTTER_NEIGHBOURS - 1]);
    // The tube has taken some of the ball's clutter for its own: say a third.
    return max(this.average, Math.log(1.5 * CLUTTER_NEIGHBOURS) - logVolume);
  }
}

/** How many members to disown, from the one at `end` inwards by steps of `step`. */
function countStrays(tube: Tube, members: Members, clutter: LocalClutter, others: i32, end: i32, step: i32): i32 {
  const lambda = members.lambda;
  const clutterRate = new ClutterRate(tube);
  const doubt = min(TAIL_PRICE, (others as f64) / 3);
  const inner = min(MOST_ROWS, lambda.length >> 1);
  const levels = createDoubles(min(MOST_ROWS + (others >> 3), lambda.length >> 2));
  let price: f64 = 0;
  let least: f64 = 0;
  let cut = 0;
  for (let count = 1; count <= levels.length; count++) {
    const next = end + step * count;
    const k = next - step;
    levels[count - 1] = clutterRate.atRow(clutter.near(members.rows[k]), lambda[k], members.squared[k]);
    // A spline spends a degree of freedom on √8 bandwidths.
    const df = abs(lambda[next] - lambda[k]) / (sqrt<f64>(8) * tube.curve.profileAt(tube.bandwidth, lambda[k]));
    price += PARAMETER_PRICE * (tube.curve.vertices.dim - 1) * min(1, df);
    const rate = count / abs(lambda[next] - lambda[end]);
    const innerRate = inner / abs(lambda[next + step * inner] - lambda[next]);
    let evidence = -price - doubt * max(0, 1 - (3 * rate) / innerRate);
    for (let l = 0; l < count; l++) evidence += Math.log(1 + rate / levels[l]) - 1;
    if (evidence > SURE) break;
    if (!(evidence < least)) continue;
    least = evidence;
    cut = count;
  }
  return cut;
}

/** Gives, for each end, the rows that clutter explains as well as the curve does. It first takes all the points. */
export function trim(): void {
  const points = takePoints("allPoints");
  const tube = new Tube();
  const rows = new Rows(points.dim);
  const members = new Members(rows.n, new Seen());
  const count = members.rows.length;
  const clutter = new LocalClutter(points, members.rows, logClutter(tube, rows));
  const first = tube.isLeaf(0) ? countStrays(tube, members, clutter, rows.n - count, 0, 1) : 0;
  const last = tube.isLeaf(1) ? countStrays(tube, members, clutter, rows.n - count, count - 1, -1) : 0;
  giveIntegers("first", members.rows.slice<Integers>(0, first));
  giveIntegers("last", members.rows.slice<Integers>(count - last, count));
}
