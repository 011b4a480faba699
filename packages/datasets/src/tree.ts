import {
  type Cloud,
  type Curve,
  createCurve,
  defineDataset,
  projectPoints,
  resampleCurve,
  toPoints,
} from "@principal-curves/core";
import {
  checkSize,
  createPoints,
  createRandom,
  dot,
  locate,
  type Random,
  writePointAt,
} from "@principal-curves/core/toolkit";
import { between } from "./random-paths.js";
import { columnNames, SAMPLING } from "./sample-cloud.js";

/** Branches that do not meet stay this far apart. A branch is about 1 long. */
const CLEARANCE = 0.4;

interface Branch {
  from: number[];
  to: number[];
  heading: number[];
  depth: number;
}

const lengthOf = ({ from, to }: Branch): number => Math.hypot(...to.map((x, j) => x - from[j]));

function curveOf(branch: Branch): Curve {
  const curve = createCurve(toPoints([branch.from, branch.to]));
  return { ...curve, arcLength: curve.arcLength.map((at) => at + branch.depth) };
}

/** The two branches that leave the tip of `parent`, to either side of it. */
function fork(parent: Branch, random: Random): Branch[] {
  const { to: from, heading } = parent;
  const drawn = heading.map(random.normal);
  const side = drawn.map((x, j) => x - dot(drawn, heading) * heading[j]);
  return [1, -1].map((sign) => {
    const [angle, length] = [sign * between(random, 0.55, 1.05), between(random, 0.7, 1.3)];
    const turned = heading.map((x, j) => x * Math.cos(angle) + (side[j] * Math.sin(angle)) / Math.hypot(...side));
    return {
      from,
      to: from.map((x, j) => x + length * turned[j]),
      heading: turned,
      depth: parent.depth + lengthOf(parent),
    };
  });
}

function growTree(leaves: number, dim: number, random: Random): Curve[] {
  const heading = Array.from({ length: dim }, (_, j) => Number(j === 0));
  const branches: Branch[] = [{ from: heading.map(() => 0), to: heading, heading, depth: 0 }];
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
  return branches.map(curveOf);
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
    dim: { type: "number", integer: true, min: 2, max: 5000, default: 2, description: "Number of columns" },
  },
  create: ({ leaves, n, noise, seed, dim }) => ({
    load(): Cloud {
      checkSize(n, dim);
      const random = createRandom(seed);
      const branches = growTree(leaves, dim, random);
      const passed = branches.reduce((sums, { length }) => sums.concat(sums[sums.length - 1] + length), [0]);
      const [points, positions] = [createPoints(n, dim), new Float64Array(n)];
      for (let i = 0; i < n; i++) {
        const at = random.uniform() * passed[branches.length];
        const k = locate(passed, at);
        positions[i] = branches[k].arcLength[0] + at - passed[k];
        writePointAt(branches[k], positions[i], points, i);
        for (let j = 0; j < dim; j++) points.data[i * dim + j] += noise * random.normal();
      }
      return { points, columns: columnNames(dim), positions, branches, noise, closed: false, scale: false };
    },
  }),
});
