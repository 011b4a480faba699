import { componentScores } from "@principal-curves/core/internal";
import {
  bestSketch,
  firstSketches,
  improve,
  type Sketch,
  sketchAlong,
  strandSpacing,
  tidySketch,
} from "@principal-curves/skeleton/internal";
import type { FoundCurve } from "../search/one-curve.js";
import type { Stages } from "../search/stages.js";

/** With fewer rows than this to a segment of the best start, a larger sample may show more. */
const ROWS_PER_SEGMENT = 70;
/** Curves with this many rows to a standard deviation of their noise, and under this share of clutter, are full: they hide nothing. */
const FULL = { rows: 1, clutter: 0.004 };
/** Up to this many rows, the second best start is improved too. */
const FEW_ROWS = 5000;
/** A sketch, and the level of the sample that it is among. */
export interface Sketched {
  sketch: Sketch;
  level: number;
}

type Sketching<Result> = Generator<undefined, Result, void>;

/** A sketch among the rows of another level. */
export function sketchOn(stages: Stages, { sketch }: Sketched, level: number): Sketch {
  return sketch.among(stages.at(level).rows);
}

/** The share of a sketch's rows that are clutter. */
export const clutterOf = ({ field }: Sketch): number => field.mass / field.observations;

/** Whether a first sketch is too fine for its rows, or the next sample shows strands that it does not. */
function isStarved(sketch: Sketch, stages: Stages, level: number): boolean {
  const { observations, radius } = sketch.field;
  // The lightest segments may only be passing through clutter.
  const least = sketch.quantileOf(({ mass }) => mass, 0.05);
  if (sketch.segments.filter(({ mass }) => mass >= least).length * ROWS_PER_SEGMENT > observations) return true;
  const isClutter = clutterOf(sketch) > 0.5;
  if (!stages.mayHide && !isClutter) return false;
  const strands = strandSpacing(componentScores(stages.drawn(level + 1).points, stages.view), 4) ?? Infinity;
  return strands < (isClutter ? Infinity : sketch.usualVariance * radius ** 2);
}

function isFull(sketch: Sketch, rows: number): boolean {
  return clutterOf(sketch) < FULL.clutter && sketch.quantileOf(({ rate, noise }) => rate * noise, 0.1) > rows;
}

/** The best sketch of the smallest sample that is enough for the shape. */
function* sketchEnough(stages: Stages): Sketching<Sketched> {
  let level = 0;
  let starts = firstSketches(stages.at(0).rows);
  for (; stages.hasAfter(level) && isStarved(starts[0].sketch, stages, level); level++) {
    const [{ sketch, count }] = starts;
    yield;
    // Large samples take long, so where half of the next may be enough it is tried first.
    if (level > 0 && isFull(sketch, FULL.rows / 2) && stages.hasAfter(level + 0.5)) {
      const half = yield* bestSketch(firstSketches(stages.at(level + 0.5).rows, count), 1);
      if (isFull(half, FULL.rows)) return { sketch: half, level: level + 0.5 };
    }
    starts = firstSketches(stages.at(level + 1).rows, count);
  }
  const sketch = yield* bestSketch(starts, starts[0].sketch.field.observations > FEW_ROWS ? 1 : 2);
  if (level > 0 || !stages.hasAfter(0)) return { sketch, level };
  // The first sample is too small to show a faint branch.
  const finer = sketchOn(stages, { sketch, level }, 1);
  finer.relax(3);
  return (yield* improve(finer)).isTiling ? { sketch, level } : { sketch: finer, level: 1 };
}

/** A tidy sketch of the rows. It gives nothing if they fill a sheet or a blob. */
export function* findSketch(stages: Stages): Sketching<Sketched | undefined> {
  const found = yield* sketchEnough(stages);
  const { sketch } = found;
  if (sketch.isShapeless) return undefined;
  tidySketch(sketch);
  return found;
}

/** A tidy sketch along a curve. Tidying cuts it where it only spans a gap that is not in line with it. */
export function sketchCurve({ best: { tube }, rows, level }: FoundCurve): Sketched {
  const sketch = sketchAlong(rows, tube.curve, tube.variance, tube.density);
  tidySketch(sketch);
  return { sketch, level };
}
