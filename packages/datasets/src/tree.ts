import {
  type Cloud,
  type Curve,
  createCurve,
  defineDataset,
  type Edge,
  projectPoints,
  resampleCurve,
  toPoints,
} from "@principal-curves/core";
import { createRandom, type Random } from "@principal-curves/core/internal";
import { between, randomVector } from "./draws.js";
import { DIM_OPTION, SAMPLING } from "./sample-cloud.js";
import { sampleNetwork } from "./sample-network.js";

/** Minimum distance between branches that do not meet. A branch has length about 1. */
const CLEARANCE = 0.4;

interface Branch {
  from: number[];
  to: number[];
  heading: number[];
}

const curveOf = ({ from, to }: Branch): Curve => createCurve(toPoints([from, to]));

/** The two branches that leave the tip of `parent`, to either side of it. */
function fork(parent: Branch, random: Random): Branch[] {
  const { to: from, heading } = parent;
  const side = randomVector(random, heading.length, [heading]);
  return [1, -1].map((sign) => {
    const [angle, length] = [sign * between(random, 0.55, 1.05), between(random, 0.7, 1.3)];
    const turned = heading.map((x, j) => x * Math.cos(angle) + (side[j] * Math.sin(angle)) / Math.hypot(...side));
    return { from, to: from.map((x, j) => x + length * turned[j]), heading: turned };
  });
}

function growTree(leaves: number, dim: number, random: Random): Edge[] {
  const heading = Array.from({ length: dim }, (_, j) => Number(j === 0));
  const branches: Branch[] = [{ from: heading.map(() => 0), to: heading, heading }];
  let tips = [...branches];
  for (let tries = 0; tips.length + 1 < leaves; tries++) {
    const parent = tips[Math.floor(random.uniform() * tips.length)];
    const children = fork(parent, random);
    const others = branches.filter((branch) => branch !== parent).map(curveOf);
    const crowded = children.some((child) =>
      projectPoints(others, resampleCurve(curveOf(child), 8).vertices).distance.some((d) => d < CLEARANCE),
    );
    if (crowded && tries < 1000) continue;
    branches.push(...children);
    tips = [...tips.filter((tip) => tip !== parent), ...children];
  }
  const places = [branches[0].from, ...branches.map(({ to }) => to)];
  return branches.map((branch, c) => ({ ...curveOf(branch), nodes: [places.indexOf(branch.from), c + 1] }));
}

/** A random tree of straight branches, rooted at the origin. A row's position is its distance from the root. */
export const tree = defineDataset({
  name: "tree",
  description: "A random tree, like cells that differentiate",
  schema: {
    leaves: {
      type: "number",
      integer: true,
      min: 2,
      max: 20,
      default: 5,
      description: "Number of ends, the root among them",
    },
    n: { ...SAMPLING.n, default: 1000 },
    noise: SAMPLING.noise,
    seed: SAMPLING.seed,
    dim: { ...DIM_OPTION, default: 2 },
  },
  create: ({ leaves, n, noise, seed, dim }) => ({
    load(): Cloud {
      const random = createRandom(seed);
      const edges = growTree(leaves, dim, random);
      return sampleNetwork(edges, { n, rates: edges.map(() => 1), noises: edges.map(() => noise) }, random);
    },
  }),
});
