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

/** Minimum rows per principal component for a network. With fewer, any rows seem to form a branch. */
const ROWS_PER_COMPONENT = 8;
/** Minimum rows for cutting a curve at its gaps. With fewer, long gaps occur by chance. */
const MIN_ROWS_TO_CUT = 150;
/** Maximum clutter fraction of a usable sketch, and maximum ambiguous fraction of a sharp one. */
const MAX_CLUTTER = 0.4;
const SHARP = 0.04;
/** Numbers of strands at which one curve is unlikely, and ruled out; the factor on the latter if not sharp. */
const STRANDS = { unlikely: 2, hopeless: 4, blurred: 3 };

/**
 * Offers a sketch's only strand as a start. If it is a loop through a cusp or a crossing, where a tube overlaps itself,
 * the sketch also decides that the curve is closed.
 */
function hintsFrom(stages: Stages, sketched: Sketched, { only, hasGaps }: Strands): Hints {
  const { closed, ends, time }: FitterInput = stages.input;
  if (!only || only.closed !== (closed ?? only.closed)) return {};
  const isLoop =
    only.closed && forksOf(sketched.sketch) > 0 && !hasGaps && !ends && !time && sketched.sketch.ambiguity < 2 * SHARP;
  return {
    closed: isLoop || closed,
    strandOn(level) {
      const { intensity, field, medianVariance } = sketchOn(stages, sketched, level);
      const noise = Math.sqrt(medianVariance) * field.radius;
      return {
        curve: only,
        bandwidth: roughBandwidth(only).map((value) => Math.min(value, Math.max(3 * noise, value / 3))),
        member: intensity.map((value, i) => value / (value + field.clutter[i])),
      };
    },
  };
}

/** Whether a sketch of many strands on a large sample wins without the slow full search for a curve. */
function* winsEarly(stages: Stages, sketched: Sketched, { curves }: Strands, hints: Hints): Staged<boolean> {
  const isSharp = sketched.sketch.ambiguity < SHARP;
  const lengths = curves.map(({ length }) => length);
  // Effective number of strands, (Σ l)² / Σ l². Short ones add little: they may be false links between turns.
  const strands = sum(lengths) ** 2 / sum(lengths.map((length) => length ** 2));
  if (sketched.level === 0 || strands < STRANDS.unlikely) return false;
  if (strands >= STRANDS.hopeless * (isSharp ? 1 : STRANDS.blurred)) return true;
  const lastLevel = isSharp && sketched.level === 1 ? 0 : 1;
  const rough = stages.hasAfter(lastLevel) ? yield* findCurve(stages, { ...hints, lastLevel }) : undefined;
  return rough !== undefined && (yield* beats(stages, sketched, rough));
}

/** Finds the best curve and, unless that is plain, a sketch. A sketch of several strands is scored against it. */
export function* findShape(stages: Stages): Staged<FoundShape> {
  const { observations } = stages.at(0).rows;
  if (observations < ROWS_PER_COMPONENT * stages.view.axes.n) return { curve: yield* findCurve(stages) };
  const look = yield* lookAt(stages);
  const { clean } = look;
  const looksPlain = clean !== undefined && seemsPlain(clean, look.rows);
  const early = looksPlain ? undefined : yield* findSketch(stages);
  const strands = early && clutterOf(early.sketch) < MAX_CLUTTER ? strandsOf(early.sketch) : undefined;
  const hints = { look, ...(early && strands && hintsFrom(stages, early, strands)) };
  if (early && strands && (yield* winsEarly(stages, early, strands, hints))) return { network: early };

  const curve = yield* findCurve(stages, hints);
  if (!curve) return {};
  // A larger sample may show a sparse branch.
  const network = looksPlain && !isPlain(curve.best, curve.rows) ? yield* findSketch(stages) : early;
  // With sparse rows the curve search is more reliable than the sketch, and its curve may only need cutting.
  const mayCut =
    !strands?.only && observations > MIN_ROWS_TO_CUT && mayJump(curve.best, curve.rows) && !isStraight(curve.best.tube);
  const cut = mayCut ? sketchCurve(curve) : undefined;
  const breaks = cut !== undefined && isApart(cut.sketch);
  for (const rival of [network, breaks && cut]) {
    if (rival && (yield* beats(stages, rival, curve, breaks))) return { network: rival };
  }
  return { curve };
}
