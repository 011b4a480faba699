import { defineFitter, type FitterInput, type FitterRun, type Settings } from "@principal-curves/core";
import {
  createPoints,
  dot,
  nearestRows,
  principalComponents,
  rowOf,
  selectRows,
  straightFit,
  sum,
} from "@principal-curves/core/toolkit";
import { survey } from "@principal-curves/skeleton";
import { chooseBandwidth } from "./bandwidth.js";
import { orientedPoint, type Slice, type Slicer } from "./oriented-point.js";
import { slabWidth } from "./slab-width.js";
import { apart, bothWays, hasLooped, moved, reportWalks, type Walk, type WalkDetails } from "./walk.js";

const SCHEMA = {
  smoothing: { type: "number", min: 0.1, max: 5, default: 1.5, description: "C_H, a factor on the width of a slab" },
  step: { type: "number", min: 0.1, max: 1, default: 0.3, description: "C_D, the step over the half width of a slab" },
} as const;

const SAMPLE_SIZE = 1500;
/** Delicado's width grows with the whole length, so on a winding cloud it is held to this many ridge bandwidths. */
const WIDEST = 1.8;
const [MOST_STEPS, MOST_STRIDES] = [500, 2];

/** Steps from one oriented point to the next, and adds each to `found`. */
function walkOn(slicer: Slicer, first: Slice, sign: number, step: number, found: Slice[]): Walk {
  const centres = [first.mean];
  for (let direction = first.direction.map((value) => sign * value); centres.length < MOST_STEPS; ) {
    const last = centres[centres.length - 1];
    let next: Slice | undefined;
    for (let strides = 1; !next && strides <= MOST_STRIDES; strides++) {
      const trial = orientedPoint(slicer, moved(last, strides * step, direction), direction, Math.PI / 16);
      const onward = trial && dot(moved(trial.mean, -1, last), direction) > 0 && dot(trial.direction, direction) > 0;
      // A point much farther off than the stride lies on another strand.
      if (onward && trial.ahead > step && apart(trial.mean, last) < (strides + 1) * step) next = trial;
    }
    if (!next) break;
    if (hasLooped(centres, next.mean, next.direction, 1.5 * step))
      return { centres: [...centres, next.mean], closed: true };
    centres.push(next.mean);
    found.push(next);
    direction = next.direction.slice();
  }
  return { centres, closed: false };
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<WalkDetails> {
  const rows = survey(input, SAMPLE_SIZE);
  if (!rows) return yield* straightFit(input);
  const { points, weights } = rows;
  const { width, link } = slabWidth(rows);
  const slicer = { points, weights, h: options.smoothing * Math.min(width, WIDEST * chooseBandwidth(rows)), link };

  // The first direction is that of the rows about the start, since a winding cloud may run any way there.
  const [middle] = nearestRows(points, 1, createPoints(1, points.dim)).rowsOf(0);
  const around = nearestRows(points, Math.max(8, points.n >> 3), selectRows(points, [middle])).rowsOf(0);
  const heading = rowOf(principalComponents(selectRows(points, around), 1).axes, 0);
  const first = orientedPoint(slicer, rowOf(points, middle), heading, Math.PI / 8);
  if (!first) return { ...(yield* straightFit(input)), converged: false };

  const found = [first];
  const walk = bothWays((sign) => walkOn(slicer, first, sign, options.step * slicer.h, found));
  const residualVariance = sum(found.map(({ mass, variance }) => mass * variance)) / sum(found.map(({ mass }) => mass));
  const reach = Math.max(slicer.h, 3 * Math.sqrt(Math.max(0, residualVariance)));
  return yield* reportWalks(input, rows, [walk], reach, { bandwidth: slicer.h, residualVariance });
}

/** Delicado's principal curve of oriented points: each is the mean of the thinnest slice of the cloud through it. */
export const orientedPoints = defineFitter({
  name: "pcop",
  description: "Delicado's principal curve of oriented points",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights"], run: (input) => run(input, options) }),
});
