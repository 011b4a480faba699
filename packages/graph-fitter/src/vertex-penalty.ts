import { sum } from "@principal-curves/core/internal";
import type { Terms } from "@principal-curves/skeleton/internal";

type Pair = [number, number];

/**
 * The penalty terms of a vertex: neighbour pairs that should be collinear or perpendicular, and edges to keep short.
 */
export interface VertexType {
  straight: Pair[];
  right: Pair[];
  short: number[];
}

/** Largest |cosine| of an angle that counts as right: from 80° to 100°. */
const MAX_RIGHT_COSINE = 0.174;

/**
 * Classifies vertex `v`, with neighbours `near`, as an end, a line, a T, a Y, an X, or a star, which has no penalty.
 */
export function typeOf(terms: Terms, v: number, near: readonly number[]): VertexType {
  const cosine = ([a, b]: Pair): number => terms.cosine(a, v, b, 0);
  const without = (...some: number[]): Pair => near.filter((u) => !some.includes(u)) as Pair;
  const type: VertexType = {
    straight: near.length === 2 ? [without()] : [],
    right: [],
    short: near.length === 1 ? [...near] : [],
  };
  if (near.length === 3) {
    const stems = near.map((stem) => ({ arms: without(stem), toArms: without(stem).map((arm): Pair => [stem, arm]) }));
    const tee = stems.find(({ toArms }) => toArms.every((pair) => Math.abs(cosine(pair)) < MAX_RIGHT_COSINE));
    if (tee) return { ...type, straight: [tee.arms], right: tee.toArms };
    type.straight = stems.sort((x, y) => cosine(y.arms) - cosine(x.arms))[0].toArms;
  } else if (near.length === 4) {
    const pairings = near.slice(1).map((b): Pair[] => [[near[0], b], without(near[0], b)]);
    type.straight = pairings.sort((x, y) => sum(x.map(cosine)) - sum(y.map(cosine)))[0];
  }
  return type;
}

/**
 * The penalty at vertex `v`: 1 + cos γ for each straight pair at angle γ, 2·cos² γ for each right pair, and
 * (length/`radius`)² for each short edge. Adds `weight` times its gradient to that of `terms`.
 */
export function vertexPenalty(
  terms: Terms,
  v: number,
  { straight, right, short }: VertexType,
  radius: number,
  weight: number,
): number {
  let total = 0;
  for (const [a, b] of straight) total += 1 + terms.cosine(a, v, b, weight);
  for (const [a, b] of right) total += 2 * terms.cosine(a, v, b, 4 * weight * terms.cosine(a, v, b, 0)) ** 2;
  for (const a of short) total += terms.squaredLength(a, v, weight / radius ** 2) / radius ** 2;
  return total;
}
