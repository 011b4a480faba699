import { type Curve, createCurve, type FitterInput } from "@principal-curves/core";
import { drain, fromScores, quantile, type Sample, sampler } from "@principal-curves/core/internal";
import { createView, type View } from "@principal-curves/skeleton";
import type { Candidate } from "../model/score.js";
import { levelled, thinning } from "../rows/spots.js";
import { bestOf } from "./climb.js";
import { findCurve, lookAt } from "./one-curve.js";
import { type FoundShape, findShape } from "./shape.js";
import { type Staged, Stages, sampleSize } from "./stages.js";

/** What was found, and the samples that it was found on. */
export interface Discovery extends FoundShape {
  stages: Stages;
}

/** Fewer distinct rows than this cannot tell a bend from noise. */
const FEWEST_ROWS = 6;

/** A glance takes in this many rows. */
const GLANCED_ROWS = 1000;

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

/** The best of the first few starts on a small sample, in all the columns, and its share of ambiguous rows. */
export function glance(input: FitterInput): { curve: Curve; ambiguity: number } | undefined {
  const draw = sampler(input.points, input.weights, input.seed);
  const sample = draw(GLANCED_ROWS);
  const view = viewOf(sample);
  const stages = view && new Stages(input, draw, sample, view);
  const tuned = stages ? drain(lookAt(stages)).tuned : [];
  if (!stages || tuned.length === 0) return undefined;
  const { tube, ambiguity } = bestOf(tuned);
  return { curve: createCurve(fromScores(tube.curve.vertices, stages.view), tube.curve.closed), ambiguity };
}
