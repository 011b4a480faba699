// The choice between one curve and a network. All of it that the score does not decide is here.
import { type Curve, projectPoints } from "@principal-curves/core";
import { pointsAlong, quantile } from "@principal-curves/core/toolkit";
import { chainsOf, isApart, networkOf, piecesOf, type Sketch, strandsOf } from "@principal-curves/skeleton";
import { junctionPrice } from "../model/score.js";
import { isStraight, roughBandwidth } from "../model/tube.js";
import { forksOf, scoredNetwork } from "../network/score.js";
import { clutterOf, findSketch, type Sketched, sketchCurve, sketchOn } from "../network/sketching.js";
import { type FoundCurve, findCurve, lookAt } from "./one-curve.js";
import { isPlain, mayJump } from "./plain.js";
import type { Staged, Stages } from "./stages.js";
import type { Start } from "./starts.js";

/** The best curve or, if that is better, a network. */
export interface FoundShape {
  curve?: FoundCurve;
  network?: Sketched;
}

/** With fewer rows than this to a component, any of them seem to form a branch. */
const ROWS_PER_COMPONENT = 8;
/** A sketch is sharp if under these shares of its rows are ambiguous and clutter. */
const SHARP = { ambiguity: 0.08, clutter: 0.4 };
/** Against a sharp sketch of so many strands, no curve is looked for on a large sample; or one only on the smallest. */
const STRANDS = { hopeless: 6, unlikely: 3 };
/** A gap is a jump if its middle is this many standard deviations from the sketch. */
const JUMP = 3;
/** A contact that is this much of a touch hides a crossroads. */
const TOUCH = 0.6;
/** For each row, what a network may trail a curve that jumps between its pieces. Its branches have had no search of their own. */
const APART = 0.25;

/**
 * What a curve is charged, beside its score, against a network. A curve can imitate any network at a cost that does not
 * grow with the rows: it jumps from one tip to the next, or turns back where it meets itself. So it pays for the forks
 * that it hides in those ways, and it loses a tie.
 */
function imitationPrice({ best: { tube, gaps, contacts }, rows }: FoundCurve, { sketch, isCut }: Sketched): number {
  const middles = pointsAlong(tube.curve, isStraight(tube) ? [] : gaps.map(({ from, to }) => (from + to) / 2));
  const { distance } = projectPoints(networkOf(sketch, chainsOf(sketch)).curves, middles);
  const jumps = distance.filter((away) => away ** 2 > JUMP ** 2 * quantile(tube.variance, 0.5)).length;
  const hidden = Math.min(forksOf(sketch), jumps + 2 * contacts.filter(({ touch }) => touch > TOUCH).length);
  const apart = (jumps > 0 || isCut) && piecesOf(sketch).length > 1 ? APART * rows.observations : 0;
  (globalThis as any).J = ` J${jumps} H${hidden} F${forksOf(sketch)}`;
  return hidden * junctionPrice(rows) + apart + 1.5 * Math.log(rows.observations);
}

/** A sketch's one strand as a start for the curve, on a given stage. */
function startAlong(strand: Curve, sketch: Sketch): Start {
  const { intensity, field, usualVariance } = sketch;
  const noise = Math.sqrt(usualVariance) * field.radius;
  return {
    curve: strand,
    bandwidth: roughBandwidth(strand).map((own) => Math.min(own, Math.max(3 * noise, own / 3))),
    member: intensity.map((own, i) => own / (own + field.clutter[i])),
  };
}

/** Whether a sketch is more than one strand, and scores better than the curve. */
function* beats(stages: Stages, sketched: Sketched, curve: FoundCurve): Staged<boolean> {
  const G = globalThis as any;
  const { sketch } = sketched;
  const { only, endsOnItself } = strandsOf(sketch);
  if (chainsOf(sketch).length < 2 || (only && !(endsOnItself && stages.input.shape === "network"))) return false;
  const { sample, view, rows, best } = curve;
  const network = scoredNetwork(sketchOn(stages, sketched, curve.level), curve);
  yield { move: "network", candidate: network, sample, view, rows };
  // Times and pinned ends guide the curve, but say nothing against a network.
  const lead = network.score - (best.score + best.prices.guidance - imitationPrice(curve, sketched));
  G.I += ` lead ${lead.toFixed(0)}/${curve.rows.observations | 0}${G.J} A${network.ambiguity.toFixed(3)} q${sketch.field.q}`;
  G.NET = [network, curve.best];
  return lead > 0;
}

/** Finds the best curve and, unless that is plainly right, a sketch. A sketch that is not one strand is scored against the curve. */
export function* findShape(stages: Stages): Staged<FoundShape> {
  const G = globalThis as any;
  G.I = "plain";
  if (stages.at(0).rows.observations < ROWS_PER_COMPONENT * stages.view.axes.n)
    return { curve: yield* findCurve(stages) };
  const look = yield* lookAt(stages);
  const { clean } = look;
  const seemsPlain = clean !== undefined && isPlain(clean, look.rows);
  const early = seemsPlain ? undefined : yield* findSketch(stages);
  G.SK = early && { sketch: early.sketch, view: stages.view };
  const isSharp = early && clutterOf(early.sketch) < SHARP.clutter && early.sketch.ambiguity < SHARP.ambiguity;
  const { curves, only } = isSharp ? strandsOf(early.sketch) : { curves: [], only: undefined };
  if (early && early.level > 0 && curves.length >= STRANDS.hopeless) return { network: early };
  if (early?.level === 1 && curves.length >= STRANDS.unlikely) {
    const rough = yield* findCurve(stages, look, undefined, 0);
    if (rough && (yield* beats(stages, early, rough))) return { network: early };
  }

  const isStart = early && only && only.closed === (stages.input.closed ?? only.closed);
  const curve = yield* findCurve(stages, look, (level) =>
    isStart ? startAlong(only, sketchOn(stages, early, level)) : undefined,
  );
  // A larger sample may show a faint branch.
  const network = seemsPlain && curve && !isPlain(curve.best, curve.rows) ? yield* findSketch(stages) : early;
  if (!curve || (network && strandsOf(network.sketch).only && stages.input.shape !== "network")) return { curve };
  if (network && (yield* beats(stages, network, curve))) return { network };
  // Where rows are few the curve is found more surely than a sketch, and may only need cutting.
  const cut = mayJump(curve.best, curve.rows) && !isStraight(curve.best.tube) ? sketchCurve(curve) : undefined;
  G.I += " cut";
  return cut && isApart(cut.sketch) && (yield* beats(stages, cut, curve)) ? { network: cut } : { curve };
}
