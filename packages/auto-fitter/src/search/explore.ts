import { type Curve, createCurve, type FitterInput } from "@principal-curves/core";
import { drain, fromScores, type Sample, sampler } from "@principal-curves/core/internal";
import { viewIfCurved } from "@principal-curves/skeleton/internal";
import type { Candidate } from "../model/candidate.js";
import { isThin } from "../model/tube.js";
import { levelled, thinning, thinningTo } from "../rows/spots.js";
import { bestOf, type Search } from "./climb.js";
import { bentLine, type Tryout } from "./curves.js";
import { lookAt, search } from "./search.js";
import { missesCurves } from "./sketching.js";
import { Stages, sampleSize } from "./stages.js";

/** What was found, and the samples that it was found on. */
export interface Discovery {
  best?: Candidate;
  stages: Stages;
}

/** Minimum number of distinct rows to tell a bend from noise. */
const MIN_ROWS = 6;

/** Sample size for `quickFit`. */
const QUICK_FIT_ROWS = 1000;

/** Minimum length of a thin curve, in σ. */
const MIN_LENGTH_SIGMAS = 25;

/** Busy curves are thinned by a kernel this many σ wide, which leaves the noise across them as it is. */
const KERNEL_SIGMAS = 6;

/** Whether most rows lie along a thin curve rather than being clutter. */
function linesUp({ branches }: Candidate): boolean {
  if (branches.length > 1) return true;
  const [{ tube }] = branches;
  return tube.clutter < 0.5 && isThin(tube, MIN_LENGTH_SIGMAS);
}

/**
 * Finds the best curve or, if `mayBranch`, network, and yields each candidate. Returns undefined if the rows are too
 * few or collinear. A gentle curve is tried first. Otherwise dense spots are downweighted; if the other rows then form
 * no thin shape, they are restored. If a network leaves curves among its outliers, and its largest sample left rows
 * out, its busy curves are downweighted and it is searched for again: a street that a few trips took shows only in all
 * its rows.
 */
export function* explore(input: FitterInput, mayBranch: boolean): Search<Discovery | undefined> {
  function* searchOn(stages: Stages, tried?: Tryout): Search<Discovery> {
    return { stages, best: yield* search(stages, mayBranch, tried) };
  }
  const { points, seed } = input;
  const draw = sampler(points, input.weights, seed);
  const sample = draw(sampleSize(0));
  const view = viewIfCurved(sample, MIN_ROWS);
  if (!view) return undefined;
  function* searchThinned(factors: Float64Array): Search<Discovery | undefined> {
    const weights = factors.map((factor, i) => factor * input.weights[i]);
    const drawLight = sampler(points, weights, seed);
    const drawThin = (size: number): Sample => levelled(drawLight(size), factors);
    const thin = drawThin(sampleSize(0));
    const thinView = viewIfCurved(thin, MIN_ROWS);
    const found = thinView && (yield* searchOn(new Stages({ ...input, weights }, drawThin, thin, thinView).screen()));
    return found?.best && linesUp(found.best) ? found : undefined;
  }
  const stages = new Stages(input, draw, sample, view);
  const gentle = input.closed || input.start ? undefined : yield* bentLine(stages.at(0), stages.set);
  const factors = gentle ? undefined : thinning(input, sample, view);
  const found =
    (factors && (yield* searchThinned(factors))) ?? (yield* searchOn(gentle ? stages : stages.screen(), gentle));
  const [sketch, last] = [found.best?.sketch, found.stages.finalLevel(0)];
  if (!sketch || !found.stages.hasAfter(last) || !missesCurves(sketch)) return found;
  const step = KERNEL_SIGMAS * Math.sqrt(sketch.medianVariance) * sketch.field.radius;
  return (yield* searchThinned(thinningTo(sampleSize(last), input, view, step))) ?? found;
}

/** A quick fit: the best of the first starts on a small sample, in all the columns, with its ambiguous fraction. */
export function quickFit(input: FitterInput): { curve: Curve; ambiguity: number } | undefined {
  const draw = sampler(input.points, input.weights, input.seed);
  const sample = draw(QUICK_FIT_ROWS);
  const view = viewIfCurved(sample, MIN_ROWS);
  const stages = view && new Stages(input, draw, sample, view).screen();
  const tuned = stages ? drain(lookAt(stages)).tuned : [];
  if (!stages || tuned.length === 0) return undefined;
  const { tube, ambiguity } = bestOf(tuned).branches[0];
  return { curve: createCurve(fromScores(tube.curve.vertices, stages.view), tube.curve.closed), ambiguity };
}
