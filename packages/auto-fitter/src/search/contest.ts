// The choice between one curve and a network. All of it that the score does not decide is here.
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
import { junctionPrice } from "../model/score.js";
import { isStraight, type Tube } from "../model/tube.js";
import { forksOf, scoredNetwork } from "../network/score.js";
import { type Sketched, sketchOn } from "../network/sketching.js";
import type { FoundCurve } from "./one-curve.js";
import type { Staged, Stages } from "./stages.js";

/** A curve is off a sketch, or passes a leaf, by this many standard deviations of its noise. */
const NEAR = 3;
/** A contact that is this much of a touch hides a crossroads. */
const TOUCH = 0.6;
/** A curve that goes out to a leaf and back hides a fork, if that branch has this share of the rows. A smaller may be a wiggle. */
const BRANCH = 0.07;
/** For each row, what a network may trail a curve that jumps between its pieces. Its branches have had no search of their own. */
const APART = 0.25;
/** The lead that a network has in a tie, in units of log n. */
const TIE = 1.5;

/** How many more of a sketch's leaves a curve passes than it has ends. */
function surplusLeaves({ curve }: Tube, sketch: Sketch, near: number): number {
  const chains = chainsOf(sketch);
  const total = sum(chains.map(({ mass }) => mass));
  const leaves = chains.filter(({ mass }) => mass > BRANCH * total).flatMap(({ vertices }) => vertices.filter(isLeaf));
  const away = leaves.length > 0 ? projectPoints([curve], curveThrough(sketch, leaves, false).vertices).distance : [];
  return away.filter((distance) => distance < near).length - (curve.closed ? 0 : 2);
}

/**
 * What a curve is charged, beside its score, against a network. A curve can imitate any network at a cost that does not
 * grow with the rows: it jumps from one tip to the next, turns back at a tip, or turns away where it meets itself. So
 * it pays for the forks that it hides in those ways, and it loses a tie.
 */
function imitationPrice({ best: { tube, gaps, contacts }, rows }: FoundCurve, sketch: Sketch, breaks: boolean): number {
  const near = NEAR * Math.sqrt(quantile(tube.variance, 0.5));
  const straight = isStraight(tube);
  const middles = pointsAlong(tube.curve, straight ? [] : gaps.map(({ from, to }) => (from + to) / 2));
  const { distance } = projectPoints(networkOf(sketch, chainsOf(sketch)).curves, middles);
  const jumps = distance.filter((away) => away > near).length;
  const turns = straight ? 0 : surplusLeaves(tube, sketch, near);
  const touches = contacts.filter(({ touch }) => touch > TOUCH).length;
  const hidden = Math.min(forksOf(sketch), Math.max(jumps, turns) + 2 * touches);
  const apart = (jumps > 0 || breaks) && sketchPieces(sketch).length > 1 ? APART * rows.observations : 0;
  return hidden * junctionPrice(rows) + apart + TIE * Math.log(rows.observations);
}

/** Whether a sketch is more than one strand, and scores better than the curve, which `breaks` if cutting it at its gaps leaves pieces. */
export function* beats(stages: Stages, sketched: Sketched, curve: FoundCurve, breaks = false): Staged<boolean> {
  const { sketch } = sketched;
  const { only, endsOnItself } = strandsOf(sketch);
  if (chainsOf(sketch).length < 2 || (only && !(endsOnItself && stages.input.shape === "network"))) return false;
  const { sample, view, rows, best } = curve;
  const network = scoredNetwork(sketchOn(stages, sketched, curve.level), curve);
  yield { move: "network", candidate: network, sample, view, rows };
  // Times and pinned ends guide the curve, but say nothing against a network.
  return network.score > best.score + best.prices.guidance - imitationPrice(curve, sketch, breaks);
}
