import { centredRanks } from "./agreement.js";
import { type Curve, pointsAlong } from "./curve.js";
import type { OrderedRows } from "./guide.js";
import { type Frame, frameLike, naturalFrame } from "./orient.js";
import { type Points, selectValues, squaredDistance } from "./points.js";
import { projectPoints } from "./projection.js";
import { dot, sortOrder, wrap } from "./statistics.js";

/** What the user said that bears on direction, in the fitting space. The first that is given decides. */
export interface Bearings {
  from?: Points;
  /** Pinned ends have already put the curve in order. */
  pinned?: boolean;
  timed?: OrderedRows;
  like?: Curve;
}

/** The frame in which λ grows with time. A loop is cut where that fits best. */
function frameByTime(curve: Curve, { points, values }: OrderedRows): Frame {
  const { lambda } = projectPoints([curve], points);
  const order = sortOrder(lambda);
  const ranks = centredRanks(selectValues(values, order));
  const n = order.length;
  // The sum of rank times place, as the cut moves on one row at a time.
  let agreement = dot(
    ranks,
    ranks.map((_, k) => k),
  );
  let [cut, best] = [0, agreement];
  for (let k = 1; curve.closed && k < n; k++) {
    agreement += n * ranks[k - 1];
    if (Math.abs(agreement) > Math.abs(best)) [cut, best] = [k, agreement];
  }
  if (best === 0) return naturalFrame(curve);
  const reversed = best < 0;
  if (!curve.closed) return { origin: reversed ? curve.length : 0, reversed };
  const [before, after] = [lambda[order[(cut + n - 1) % n]], lambda[order[cut]]];
  return { origin: wrap(before + wrap(after - before, curve.length) / 2, curve.length), reversed };
}

/** Where λ is 0 on a curve, and which way it runs. */
export function chooseFrame(curve: Curve, { from, pinned, timed, like }: Bearings): Frame {
  if (from && !curve.closed) {
    const ends = pointsAlong(curve, [0, curve.length]);
    const reversed = squaredDistance(ends, 1, from, 0) < squaredDistance(ends, 0, from, 0);
    return { origin: reversed ? curve.length : 0, reversed };
  }
  if (pinned) return { origin: 0, reversed: false };
  const frame = timed ? frameByTime(curve, timed) : like ? frameLike(curve, like) : naturalFrame(curve);
  return from ? { ...frame, origin: projectPoints([curve], from).lambda[0] } : frame;
}
