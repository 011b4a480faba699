import type { FitterInput } from "@principal-curves/core";
import { quantile, type Sample, sampler } from "@principal-curves/core/toolkit";
import { createView, type View } from "@principal-curves/skeleton";
import type { Candidate } from "../model/score.js";
import { levelled, thinning } from "../rows/spots.js";
import { findCurve } from "./one-curve.js";
import { type FoundShape, findShape } from "./shape.js";
import { type Staged, Stages, sampleSize } from "./stages.js";

/** What was found, and the samples that it was found on. */
export interface Discovery extends FoundShape {
  stages: Stages;
}

/** Fewer distinct rows than this cannot tell a bend from noise. */
const FEWEST_ROWS = 6;

/** Rows line up if the curve through them is this many times as long as the standard deviation of its noise. */
const SLENDER = 25;

function viewOf(sample: Sample): View | undefined {
  const view = sample.points.n >= FEWEST_ROWS ? createView(sample) : undefined;
  return view && view.axes.n > 1 ? view : undefined;
}

/** Whether most rows lie along a thin curve, and are not a field of clutter. */
function linesUp({ tube: { curve, variance, clutter } }: Candidate): boolean {
  return clutter < 0.5 && curve.length > SLENDER * Math.sqrt(quantile(variance, 0.5));
}

/**
 * Finds the best curve, or network if it `mayBranch`, and yields each that it tries. It finds nothing if the rows are too few, or lie exactly on a
 * line. Where most rows are in tight spots, the others are the shape if they line up, and otherwise the spots are.
 */
export function* explore(input: FitterInput, mayBranch: boolean): Staged<Discovery | undefined> {
  function* searchOn(stages: Stages): Staged<Discovery> {
    return { stages, ...(mayBranch ? yield* findShape(stages) : { curve: yield* findCurve(stages) }) };
  }
  const { points, seed } = input;
  const draw = sampler(points, input.weights, seed);
  const sample = draw(sampleSize(0));
  const view = viewOf(sample);
  if (!view) return undefined;
  const factors = thinning(points, sample, view);
  if (factors) {
    const weights = factors.map((factor, i) => factor * input.weights[i]);
    const drawLight = sampler(points, weights, seed);
    const drawThin = (size: number): Sample => levelled(drawLight(size), factors);
    const thin = drawThin(sampleSize(0));
    const thinView = viewOf(thin);
    const found = thinView && (yield* searchOn(new Stages({ ...input, weights }, drawThin, thin, thinView)));
    if (found?.network || (found?.curve && linesUp(found.curve.best))) return found;
  }
  return yield* searchOn(new Stages(input, draw, sample, view));
}
