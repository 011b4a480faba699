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
} from "@principal-curves/core/internal";
import { survey } from "@principal-curves/skeleton";
import { chooseBandwidth } from "./bandwidth.js";
import { orientedPoint, type Slice, type Slicer } from "./oriented-point.js";
import { slabWidth } from "./slab-width.js";
import { addScaled, bothWays, distanceBetween, hasLooped, reportWalks, type Walk, type WalkDetails } from "./walk.js";

const SCHEMA = {
  smoothing: { type: "number", min: 0.1, max: 5, default: 1.5, description: "C_H, a factor on the width of a slab" },
  step: { type: "number", min: 0.1, max: 1, default: 0.3, description: "C_D, the step over the half width of a slab" },
} as const;

const SAMPLE_SIZE = 1500;
/** Cap on Delicado's slab half-width, in `ridge` bandwidths. His grows with length, so is too wide on winding data. */
const MAX_HALF_WIDTH = 1.8;
const [MAX_STEPS, MAX_STRIDES] = [500, 2];

/** Steps from one principal oriented point to the next, and appends each to `found`. */
function walkOn(slicer: Slicer, first: Slice, sign: number, step: number, found: Slice[]): Walk {
  const centres = [first.mean];
  for (let direction = first.direction.map((value) => sign * value); centres.length < MAX_STEPS; ) {
    const last = centres[centres.length - 1];
    let next: Slice | undefined;
    for (let strides = 1; !next && strides <= MAX_STRIDES; strides++) {
      const trial = orientedPoint(slicer, addScaled(last, strides * step, direction), direction, Math.PI / 16);
      const onward =
        trial && dot(addScaled(trial.mean, -1, last), direction) > 0 && dot(trial.direction, direction) > 0;
      // Reject a point much farther away than the step taken, since it lies on another strand.
      if (onward && trial.ahead > step && distanceBetween(trial.mean, last) < (strides + 1) * step) next = trial;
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
  const slicer = {
    points,
    weights,
    h: options.smoothing * Math.min(width, MAX_HALF_WIDTH * chooseBandwidth(rows)),
    link,
  };

  // Take the initial direction from rows near the start, since the global principal axis may not be tangent there.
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

/** Delicado's (2001) principal curve of oriented points: each is the mean of the least-variance slab through it. */
export const orientedPoints = defineFitter({
  name: "pcop",
  description: "Delicado's principal curve of oriented points",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights"], run: (input) => run(input, options) }),
});
