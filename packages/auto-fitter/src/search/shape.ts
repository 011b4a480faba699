// The choice between one curve and a network. All of it that the score does not decide is here.
import { bridgeGaps, chainsOf, endsOf, mainPath, oneStrand, type Sketch } from "@principal-curves/skeleton";
import { dot, extent, sum } from "@principal-curves/core/toolkit";
import type { Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";
import { roughBandwidth } from "../model/tube.js";
import { scoredNetwork } from "../network/score.js";
import { findSketch, type Sketched, sketchOn } from "../network/sketching.js";
import { type FoundCurve, findCurve, lookAt } from "./one-curve.js";
import { isClean } from "./search.js";
import type { Staged, Stages } from "./stages.js";
import type { Start } from "./starts.js";

/** Whether a tube's noise is normal and of one size, so that it cannot be hiding a fork or two curves side by side. */
function isEven({ tube, seen }: Candidate, { weights, points, observations }: Rows): boolean {
  const q = points.dim - 1;
  const held = weights.map((weight, i) => weight * seen.member[i]);
  const spread = (dot(held, seen.squared.map((squared) => squared * squared)) * sum(held)) / dot(held, seen.squared) ** 2 - 1;
  const [least, most] = extent(tube.variance);
  const strays = sum(weights) - sum(held);
  return most < 5 * least && strays < 4 && Math.abs(Math.log((spread * q) / 2)) < 0.1 + 8 / Math.sqrt(observations);
}

const isPlain = (candidate: Candidate | undefined, rows: Rows): boolean =>
  candidate !== undefined && isClean(candidate, rows) && isEven(candidate, rows);

function isIntricate(sketch: Sketch): boolean {
  const chains = chainsOf(sketch);
  const odd = [...new Set(chains.flatMap(endsOf))].filter(({ segments }) => segments.length % 2 === 1).length;
  const massOf = (some: typeof chains): number => sum(some.map(({ mass }) => mass));
  return odd >= 12 && sketch.ambiguity < 0.08 && sketch.field.mass < 0.5 * massOf(chains) && massOf(mainPath(chains, {})) < 0.7 * massOf(chains);
}

export function* findShape(stages: Stages): Staged<{ curve?: FoundCurve; network?: Sketched }> {
  const G = globalThis as any;
  G.I = "plain";
  const look = yield* lookAt(stages);
  let sketched = isPlain(look.clean, look.rows) ? undefined : findSketch(stages);
  let strand = sketched && oneStrand(sketched.sketch);
  if (sketched && !strand) {
    bridgeGaps(sketched.sketch);
    if (isIntricate(sketched.sketch)) return { network: sketched };
  }
  const strandOn = (level: number): Start | undefined => {
    if (!strand || !sketched || G.K?.ns || strand.closed === !stages.input.closed && stages.input.closed !== undefined) return undefined;
    const { intensity, field } = sketchOn(stages, sketched, level);
    const member = intensity.map((own, i) => own / (own + field.clutter[i]));
    const noise = Math.sqrt(sketched.sketch.usualVariance) * field.radius;
    return { curve: strand, bandwidth: roughBandwidth(strand).map((own) => Math.min(own, Math.max(3 * noise, own / 3))), member };
  };
  const curve = yield* findCurve(stages, look, strandOn);
  if (!sketched && curve && !isPlain(curve.best, curve.rows)) {
    sketched = findSketch(stages);
    strand = oneStrand(sketched.sketch);
    bridgeGaps(sketched.sketch);
  }
  G.SK = sketched && { sketch: sketched.sketch, view: stages.view };
  if (strand) G.I += " strand";
  if (!sketched || strand || !curve || chainsOf(sketched.sketch).length < 2) return { curve };
  const network = scoredNetwork(sketchOn(stages, sketched, curve.level), curve);
  const lead = network.score - curve.best.score - curve.best.prices.guidance;
  G.I += ` lead ${lead.toFixed(0)}/${curve.rows.observations | 0}`;
  G.NET = [network, curve.best];
  return lead > (G.K?.lead ?? 0) ? { curve, network: sketched } : { curve };
}
