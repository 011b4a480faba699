// The search: it proposes curves and a network on samples of growing size, and returns the best by the score.
import type { Points } from "@principal-curves/core";
import { componentScores, quantile } from "@principal-curves/core/internal";
import {
  chainsOf,
  curveInView,
  forksOf,
  memberSets,
  type Sketch,
  type Strands,
  strandSpacing,
  strandsOf,
} from "@principal-curves/skeleton/internal";
import type { Branch, Candidate } from "../model/candidate.js";
import { exactSpacing, type Stage } from "../model/rows.js";
import { isThin } from "../model/tube.js";
import { bestOf, type Search } from "./climb.js";
import { bestCurve, firstLook, leeway, type Tryout } from "./curves.js";
import { lookCloser } from "./hidden.js";
import { hasManyStrands, isCrossedLoop, network, proposesNetwork } from "./networks.js";
import { CLEAN, isPlain, seemsPlain } from "./plain.js";
import { follow, revisit } from "./refit.js";
import { clutterOf, findSketch } from "./sketching.js";
import { type Stages, sampleSize } from "./stages.js";
import { strandStart } from "./starts.js";

/** With fewer rows per degree of freedom than this, chance gaps in the sample cause wrong joins. */
const ROWS_PER_DF = 20;
/** Minimum rows per principal component for a network. With fewer, any rows seem to form a branch. */
const ROWS_PER_COMPONENT = 8;
/** A sketch with a larger fraction of clutter says nothing about the route of a curve. */
const MAX_SKETCH_CLUTTER = 0.4;
/** In more principal components than this, nearest neighbours cannot show a hidden curve. */
const MAX_HIDING_COMPONENTS = 3;

/** Tries the first few starts on the smallest sample. */
export function lookAt(stages: Stages): Search<Tryout> {
  const { input, view, set } = stages;
  return firstLook(stages.at(0), set, input.closed, input.start && curveInView(input.start, view));
}

/** Whether some points line up at a scale that is finer than a curve's noise: that of their `rank`-th neighbour. */
function showsFinerCurves(points: Points, rank: number, { tube }: Branch): boolean {
  return (strandSpacing(points, rank) ?? Infinity) < quantile(tube.variance, 0.5);
}

/** Whether the next sample must be searched from the start. The curve's route was found on `searched` rows. */
function isTooIntricate(curve: Branch, searched: number, stages: Stages): boolean {
  const { tube, rows, level } = curve;
  if (tube.df * ROWS_PER_DF > searched && !exactSpacing(tube, rows)) return true;
  // Unresolved curves inside a tube would make its residuals non-Gaussian, so a plain curve hides none.
  const mayHide = stages.mayHide && (level === 0 || (level === 1 && !seemsPlain(curve)));
  return mayHide && showsFinerCurves(componentScores(stages.drawn(level + 1).points, stages.view), 4, curve);
}

/**
 * The network of a sketch that forks, on the sample of the first look, and whether it leads those curves by more than
 * any could gain. There is none if the sketch itself suggests a curve, which may be far better than they are.
 */
function* leadOf(
  sketch: Sketch,
  strands: Strands,
  { tuned, stage }: Tryout,
  stages: Stages,
): Search<{ rival: Candidate; isClear: boolean } | undefined> {
  if (tuned.length === 0 || forksOf(sketch) === 0 || strands.only || strandStart(sketch, strands, stage.rows))
    return undefined;
  const [curve, rival] = [bestOf(tuned), yield* network(sketch, stage)];
  const [[branch], { n }] = [curve.branches, stages.drawn(0).points];
  // The first route of an intricate curve may be far from its best, whether or not there are more rows.
  const isFair = (): boolean =>
    stages.hasAfter(0) ? !isTooIntricate(branch, n, stages) : branch.tube.df * ROWS_PER_DF <= n;
  return { rival, isClear: rival.score > curve.score + leeway(curve) && isFair() };
}

/**
 * The best candidate: a curve or, if `mayBranch`, a network. Returns undefined if none can be fitted. `tried` replaces
 * the first look.
 */
export function* search(stages: Stages, mayBranch: boolean, tried?: Tryout): Search<Candidate | undefined> {
  const { input, view } = stages;
  const start = input.start && curveInView(input.start, view);
  const follows = start && input.startOrigin !== "time";
  const look = follows ? undefined : (tried ?? (yield* lookAt(stages)));

  // The sketch is put off while the first look has found a plain curve.
  const first = stages.at(0).rows;
  const seeksNetwork = mayBranch && first.observations >= ROWS_PER_COMPONENT * view.axes.n;
  const clean = look?.clean?.branches[0];
  const isPutOff = seeksNetwork && clean && seemsPlain(clean) && !showsFinerCurves(first.points, 1, clean);
  let sketched = seeksNetwork && !isPutOff ? yield* findSketch(stages) : undefined;
  if (sketched && input.shape === "strands" && chainsOf(sketched.sketch).length > 1)
    return yield* network(sketched.sketch, stages.at(stages.finalLevel(sketched.level)));
  const strands = sketched && clutterOf(sketched.sketch) < MAX_SKETCH_CLUTTER ? strandsOf(sketched.sketch) : undefined;
  if (sketched && strands && hasManyStrands(sketched, strands))
    return yield* network(sketched.sketch, stages.at(stages.finalLevel(sketched.level)));

  const lead = sketched && strands && look && (yield* leadOf(sketched.sketch, strands, look, stages));
  if (lead?.isClear) return lead.rival;

  const isLoop = sketched && strands && !input.ends && !input.time && isCrossedLoop(sketched.sketch, strands);
  const closed = input.closed ?? (isLoop || undefined);
  function* searchCurves(stage: Stage, tryout?: Tryout): Search<Candidate | undefined> {
    const set = stage.level === 0 ? stages.set : memberSets(stage.rows, stage.rows.averaging)[0];
    if (follows) return yield* follow(start, stage, set);
    const strand = sketched && strands && strandStart(sketched.sketch, strands, stage.rows, closed);
    return yield* bestCurve(tryout ?? (yield* firstLook(stage, set, closed, start)), closed, strand);
  }

  let curve = yield* searchCurves(stages.at(0), look);
  for (let [level, searched] = [0, stages.drawn(0).points.n]; curve; level++) {
    const [branch] = curve.branches;
    const again = stages.hasAfter(level) && isTooIntricate(branch, searched, stages);
    const isLast = !again && (level > 0 || !stages.hasAfter(level));
    // A larger sample may show a sparse branch.
    if (isLast && isPutOff && !isPlain(branch)) sketched = yield* findSketch(stages);
    // An intricate curve is not yet a fair rival on the smallest sample.
    if (sketched && (level > 0 || !again) && proposesNetwork(sketched.sketch, input.shape === "network")) {
      const rival = lead?.rival.stage === curve.stage ? lead.rival : yield* network(sketched.sketch, curve.stage);
      if (rival.score > curve.score) return rival;
    }
    if (isLast) {
      const mayHide = stages.mayHide && !follows && !closed && view.axes.n <= MAX_HIDING_COMPONENTS;
      if (!mayHide || (isThin(branch.tube) && branch.ambiguity < CLEAN.ambiguity) || seemsPlain(branch)) return curve;
      return yield* lookCloser(curve, stages.at(stages.finalLevel(level)));
    }
    const stage = stages.at(level + 1);
    curve = (again ? yield* searchCurves(stage) : undefined) ?? (yield* revisit(curve, stage, { ...input, closed }));
    if (again) searched = sampleSize(level + 1);
  }
  return undefined;
}
