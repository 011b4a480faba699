import { sum } from "@principal-curves/core/internal";
import type { Sketch } from "@principal-curves/skeleton";
import { ambiguityPenalty, forkPenalty, type Network, type Penalties, scored } from "../model/score.js";
import type { Stage } from "../search/stages.js";
import { branchesOf } from "./branches.js";

/** Number of forks: the sum of degree − 2 over the junctions. */
export function forksOf({ vertices }: Sketch): number {
  return sum(vertices.map(({ segments }) => Math.max(0, segments.length - 2)));
}

/**
 * Scores a network on the same scale as a curve. It is a mixture of tubes and of clutter near none of them, so the
 * score is the sum of the branches' scores and the multinomial log-likelihood of the assignment. Only ambiguity is
 * counted across branches.
 */
export function scoredNetwork(sketch: Sketch, stage: Stage): Network {
  const branches = branchesOf(sketch, stage, false);
  const { observations, logVolume } = stage.rows;
  const parts = branches
    .filter(({ rows }) => rows.observations > 0)
    .map(({ best, rows }) => ({ ...scored(best, rows), rows }));
  const picks = (count: number): number => (count > 0 ? count * Math.log(count / observations) : 0);
  const apart = Math.max(0, observations - sum(parts.map(({ rows }) => rows.observations)));
  const logLikelihood =
    sum(parts.map((part) => part.logLikelihood + picks(part.rows.observations))) +
    apart * (Math.log(Math.max(apart, sketch.field.mass) / observations) - logVolume);
  const total = (name: keyof Penalties): number => sum(parts.map(({ penalties }) => penalties[name]));
  const { ambiguity } = sketch;
  const penalties = {
    freedom: total("freedom"),
    ambiguity: ambiguityPenalty(ambiguity, observations - sketch.field.mass, stage.rows),
    ends: total("ends"),
    junctions: forksOf(sketch) * forkPenalty(stage.rows),
    touches: total("touches"),
    gaps: total("gaps"),
    guidance: 0,
  };
  return {
    tubes: branches.map(({ best }) => best.tube),
    logLikelihood,
    penalties,
    ambiguity,
    score: logLikelihood - sum(Object.values(penalties)),
  };
}
