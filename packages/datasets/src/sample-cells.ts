import type { Cloud, Edge } from "@principal-curves/core";
import {
  createPoints,
  distancesFrom,
  locate,
  type Random,
  rowOf,
  sum,
  writePointAt,
} from "@principal-curves/core/toolkit";
import { randomDirection } from "./grow-lineages.js";
import { between, logBetween, whole } from "./random-paths.js";

/** How to draw cells about a tree. */
export interface CellSampling {
  n: number;
  /** The root mean square distance of a usual cell from its place on the tree. */
  thickness: number;
  /** Whether each type is a clump, as when cells are sampled on a few days, each in a batch of its own. */
  clumps?: boolean;
  /** The number of types that cells pass through so fast that hardly any are caught. */
  gaps?: number;
  /** The share of the cells that are on the last curve, and the share that lie beside the tree and have no position. */
  rare?: number;
  side?: number;
}

/** The cells of one type: a stretch of a curve, and how they lie about it. */
interface CellType {
  name: string;
  edge: Edge;
  from: number;
  to: number;
  mass: number;
  /** A shift that all its cells share, and one standard deviation of a direction in which only they vary. */
  shift: number[];
  stretch: number[];
}

const SIDE = "side";
/** The most rows that are two cells caught together. They lie between the types, and make false links. */
const DOUBLETS = 0.03;
/** The spread, in logs, of the size of a cell's noise. */
const UNEVEN = 0.25;

function typesOf(edges: Edge[], { thickness, clumps, gaps = 0, rare, side }: CellSampling, random: Random): CellType[] {
  const { dim } = edges[0].vertices;
  const vector = (length: number): number[] => randomDirection(random, dim).map((x) => x * length);
  const types = edges.flatMap((edge, c) => {
    const count = edges.length === 1 ? whole(random, 4, 8) : whole(random, 2, 3);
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
  const passing = types.filter((type, k) => type.edge === types[k + 1]?.edge && k > 0);
  for (let k = 0; k < gaps; k++) passing[Math.floor(random.uniform() * passing.length)].mass *= 0.03;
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
export function sampleCells(
  edges: Edge[],
  sampling: CellSampling,
  random: Random,
): Cloud & Required<Pick<Cloud, "positions" | "states">> & { branches: Edge[] } {
  const { n, thickness } = sampling;
  const { dim } = edges[0].vertices;
  const depths = distancesFrom(edges, [0]);
  const branches = edges.map((edge) => ({
    ...edge,
    arcLength: edge.arcLength.map((at) => at + (depths.get(edge.nodes[0]) as number)),
  }));
  const types = typesOf(branches, sampling, random);
  const passed = types.reduce((sums, { mass }, k) => sums.concat(sums[k] + mass), [0]);
  // As among principal components, the noise falls from the first column to the last.
  const falling = Array.from({ length: dim }, (_, j) => (j + 1) ** -0.6);
  const spreads = falling.map((share) => thickness * Math.sqrt(share / sum(falling)));

  const mixed = DOUBLETS * random.uniform();
  const [points, positions, labels] = [createPoints(n, dim), new Float64Array(n), new Array<string>(n)];
  for (let i = 0; i < n; i++) {
    // The first rows are one of each type, so that none is absent.
    const { name, edge, from, to, shift, stretch } =
      types[i] ?? types[locate(passed, random.uniform() * passed[types.length])];
    const position = between(random, from, to);
    writePointAt(edge, position, points, i);
    const [row, size, along] = [rowOf(points, i), Math.exp(UNEVEN * random.normal()), random.normal()];
    for (let j = 0; j < dim; j++) row[j] += shift[j] + along * stretch[j] + size * spreads[j] * random.normal();
    const other = i > types.length && random.uniform() < mixed && rowOf(points, Math.floor(random.uniform() * i));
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
  // The first cells of all the arms that leave the root are one type.
  for (let i = 0; i < n; i++) if (firsts.some((type) => type?.name === labels[i])) labels[i] = types[0].name;
  return {
    ...{ points, positions, branches, closed: false, scale: false },
    columns: Array.from({ length: dim }, (_, j) => `PC${j + 1}`),
    noise: thickness / Math.sqrt(dim),
    states: { labels, from: types[0].name, to },
  };
}
