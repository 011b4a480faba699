import type { Terms } from "@principal-curves/skeleton/internal";

/** What a vertex prefers of its neighbours: pairs in a straight line, pairs at a right angle, and short edges. */
export interface VertexType {
  straight: [number, number][];
  right: [number, number][];
  short: number[];
}

/** Within this cosine of 0, an angle is between 80° and 100°. */
const NEAR_RIGHT = 0.174;

/** The type of vertex `v`: an end, a line, a T, a Y, an X, or a star with no preference. */
export function typeOf(terms: Terms, v: number, near: readonly number[]): VertexType {
  const cosine = ([a, b]: readonly [number, number]): number => terms.cosine(a, v, b, 0);
  const [a, b, c, d] = near;
  if (near.length < 3)
    return { straight: near.length === 2 ? [[a, b]] : [], right: [], short: near.length === 1 ? [a] : [] };
  if (near.length === 3) {
    const stems = [
      [a, b, c],
      [b, a, c],
      [c, a, b],
    ].map(([stem, left, right]) => ({
      arms: [left, right] as [number, number],
      toArms: [
        [stem, left],
        [stem, right],
      ] as [number, number][],
    }));
    const tee = stems.find(({ toArms }) => toArms.every((pair) => Math.abs(cosine(pair)) < NEAR_RIGHT));
    if (tee) return { straight: [tee.arms], right: tee.toArms, short: [] };
    return { straight: stems.sort((x, y) => cosine(y.arms) - cosine(x.arms))[0].toArms, right: [], short: [] };
  }
  const pairings: [number, number][][] =
    near.length === 4
      ? [
          [
            [a, b],
            [c, d],
          ],
          [
            [a, c],
            [b, d],
          ],
          [
            [a, d],
            [b, c],
          ],
        ]
      : [[]];
  const bend = (pairs: [number, number][]): number => pairs.reduce((total, pair) => total + cosine(pair), 0);
  return { straight: pairings.sort((x, y) => bend(x) - bend(y))[0], right: [], short: [] };
}

/** A vertex's penalty in units of the squared `radius`. It adds `weight` times its gradient. */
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
