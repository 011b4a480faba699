import { type Cloud, defineDataset, toPoints } from "@principal-curves/core";
import { createRandom, type Random } from "@principal-curves/core/toolkit";
import { between, logBetween, randomInt } from "./draws.js";
import { DIM_OPTION, SAMPLING } from "./sample-cloud.js";

const QUANTITIES = ["size", "cost", "age", "dose", "rate", "mass", "speed", "load", "yield", "score", "heat", "flow"];

/** Non-decreasing transformations from a normal score to an observed value. `skew` is about 1. */
const TRANSFORMS: ((z: number, skew: number) => number)[] = [
  (z) => 5 + z,
  (z, skew) => Math.exp(skew * z),
  (z, skew) => Math.exp(skew * z),
  // A proportion, a count, and a zero-inflated amount.
  (z, skew) => 1 / (1 + Math.exp(-2 * skew - z)),
  (z, skew) => Math.floor(3 * Math.exp(skew * z)),
  (z, skew) => Math.max(0, Math.exp(skew * z) - 0.6),
];

/** A random column: a slightly non-linear function of the latent factor, plus noise, then skewed and rescaled. */
function randomColumn(random: Random): (factor: number) => number {
  const loading = between(random, 0.6, 0.95) * (random.uniform() < 0.3 ? -1 : 1);
  const [bend, skew, unit] = [between(random, -0.3, 0.3), between(random, 0.4, 1.2), 10 ** randomInt(random, -1, 3)];
  const transform = TRANSFORMS[randomInt(random, 0, TRANSFORMS.length - 1)];
  return (factor) => {
    const z =
      loading * (factor + bend * (Math.hypot(1, factor) - 1.35)) + Math.sqrt(1 - loading ** 2) * random.normal();
    return Number((unit * transform(z, skew)).toPrecision(3));
  };
}

/** A table of skewed, correlated measures in different units. `positions` is their single latent factor. */
export const randomTable = defineDataset({
  name: "table",
  description: "A random table of skewed, correlated measures",
  schema: {
    n: { type: "number", integer: true, min: 10, max: 1e7, description: "Number of rows; by default 50 to 1,000" },
    dim: { ...DIM_OPTION, max: QUANTITIES.length, description: "Number of columns; by default 2 to 8" },
    seed: SAMPLING.seed,
  },
  create: ({ n, dim, seed }) => ({
    load(): Cloud {
      const random = createRandom(seed + 2 ** 44);
      const [rows, count] = [Math.round(logBetween(random, 50, 1000)), randomInt(random, 2, 8)];
      const columns = Array.from({ length: dim ?? count }, () => randomColumn(random));
      const positions = Float64Array.from({ length: n ?? rows }, random.normal);
      return {
        points: toPoints(Array.from(positions, (factor) => columns.map((column) => column(factor)))),
        columns: QUANTITIES.slice(0, columns.length),
        positions,
        closed: false,
        scale: "unskew",
      };
    },
  }),
});
