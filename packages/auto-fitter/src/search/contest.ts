// Chooses between one curve and a network. Every rule for that choice besides the score is here.
import { projectPoints } from "@principal-curves/core";
import { pointsAlong, quantile, sum } from "@principal-curves/core/internal";
import {
  chainsOf,
  curveThrough,
  isLeaf,
  networkOf,
  type Sketch,
  sketchPieces,
  strandsOf,
} from "@principal-curves/skeleton/internal";
import { forkPenalty } from "../model/score.js";
import { isStraight, type Tube } from "../model/tube.js";
import { forksOf, scoredNetwork } from "../network/score.js";
import { type Sketched, sketchOn } from "../network/sketching.js";
import type { FoundCurve } from "./one-curve.js";
import type { Staged, Stages } from "./stages.js";

/** Distance in σ beyond which a curve has left a sketch, and within which it visits a leaf. */
const NEAR_SIGMAS = 3;
/** A contact with more `touch` than this counts as a hidden four-way junction. */
const MIN_TOUCH = 0.6;
/** Minimum fraction of the rows on a branch for a visit to its leaf to count as a hidden fork, not a wiggle. */
const MIN_BRANCH_SHARE = 0.07;
/** Allowance per row for separate curves against one that jumps between them, since they were not searched as fully. */
const JUMP_ALLOWANCE = 0.25;
/** Margin in favour of the network, in units of log n. */
const TIE_MARGIN = 1.5;

/** Number of a sketch's leaves that a curve visits, minus the number of its own ends. */
function surplusLeaves({ curve }: Tube, sketch: Sketch, near: number): number {
  const chains = chainsOf(sketch);
  const total = sum(chains.map(({ mass }) => mass));
  const leaves = chains
    .filter(({ mass }) => mass > MIN_BRANCH_SHARE * total)
    .flatMap(({ vertices }) => vertices.filter(isLeaf));
  const away = leaves.length > 0 ? projectPoints([curve], curveThrough(sketch, leaves, false).vertices).distance : [];
  return away.filter((distance) => distance < near).length - (curve.closed ? 0 : 2);
}

/**
 * Extra penalty on a curve when it is compared with a network. A curve can imitate any network at a cost that does not
 * grow with n: by jumping between tips, turning back at a tip, or turning away where it meets itself. So it pays the
 * fork penalty for each fork that it hides in those ways, and it loses ties.
 */
function imitationPenalty(
  { best: { tube, gaps, contacts }, rows }: FoundCurve,
  sketch: Sketch,
  breaks: boolean,
): number {
  const near = NEAR_SIGMAS * Math.sqrt(quantile(tube.variance, 0.5));
  const straight = isStraight(tube);
  const middles = pointsAlong(tube.curve, straight ? [] : gaps.map(({ from, to }) => (from + to) / 2));
  const { distance } = projectPoints(networkOf(sketch, chainsOf(sketch)).curves, middles);
  const jumps = distance.filter((away) => away > near).length;
  const turns = straight ? 0 : surplusLeaves(tube, sketch, near);
  const touches = contacts.filter(({ touch }) => touch > MIN_TOUCH).length;
  const hidden = Math.min(forksOf(sketch), Math.max(jumps, turns) + 2 * touches);
  const apart = (jumps > 0 || breaks) && sketchPieces(sketch).length > 1 ? JUMP_ALLOWANCE * rows.observations : 0;
  return hidden * forkPenalty(rows) + apart + TIE_MARGIN * Math.log(rows.observations);
}

/** Whether a sketch of several strands beats the curve. `breaks` says that the curve falls apart at its gaps. */
export function* beats(stages: Stages, sketched: Sketched, curve: FoundCurve, breaks = false): Staged<boolean> {
  const { sketch } = sketched;
  const { only, endsOnItself } = strandsOf(sketch);
  if (chainsOf(sketch).length < 2 || (only && !(endsOnItself && stages.input.shape === "network"))) return false;
  const { sample, view, rows, best } = curve;
  const network = scoredNetwork(sketchOn(stages, sketched, curve.level), curve);
  yield { move: "network", candidate: network, sample, view, rows };
  // The penalty for times and pinned ends applies only to curves, so it is left out.
  return network.score > best.score + best.penalties.guidance - imitationPenalty(curve, sketch, breaks);
}
