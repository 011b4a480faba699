import { sum } from "@principal-curves/core/internal";
import type { Sketch } from "@principal-curves/skeleton";
import type { Network } from "../model/network.js";
import { ambiguityPrice, junctionPrice, type Prices, scored } from "../model/score.js";
import type { Stage } from "../search/stages.js";
import { branchesOf } from "./branches.js";

/** The number of forks that its junctions amount to. A crossroads is two. */
export function forksOf({ vertices }: Sketch): number {
  return sum(vertices.map(({ segments }) => Math.max(0, segments.length - 2)));
}

/**
 * Scores a network as a curve is scored. A row picks a branch and is then drawn from that branch's tube, or is clutter
 * that lies near none, so the score is the sum of the branches' and the log-likelihood of the picks. Only ambiguity
 * must be counted across branches.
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
  const total = (name: keyof Prices): number => sum(parts.map(({ prices }) => prices[name]));
  const { ambiguity } = sketch;
  const prices = {
    freedom: total("freedom"),
    ambiguity: ambiguityPrice(ambiguity, observations - sketch.field.mass, stage.rows),
    ends: total("ends"),
    junctions: forksOf(sketch) * junctionPrice(stage.rows),
    touches: total("touches"),
    gaps: total("gaps"),
    guidance: 0,
  };
  return {
    tubes: branches.map(({ best }) => best.tube),
    logLikelihood,
    prices,
    ambiguity,
    score: logLikelihood - sum(Object.values(prices)),
  };
}
