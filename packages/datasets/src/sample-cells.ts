import type { Cloud, Edge } from "@principal-curves/core";
import {
  createPoints,
  locate,
  measureFrom,
  type Random,
  rowOf,
  sum,
  writePointAt,
} from "@principal-curves/core/internal";
import { between, logBetween, randomDirection, randomInt } from "./draws.js";

/** Simulated cells about a known tree, with the type labels, root and fates that a user might supply. */
export type GeneratedCells = Omit<Cloud, "branches"> &
  Required<Pick<Cloud, "positions" | "states">> & { branches: Edge[] };

/** How to draw cells about a tree. */
export interface CellSampling {
  n: number;
  /** The root mean square distance of a typical cell from its true position on the tree. */
  thickness: number;
  /**
   * Whether each type forms a separate cluster, as when cells are sampled on a few days, with a batch effect for each.
   */
  clumps?: boolean;
  /** The number of transient types, from which very few cells are sampled. */
  gaps?: number;
  /** The fractions of the cells that are on the last curve, and in a cluster off the tree with no position. */
  rare?: number;
  side?: number;
}

/** A cell type: an interval of one curve, its relative abundance, and how its cells scatter about it. */
interface CellType {
  name: string;
  edge: Edge;
  from: number;
  to: number;
  mass: number;
  /** The type's mean offset from the curve, and a type-specific direction of variation, one s.d. long. */
  shift: number[];
  stretch: number[];
}

const SIDE = "side";
/** Maximum fraction of doublets: rows that mix two cells. They lie between the types, and suggest false links. */
const MAX_DOUBLET_RATE = 0.03;
/** Standard deviation of the log of each cell's noise scale. */
const LOG_NOISE_SD = 0.25;

function typesOf(edges: Edge[], { thickness, clumps, gaps = 0, rare, side }: CellSampling, random: Random): CellType[] {
  const { dim } = edges[0].vertices;
  const vector = (length: number): number[] => randomDirection(random, dim).map((x) => x * length);
  const types = edges.flatMap((edge, c) => {
    const count = edges.length === 1 ? randomInt(random, 4, 8) : randomInt(random, 2, 3);
    const step = edge.length / count;
    return Array.from({ length: count }, (_, k): CellType => {
      const width = clumps ? between(random, 0.1, 0.5) * step : step;
      const from = edge.arcLength[0] + k * step + random.uniform() * (step - width);
      return {
        name: `${String.fromCharCode(65 + c)}${k + 1}`,
        ...{ edge, from, to: from + width },
        mass: logBetween(random, 1, 4),
        shift: vector(clumps ? between(random, 0.4, 1.2) * step : 0),
        stretch: vector(between(random, 0, 0.8) * thickness),
      };
    });
  });
  const transient = types.filter((type, k) => type.edge === types[k + 1]?.edge && k > 0);
  for (let k = 0; k < gaps; k++) transient[Math.floor(random.uniform() * transient.length)].mass *= 0.03;
  const massOf = (some: CellType[]): number => sum(some.map(({ mass }) => mass));
  const last = types.filter(({ edge }) => edge === edges.at(-1));
  const factor = rare ? (rare * (massOf(types) - massOf(last))) / ((1 - rare) * massOf(last)) : 1;
  for (const type of last) type.mass *= factor;
  if (!side) return types;
  const host = types[Math.floor(random.uniform() * types.length)];
  const [mass, shift] = [(side * massOf(types)) / (1 - side), vector(between(random, 0.7, 1.5) + thickness)];
  return [...types, { ...host, name: SIDE, to: host.from, mass, shift }];
}

/** Draws cells about a tree whose curves begin at position 0, and lead away from node 0. */
export function sampleCells(edges: Edge[], sampling: CellSampling, random: Random): GeneratedCells {
  const { n, thickness } = sampling;
  const { dim } = edges[0].vertices;
  const branches = measureFrom(edges, [0]);
  const types = typesOf(branches, sampling, random);
  const cumulativeMass = types.reduce((sums, { mass }, k) => sums.concat(sums[k] + mass), [0]);
  // The noise variance falls from the first column to the last, as it does for principal components.
  const relativeVariances = Array.from({ length: dim }, (_, j) => (j + 1) ** -0.6);
  const spreads = relativeVariances.map((share) => thickness * Math.sqrt(share / sum(relativeVariances)));

  const doubletRate = MAX_DOUBLET_RATE * random.uniform();
  const [points, positions, labels] = [createPoints(n, dim), new Float64Array(n), new Array<string>(n)];
  for (let i = 0; i < n; i++) {
    // The first rows are one of each type, so that none is absent.
    const { name, edge, from, to, shift, stretch } =
      types[i] ?? types[locate(cumulativeMass, random.uniform() * cumulativeMass[types.length])];
    const position = between(random, from, to);
    writePointAt(edge, position, points, i);
    const [row, size, along] = [rowOf(points, i), Math.exp(LOG_NOISE_SD * random.normal()), random.normal()];
    for (let j = 0; j < dim; j++) row[j] += shift[j] + along * stretch[j] + size * spreads[j] * random.normal();
    const other = i > types.length && random.uniform() < doubletRate && rowOf(points, Math.floor(random.uniform() * i));
    if (other) {
      const share = between(random, 0.2, 0.5);
      for (let j = 0; j < dim; j++) row[j] += share * (other[j] - row[j]);
    }
    [positions[i], labels[i]] = [other || name === SIDE ? Number.NaN : position, name];
  }
  const isLeaf = ({ nodes }: Edge): boolean => !edges.some((edge) => edge.nodes[0] === nodes[1]);
  const onTree = types.filter(({ name }) => name !== SIDE);
  const to = branches.filter(isLeaf).map((leaf) => (onTree.findLast(({ edge }) => edge === leaf) as CellType).name);
  const firsts = branches.filter(({ nodes }) => nodes[0] === 0).map((arm) => onTree.find(({ edge }) => edge === arm));
  // Give the first types of all the branches that leave the root a single label.
  for (let i = 0; i < n; i++) if (firsts.some((type) => type?.name === labels[i])) labels[i] = types[0].name;
  return {
    ...{ points, positions, branches, closed: false, scale: false },
    columns: Array.from({ length: dim }, (_, j) => `PC${j + 1}`),
    noise: thickness / Math.sqrt(dim),
    states: { labels, from: types[0].name, to },
  };
}
