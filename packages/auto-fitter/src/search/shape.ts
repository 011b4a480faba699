import type { FitterInput } from "@principal-curves/core";
import { sum } from "@principal-curves/core/internal";
import { isApart, type Strands, strandsOf } from "@principal-curves/skeleton/internal";
import { isStraight, roughBandwidth } from "../model/tube.js";
import { forksOf } from "../network/score.js";
import { clutterOf, findSketch, type Sketched, sketchCurve, sketchOn } from "../network/sketching.js";
import { beats } from "./contest.js";
import { type FoundCurve, findCurve, type Hints, lookAt } from "./one-curve.js";
import { isPlain, mayJump, seemsPlain } from "./plain.js";
import type { Staged, Stages } from "./stages.js";

/** The best curve or, if that is better, a network. */
export interface FoundShape {
  curve?: FoundCurve;
  network?: Sketched;
}

/** With fewer rows than this to a component, any of them seem to form a branch. */
const ROWS_PER_COMPONENT = 8;
/** With fewer rows than this, chance gaps are too long to cut a curve at. */
const FEWEST_TO_CUT = 150;
/** A sketch with more clutter than this says little. One with fewer ambiguous rows than this is sharp. */
const MOST_CLUTTER = 0.4;
const SHARP = 0.04;
/** Against so many strands, a curve has little chance or none. A blurred sketch needs this many times as many. */
const STRANDS = { unlikely: 2, hopeless: 4, blurred: 3 };

/** A sketch's one strand as a start for the curve. The tubes of a loop overlap in a cusp or a crossing, so there the sketch tells better that it is closed. */
function hintsFrom(stages: Stages, sketched: Sketched, { only, hasGaps }: Strands): Hints {
  const { closed, ends, time }: FitterInput = stages.input;
  if (!only || only.closed !== (closed ?? only.closed)) return {};
  const isLoop =
    only.closed && forksOf(sketched.sketch) > 0 && !hasGaps && !ends && !time && sketched.sketch.ambiguity < 2 * SHARP;
  return {
    closed: isLoop || closed,
    strandOn(level) {
      const { intensity, field, usualVariance } = sketchOn(stages, sketched, level);
      const noise = Math.sqrt(usualVariance) * field.radius;
      return {
        curve: only,
        bandwidth: roughBandwidth(only).map((own) => Math.min(own, Math.max(3 * noise, own / 3))),
        member: intensity.map((own, i) => own / (own + field.clutter[i])),
      };
    },
  };
}

/** Whether a sketch of many strands on a large sample wins without a full search for the curve, which would take long. */
function* winsEarly(stages: Stages, sketched: Sketched, { curves }: Strands, hints: Hints): Staged<boolean> {
  const isSharp = sketched.sketch.ambiguity < SHARP;
  const lengths = curves.map(({ length }) => length);
  // The effective number, to which short strands add little: they may be false rungs between the turns of one curve.
  const strands = sum(lengths) ** 2 / sum(lengths.map((length) => length ** 2));
  if (sketched.level === 0 || strands < STRANDS.unlikely) return false;
  if (strands >= STRANDS.hopeless * (isSharp ? 1 : STRANDS.blurred)) return true;
  const lastLevel = isSharp && sketched.level === 1 ? 0 : 1;
  const rough = stages.hasAfter(lastLevel) ? yield* findCurve(stages, { ...hints, lastLevel }) : undefined;
  return rough !== undefined && (yield* beats(stages, sketched, rough));
}

/** Finds the best curve and, unless that is plainly right, a sketch. A sketch that is not one strand is scored against the curve. */
export function* findShape(stages: Stages): Staged<FoundShape> {
  const { observations } = stages.at(0).rows;
  if (observations < ROWS_PER_COMPONENT * stages.view.axes.n) return { curve: yield* findCurve(stages) };
  const look = yield* lookAt(stages);
  const { clean } = look;
  const looksPlain = clean !== undefined && seemsPlain(clean, look.rows);
  const early = looksPlain ? undefined : yield* findSketch(stages);
  const strands = early && clutterOf(early.sketch) < MOST_CLUTTER ? strandsOf(early.sketch) : undefined;
  const hints = { look, ...(early && strands && hintsFrom(stages, early, strands)) };
  if (early && strands && (yield* winsEarly(stages, early, strands, hints))) return { network: early };

  const curve = yield* findCurve(stages, hints);
  if (!curve) return {};
  // A larger sample may show a faint branch.
  const network = looksPlain && !isPlain(curve.best, curve.rows) ? yield* findSketch(stages) : early;
  // Where rows are sparse the curve is found more surely than a sketch, and may only need cutting.
  const mayCut =
    !strands?.only && observations > FEWEST_TO_CUT && mayJump(curve.best, curve.rows) && !isStraight(curve.best.tube);
  const cut = mayCut ? sketchCurve(curve) : undefined;
  const breaks = cut !== undefined && isApart(cut.sketch);
  for (const rival of [network, breaks && cut]) {
    if (rival && (yield* beats(stages, rival, curve, breaks))) return { network: rival };
  }
  return { curve };
}
