import type { Curve, FitterInput, Points } from "@principal-curves/core";
import {
  columnOf,
  componentScores,
  flatPoints,
  nearestRows,
  quantile,
  type Sample,
  sampler,
} from "@principal-curves/core/toolkit";
import { arranged, createView, curveInView, type MemberSet, memberSets, type View } from "@principal-curves/skeleton";
import { findGaps } from "../model/gaps.js";
import { among, begin, relax } from "../model/relax.js";
import { describeRows, inView, narrowView, type Rows } from "../model/rows.js";
import { type Candidate, scored } from "../model/score.js";
import type { Tube } from "../model/tube.js";
import { mendEnds, rejoined, tune } from "../moves/polish.js";
import { chooseClosure } from "./closure.js";
import { bends, type Finding, search } from "./search.js";
import { roughBandwidth } from "./starts.js";

/** The search runs on the first, and the smoothness is chosen on the second. The rest serve curves that need them. */
const SAMPLE_SIZES = [2000, 8000, 32_000, 128_000];
/** With fewer rows than this to a degree of freedom, chance gaps in the sample mislead the joins. */
const ROWS_PER_DF = 20;
/** From the 4th neighbour to the 16th, the distance grows 4 times along a strand and at most 2 in a filled region. */
const STRAND_GROWTH = 2.45;
const PROBES = 100;
/** Fewer distinct rows than this cannot tell a bend from noise. */
const FEWEST_ROWS = 6;
/** In a cloud with more ambiguous rows than this, a bend that more rows reveal is the start of a snake. */
const CLEAR = 0.01;

/** A curve that was tried, and the rows that it was tried on. */
export interface Trial {
  candidate: Candidate;
  view: View;
  rows: Rows;
}

/** The best curve, and the sample and view in which it was found. */
export interface Discovery extends Finding {
  sample: Sample;
  view: View;
  rows: Rows;
}

/** Whether the rows lie in strands finer than what the tube takes for noise. */
function hidesStrands({ variance }: Tube, points: Points): boolean {
  const probes = flatPoints(points.data.subarray(0, PROBES * points.dim), points.dim);
  const { squared } = nearestRows(points, 17, probes);
  const near = columnOf(squared, 4);
  const growth = columnOf(squared, 16).map((far, i) => far / near[i]);
  return quantile(growth, 0.5) > STRAND_GROWTH ** 2 && quantile(near, 0.5) < quantile(variance, 0.5);
}

/** The user's start, fitted to the rows with its order and closure kept. */
function follow(curve: Curve, rows: Rows, [{ member }]: MemberSet[]): Finding | undefined {
  const bandwidth = roughBandwidth(curve).map((value) => Math.max(value, (2 * curve.length) / rows.points.n));
  const rough = relax(begin(curve, bandwidth, rows, member), rows, 2, { tune: true });
  return rough.tube.df > 0 ? { best: mendEnds(tune(rough, rows, 6), rows), straight: false } : undefined;
}

/** A loop, or the same curve opened at a gap that only these rows show. */
function reopened(loop: Candidate, rows: Rows): Candidate {
  const open = findGaps(loop, rows).length > 0 ? rejoined(loop, rows, false) : undefined;
  return open ? chooseClosure(mendEnds(open, rows), [loop], rows) : loop;
}

/** What was found on a smaller sample, with its smoothness and ends chosen again on these rows. */
function retune({ best, straight }: Finding, rows: Rows, mayOpen: boolean): Finding {
  if (!straight) {
    const tuned = mendEnds(tune(among(best.tube, rows), rows, 2), rows);
    return { best: mayOpen && tuned.tube.curve.closed ? reopened(tuned, rows) : tuned, straight };
  }
  const line = scored(relax(among(best.tube, rows), rows, 1), rows);
  const bent = tune(line, rows, 8);
  const shows = bent.score > line.score + Math.log(rows.points.n) && bent.ambiguity < CLEAR && bends(bent);
  return shows ? { best: bent, straight: false } : { best: line, straight };
}

/**
 * Searches samples of growing size until one is enough for the curve, and yields each curve that it tries.
 * It finds nothing if the rows are too few, or lie exactly on a line.
 */
export function* explore(input: FitterInput): Generator<Trial, Discovery | undefined> {
  const draw = sampler(input.points, input.weights, input.seed);
  let sample = draw(SAMPLE_SIZES[0]);
  const wide = sample.points.n >= FEWEST_ROWS ? createView(sample) : undefined;
  if (!wide || wide.axes.n < 2) return undefined;
  sample = arranged(sample, wide);
  let rows = inView(sample, wide, input);
  const firstSets = memberSets(rows, rows.averaging);
  const view = narrowView(wide, rows, firstSets[0].member);
  rows = { ...rows, ...describeRows(rows.points, rows.weights, rows.unit, view, rows.averaging) };

  function* find(sets: MemberSet[]): Generator<Trial, Finding | undefined> {
    const start = input.start && curveInView(input.start, view);
    if (start && !input.guessed) return follow(start, rows, sets);
    const run = search(rows, sets, input.closed, start);
    for (let next = run.next(); ; next = run.next()) {
      if (next.done) return next.value;
      yield { candidate: next.value, view, rows };
    }
  }

  let found = yield* find(firstSets);
  let searched = sample.points.n;
  for (const size of SAMPLE_SIZES.slice(1)) {
    if (!found || sample.complete) break;
    const starved = found.best.tube.df * ROWS_PER_DF > searched;
    if (!starved && size > SAMPLE_SIZES[2]) break;
    const larger = draw(size);
    const again = starved || (!input.averaging && hidesStrands(found.best.tube, componentScores(larger.points, view)));
    if (!again && size > SAMPLE_SIZES[1]) break;
    sample = arranged(larger, view);
    rows = inView(sample, view, input);
    found =
      (again ? yield* find(memberSets(rows, rows.averaging)) : undefined) ??
      retune(found, rows, input.closed === undefined);
    if (again) searched = size;
  }
  return found && { ...found, sample, view, rows };
}
