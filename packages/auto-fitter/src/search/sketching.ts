import { componentScores, indicesWhere, selectRows } from "@principal-curves/core/internal";
import {
  bestSketch,
  firstSketches,
  forksOf,
  improve,
  type Sketch,
  separateStrands,
  strandSpacing,
  tidySketch,
} from "@principal-curves/skeleton/internal";
import type { Stages } from "./stages.js";

/** With fewer rows per segment than this in the best start, a larger sample may show more detail. */
const ROWS_PER_SEGMENT = 70;
/** A sketch is well sampled if it has this many rows per σ of length, and under this fraction of clutter. */
const WELL_SAMPLED = { rows: 1, clutter: 0.004 };
/** Up to this many rows, the second best start is improved too. */
const FEW_ROWS = 5000;
/** A sketch, and the level of the sample that it was fitted to. */
export interface Sketched {
  sketch: Sketch;
  level: number;
}

type Sketching<Result> = Generator<undefined, Result, void>;

/** Fraction of a sketch's rows that are clutter. */
export const clutterOf = ({ field }: Sketch): number => field.mass / field.observations;

/** Whether a starting sketch has too few rows per segment, or the next sample shows finer curves than it does. */
function isUndersampled(sketch: Sketch, stages: Stages, level: number): boolean {
  const { observations, radius } = sketch.field;
  // Ignore the lightest segments, which may only pass through clutter.
  const least = sketch.quantileOf(({ mass }) => mass, 0.05);
  if (sketch.segments.filter(({ mass }) => mass >= least).length * ROWS_PER_SEGMENT > observations) return true;
  const isClutter = clutterOf(sketch) > 0.5;
  if (!stages.mayHide && !isClutter) return false;
  const strands = strandSpacing(componentScores(stages.drawn(level + 1).points, stages.view), 4) ?? Infinity;
  return strands < (isClutter ? Infinity : sketch.medianVariance * radius ** 2);
}

function isWellSampled(sketch: Sketch, rows: number): boolean {
  return clutterOf(sketch) < WELL_SAMPLED.clutter && sketch.quantileOf(({ rate, noise }) => rate * noise, 0.1) > rows;
}

/**
 * The best sketch on the smallest sample that resolves the shape, from `level` on. Starts have at least `minCount`
 * centres.
 */
function* sketchEnough(stages: Stages, level = 0, minCount?: number): Sketching<Sketched> {
  let starts = firstSketches(stages.at(level).rows, minCount);
  if (!stages.hasAfter(level) || !isUndersampled(starts[0].sketch, stages, level)) {
    const sketch = yield* bestSketch(starts, starts[0].sketch.field.observations > FEW_ROWS ? 1 : 2);
    return yield* withSparseBranches({ sketch, level }, stages);
  }
  const { count } = starts[0];
  // Large samples are slow, so try one of half the next size if that may be enough.
  const triesHalf = level > 0 && isWellSampled(starts[0].sketch, WELL_SAMPLED.rows / 2) && stages.hasAfter(level + 0.5);
  starts = [];
  yield;
  if (triesHalf) {
    const half = yield* improve(firstSketches(stages.at(level + 0.5).rows, count)[0].sketch);
    if (isWellSampled(half, WELL_SAMPLED.rows)) return { sketch: half, level: level + 0.5 };
  }
  return yield* sketchEnough(stages, level + 1, count);
}

/** Whether a sketch's outliers lie along curves. */
export function missesCurves({ field, intensity }: Sketch): boolean {
  const outliers = indicesWhere(intensity.length, (i) => intensity[i] < field.clutter[i]);
  return outliers.length > 16 && strandSpacing(selectRows(field.points, outliers), 4) !== undefined;
}

/**
 * Improves a sketch on larger samples, which may show a sparse branch: always on the second sample, and on the third if
 * the sketch forks and misses curves there.
 */
function* withSparseBranches(found: Sketched, stages: Stages): Sketching<Sketched> {
  const level = Math.floor(found.level) + 1;
  if (stages.finalLevel(found.level) < level || (level > 1 && forksOf(found.sketch) === 0)) return found;
  const sketch = found.sketch.among(stages.at(level).rows);
  if (level > 1 && !missesCurves(sketch)) return found;
  sketch.relax(3);
  return (yield* improve(sketch)).isTiling ? found : yield* withSparseBranches({ sketch, level }, stages);
}

/** A tidied sketch of the rows, or undefined if they fill a sheet or a blob. */
export function* findSketch(stages: Stages): Sketching<Sketched | undefined> {
  const found = yield* sketchEnough(stages);
  const { sketch } = found;
  if (sketch.isShapeless) return undefined;
  tidySketch(sketch);
  return stages.input.shape === "strands" ? { ...found, sketch: separateStrands(sketch) } : found;
}
