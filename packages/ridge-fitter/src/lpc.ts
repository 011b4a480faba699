import { defineFitter, type FitterInput, type FitterRun, type Settings } from "@principal-curves/core";
import {
  type Components,
  dot,
  flatPoints,
  indicesWhere,
  principalComponents,
  rowOf,
  selectRows,
  selectValues,
  squaredDistance,
  straightFit,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { survey } from "@principal-curves/skeleton";
import { chooseBandwidth } from "./bandwidth.js";
import { addScaled, bothWays, distanceBetween, hasLooped, reportWalks, type Walk, type WalkDetails } from "./walk.js";

const SCHEMA = {
  bandwidth: { type: "number", above: 0, description: "The width of the kernel; by default about 3 times the noise" },
  step: { type: "number", above: 0, max: 10, default: 1, description: "The length of a step, in bandwidths" },
  damping: { type: "number", min: 0, default: 2, description: "How strongly turns are resisted; 0 for not at all" },
  depth: { type: "number", integer: true, min: 0, max: 3, default: 0, description: "How many times a walk may branch" },
  maxSteps: { type: "number", integer: true, min: 1, max: 1e4, default: 500, description: "The most steps each way" },
} as const;
type WalkSettings = Pick<Settings<typeof SCHEMA>, "step" | "damping" | "maxSteps">;

const SAMPLE_SIZE = 3000;
/** Ratio of the default bandwidth to that of `ridge`. It is wider so that the first local component is tangent. */
const BANDWIDTH_FACTOR = 1.3;
/** A branch is tried where the ratio of the second local eigenvalue to the first rises past this value. */
const BRANCH_RATIO = 0.4;
/** Thresholds on progress, in step lengths: below the first the bandwidth shrinks, below the second the walk stops. */
const [SLOW_PROGRESS, MIN_PROGRESS] = [0.4, 0.2];

/** The mean and leading components of the rows under a Gaussian kernel at `x`. */
function localComponents({ points, weights }: WeightedRows, x: Float64Array, h: number): Components {
  const at = flatPoints(x, x.length);
  const squared = weights.map((_, i) => squaredDistance(points, i, at, 0) / (2 * h * h));
  const least = squared.reduce((a, b) => Math.min(a, b));
  const near = indicesWhere(points.n, (i) => squared[i] < least + 25);
  const kernel = selectValues(weights, near).map((weight, k) => weight * Math.exp(least - squared[near[k]]));
  return principalComponents(selectRows(points, near), 2, kernel);
}

/**
 * Follows local means from `start` along `heading`, until it stalls, closes a loop or comes within `h` of a centre in
 * `taken`. Candidate branch points are appended to `forks`.
 */
export function walkLocally(
  rows: WeightedRows,
  start: Float64Array,
  heading: Float64Array,
  h: number,
  { step, damping, maxSteps }: WalkSettings,
  taken: Float64Array[] = [],
  forks: Components[] = [],
): Walk {
  const centres: Float64Array[] = [];
  for (let [x, direction, width, ratio] = [start, heading, h, 1]; centres.length < maxSteps; ) {
    const local = localComponents(rows, x, width);
    const [{ mean, variances }, last] = [local, centres.at(-1)];
    const progress = last ? dot(addScaled(mean, -1, last), direction) / (step * h) : 1;
    if (progress < MIN_PROGRESS || taken.some((centre) => distanceBetween(centre, mean) < h)) break;
    if (hasLooped(centres, mean, direction, Math.max(1, step) * h)) return { centres, closed: true };
    centres.push(mean);
    width = progress < SLOW_PROGRESS ? 0.9 * width : Math.min(h, 1.01 * width);
    if (ratio < BRANCH_RATIO && variances[1] >= BRANCH_RATIO * variances[0]) forks.push(local);
    ratio = variances[1] / variances[0];

    const axis = variances[0] > 0 ? rowOf(local.axes, 0) : direction;
    const cosine = dot(axis, direction) / Math.hypot(...direction);
    const share = Math.abs(cosine) ** damping;
    direction = addScaled(direction, cosine < 0 ? -share : share, axis, 1 - share);
    x = addScaled(mean, step * h, direction);
  }
  return { centres, closed: false };
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<WalkDetails> {
  const rows = survey(input, SAMPLE_SIZE);
  if (!rows) return yield* straightFit(input);
  const h = options.bandwidth ?? BANDWIDTH_FACTOR * chooseBandwidth(rows);
  let first = localComponents(rows, new Float64Array(rows.points.dim), h);
  for (let round = 0; round < 10; round++) first = localComponents(rows, first.mean, h);

  let forks: Components[] = [];
  const heading = (sign: number): Float64Array => rowOf(first.axes, 0).map((value) => sign * value);
  const walks = [bothWays((sign) => walkLocally(rows, first.mean, heading(sign), h, options, [], forks))];
  for (let depth = 0; depth < options.depth; depth++) {
    const present = forks;
    forks = [];
    for (const { mean, axes } of present) {
      const at = flatPoints(mean, mean.length);
      const weights = rows.weights.map(
        (w, i) => -w * Math.expm1(-squaredDistance(rows.points, i, at, 0) / (2 * h * h)),
      );
      for (const sign of [1, -1]) {
        const across = rowOf(axes, 1).map((value) => sign * value);
        const [start, taken] = [addScaled(mean, 2 * options.step * h, across), walks.flatMap(({ centres }) => centres)];
        const { centres } = walkLocally({ points: rows.points, weights }, start, across, h, options, taken, forks);
        if (centres.length > 2) walks.push({ centres: [mean, ...centres], closed: false });
      }
    }
  }
  return yield* reportWalks(input, rows, walks, 2 * h, { bandwidth: h });
}

/** Einbeck, Tutz and Evers's local principal curve: a walk from one local mean to the next. */
export const localCurve = defineFitter({
  name: "lpc",
  description: "Local principal curve: a walk along local means and components",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights"], run: (input) => run(input, options) }),
});
