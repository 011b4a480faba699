import { type Cloud, defineDataset, type Edge } from "@principal-curves/core";
import { createRandom, type Random } from "@principal-curves/core/toolkit";
import { between, logBetween, randomInt } from "./draws.js";
import { type Growth, growNetwork } from "./grow-network.js";
import { randomWires } from "./random-wires.js";
import { SAMPLING } from "./sample-cloud.js";
import { type NetworkSampling, sampleNetwork } from "./sample-network.js";

/** The simulation settings for one kind of network. */
interface Recipe extends Growth, Pick<NetworkSampling, "outliers"> {
  /** Multipliers of a curve's density of rows and of its noise. `last` is true for the curve that was added last. */
  density?: (last: boolean, edge: Edge) => number;
  spread?: () => number;
  /** Multiplier of the minimum number of rows. */
  rowFactor?: number;
  /** The maximum noise standard deviation. A branch has length about 1. */
  noise?: number;
}

const RECIPES = {
  tree: (random) => ({ dim: 2, shoots: randomInt(random, 1, 10) }),
  columns: (random) => ({ dim: Math.round(logBetween(random, 3, 40)), shoots: randomInt(random, 1, 6), noise: 0.1 }),
  cycles: (random) => ({ dim: 2, shoots: randomInt(random, 3, 8), links: randomInt(random, 1, 5) }),
  separate: (random) => ({
    dim: randomInt(random, 2, 3),
    pieces: randomInt(random, 1, 4),
    shoots: randomInt(random, 0, 1),
  }),
  faint(random) {
    const level = between(random, 0.04, 0.15);
    return {
      dim: Math.round(logBetween(random, 2, 30)),
      shoots: randomInt(random, 1, 3),
      density: (last) => (last ? level : 1),
      rowFactor: 0.5 / level,
    };
  },
  uneven: (random) => ({
    dim: 2,
    shoots: randomInt(random, 2, 6),
    links: randomInt(random, 0, 2),
    density: () => logBetween(random, 0.3, 3),
    spread: () => logBetween(random, 0.4, 1.3),
    rowFactor: 3,
  }),
  clutter: (random) => ({
    dim: randomInt(random, 2, 3),
    shoots: randomInt(random, 1, 5),
    pieces: randomInt(random, 0, 1),
    outliers: between(random, 0.1, 0.3),
    rowFactor: 2,
  }),
  large: (random) => ({ dim: 2, shoots: randomInt(random, 20, 40), links: randomInt(random, 0, 10), noise: 0.04 }),
  tuft(random) {
    const [from, level] = [between(random, 2, 3), logBetween(random, 20, 100)];
    return {
      dim: randomInt(random, 2, 3),
      shoots: randomInt(random, 4, 8),
      density: (_, { vertices }) => (vertices.data[0] > from ? level : 1),
      noise: 0.05,
    };
  },
} satisfies Record<string, (random: Random) => Recipe>;

/** The kinds of cloud that {@link randomNetwork} draws. */
export const NETWORK_KINDS = [...(Object.keys(RECIPES) as (keyof typeof RECIPES)[]), "wires" as const];

/** The minimum number of rows per unit length, and the ratio of the maximum to that minimum. */
const ROWS = { min: 50, range: 8 };

function draw(kind: (typeof NETWORK_KINDS)[number], seed: number): Cloud & { branches: Edge[] } {
  const random = createRandom(seed + 2 ** 41 * (101 + NETWORK_KINDS.indexOf(kind)));
  if (kind === "wires") return randomWires(random);
  const recipe: Recipe = RECIPES[kind](random);
  const { density = (): number => 1, spread = (): number => 1, rowFactor = 1, outliers } = recipe;
  const edges = growNetwork(recipe, random);
  const noise = (recipe.noise ?? 0.06) * logBetween(random, 0.3, 1);
  const rate = rowFactor * ROWS.min * ROWS.range ** (random.uniform() ** 2);
  const rates = edges.map((edge, c) => rate * density(c === edges.length - 1, edge));
  const n = Math.round(edges.reduce((total, { length }, c) => total + length * rates[c], 0));
  return sampleNetwork(edges, { n, rates, noises: edges.map(() => noise * spread()), outliers }, random);
}

/**
 * A cloud about a random tree, network or family of curves, for testing a method on arbitrary shapes. The seed sets the
 * shape, the numbers of columns and rows, and the noise. The root is at the origin.
 */
export const randomNetwork = defineDataset({
  name: "network",
  description: "A random tree, network or family of curves, of a given kind",
  schema: {
    kind: { type: "choice", choices: NETWORK_KINDS, default: "tree", description: "What makes it hard" },
    seed: SAMPLING.seed,
  },
  create: ({ kind, seed }) => ({ load: () => draw(kind, seed) }),
});
