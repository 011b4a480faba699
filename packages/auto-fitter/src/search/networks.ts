// Turns a sketch into a scored network.
import { sum } from "@principal-curves/core/internal";
import { chainsOf, forksOf, type Sketch, type Strands, strandsOf } from "@principal-curves/skeleton/internal";
import type { Stage } from "../model/rows.js";
import { scored } from "../model/score.js";
import { branchesOf } from "../network/branches.js";
import { climb, type Search, SMOOTHING, tried } from "./climb.js";
import type { Sketched } from "./sketching.js";

/**
 * No curve is looked for against a sketch of a large sample that has this many long strands: fewer if under
 * `ambiguity` of its rows are ambiguous. That search would take longer than all the rest.
 */
const MANY_STRANDS = { usual: 12, sharp: 4, ambiguity: 0.04 };

/** Fits a tube to each chain of a sketch, and scores that network. */
export function* network(given: Sketch, stage: Stage): Search {
  const sketch = given.among(stage.rows);
  return yield* climb(yield* tried("network", scored(branchesOf(sketch, stage), stage, sketch)), SMOOTHING);
}

/** Whether a sketch is more than one curve. A curve that ends against itself has a junction only if `asNetwork`. */
export function proposesNetwork(sketch: Sketch, asNetwork: boolean): boolean {
  const { only, endsOnItself } = strandsOf(sketch);
  return chainsOf(sketch).length > 1 && (!only || (endsOnItself && asNetwork));
}

/** Whether the effective number of strands, (Σ l)² / Σ l², rules out one curve. Short ones may be false links. */
export function hasManyStrands({ sketch, level }: Sketched, { curves }: Strands): boolean {
  const count = sum(curves.map(({ length }) => length)) ** 2 / sum(curves.map(({ length }) => length ** 2));
  return level > 0 && count >= (sketch.ambiguity < MANY_STRANDS.ambiguity ? MANY_STRANDS.sharp : MANY_STRANDS.usual);
}

/**
 * Whether a sharp sketch is one loop that crosses itself or has a cusp, with no gap. That settles the closure: where a
 * tube overlaps itself the score favours opening it, since the other part then takes the rows between its ends.
 */
export function isCrossedLoop(sketch: Sketch, { only, hasGaps }: Strands): boolean {
  return Boolean(only?.closed) && !hasGaps && forksOf(sketch) > 0 && sketch.ambiguity < 2 * MANY_STRANDS.ambiguity;
}
