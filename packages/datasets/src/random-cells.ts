import { type Dataset, defineDataset, type Plugin } from "@principal-curves/core";
import { checkSize, createRandom, type Random } from "@principal-curves/core/internal";
import { between, logBetween, randomInt } from "./draws.js";
import { growLineages } from "./grow-lineages.js";
import { type CellSampling, type GeneratedCells, sampleCells } from "./sample-cells.js";
import { DIM_OPTION, SAMPLING } from "./sample-cloud.js";

/** The simulation settings for one kind of experiment. */
interface Recipe extends Partial<Pick<CellSampling, "clumps" | "gaps" | "rare" | "side">> {
  /** For each curve, the index of its parent, or −1 if it starts at the root. */
  parents: number[];
}

/** The `parents` of a random binary tree with one trunk and `leaves` tips. */
function forked(random: Random, leaves: number): number[] {
  const parents = [-1];
  for (let count = 1; count < leaves; count++) {
    const tips = [...parents.keys()].filter((c) => !parents.includes(c));
    const tip = tips[Math.floor(random.uniform() * tips.length)];
    parents.push(tip, tip);
  }
  return parents;
}

const RECIPES = {
  course: () => ({ parents: [-1] }),
  stages: () => ({ parents: [-1], clumps: true }),
  fork: (random) => ({ parents: forked(random, randomInt(random, 2, 4)) }),
  "forked-stages": (random) => ({ parents: forked(random, randomInt(random, 2, 3)), clumps: true }),
  middle: (random) => ({ parents: random.uniform() < 0.5 ? [-1, -1] : [-1, -1, 1, 1] }),
  gaps: (random) => ({ parents: forked(random, randomInt(random, 1, 3)), gaps: randomInt(random, 1, 2) }),
  rare: (random) => ({ parents: forked(random, randomInt(random, 2, 3)), rare: between(random, 0.02, 0.05) }),
  side: (random) => ({ parents: forked(random, randomInt(random, 1, 2)), side: between(random, 0.02, 0.08) }),
} satisfies Record<string, (random: Random) => Recipe>;

/** The kinds of cloud that {@link randomCells} draws. */
export const CELL_KINDS = Object.keys(RECIPES) as (keyof typeof RECIPES)[];

/** Limits on the default number of cells: the minimum per curve, the minimum in a rare fate, and the maximum in all. */
const CELLS = { perCurve: 100, rare: 25, most: 5000 };
/** Range of a cell's r.m.s. distance from its curve. A branch has length about 1, and an unbranched curve about 3. */
const THICKNESS = [0.2, 0.7] as const;

function draw(kind: keyof typeof RECIPES, seed: number, given: { n?: number; dim?: number }): GeneratedCells {
  const random = createRandom(seed + 2 ** 41 * (201 + CELL_KINDS.indexOf(kind)));
  const { parents, ...effects }: Recipe = RECIPES[kind](random);
  const minCells = Math.max(CELLS.perCurve * parents.length, effects.rare ? CELLS.rare / effects.rare : 0);
  const drawn = [logBetween(random, minCells, CELLS.most), logBetween(random, 5, 30)].map(Math.round);
  const { n = drawn[0], dim = drawn[1] } = given;
  checkSize(n, dim);
  const lengths = parents.map(() => between(random, 0.8, 1.5) * (parents.length === 1 ? 2.5 : 1));
  const edges = growLineages(parents, lengths, dim, random);
  const thickness = logBetween(random, ...THICKNESS) * (effects.clumps ? 0.6 : 1);
  return sampleCells(edges, { ...effects, n, thickness }, random);
}

const SCHEMA = {
  kind: { type: "choice", choices: CELL_KINDS, default: "fork", description: "What makes it hard" },
  n: { type: "number", integer: true, min: 20, description: "Number of cells; by default the seed decides" },
  dim: { ...DIM_OPTION, min: 3, description: "Number of columns; by default the seed decides" },
  seed: SAMPLING.seed,
} as const;

/**
 * Simulates the leading principal components of a single-cell experiment: noisy, unevenly dense, and about a random
 * tree. The seed sets the tree, the size and the noise. `states` gives each cell's type, the root and the fates.
 */
export const randomCells = defineDataset({
  name: "cells",
  description: "Cells about a random tree of lineages, with their types",
  schema: SCHEMA,
  create: ({ kind, seed, n, dim }) => ({ load: () => draw(kind, seed, { n, dim }) }),
}) as Plugin<Omit<Dataset, "load"> & { load(): GeneratedCells }, typeof SCHEMA>;
