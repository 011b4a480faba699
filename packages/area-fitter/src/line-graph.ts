// The centre line as a graph of cells, and what the option `shape` keeps of it.
import {
  componentsOf,
  createPoints,
  DisjointSets,
  extent,
  groupRows,
  quantile,
  sum,
} from "@principal-curves/core/internal";
import { Graph } from "@principal-curves/skeleton";
import { COVERED } from "./arms.js";
import type { Bitmap } from "./bitmap.js";

/** A channel behind an island is minor if its radius falls to this fraction of that at both its ends. */
const MINOR_CHANNEL = 0.25;

/** A graph whose vertices are cells, at their columns and rows, with the radius of the area at each. */
export interface LineGraph {
  graph: Graph;
  radii: number[];
  /** The vertices at which a ring was cut. They are ends, but not at a shore. */
  cuts: Set<number>;
}

/** The graph of the core and the arms. Diagonal neighbours are joined only if no two-step path connects them. */
export function graphOf(
  core: Uint8Array,
  arms: number[][],
  { width, indexOf, cells, around }: Bitmap,
  radii: Float64Array,
): LineGraph {
  const inCore = [...cells.filter((_, i) => core[i]).sort()].map((cell) => indexOf[cell]);
  const lineCells = [...new Set([...inCore, ...arms.flat()])];
  const vertexOf = new Map(lineCells.map((i, v) => [i, v]));
  const graph = new Graph(createPoints(lineCells.length, 2));
  for (const [v, i] of lineCells.entries())
    graph.vertices.data.set([cells[i] % width, Math.floor(cells[i] / width)], 2 * v);
  const join = (a: number, b: number): void => graph.join(vertexOf.get(a) as number, vertexOf.get(b) as number);
  for (const i of inCore) {
    const neighbour = (k: number): number => indexOf[cells[i] + around[k % 8]];
    for (let k = 0; k < 8; k++)
      if (core[neighbour(k)] && (k % 2 === 0 || !(core[neighbour(k - 1)] || core[neighbour(k + 1)])))
        join(i, neighbour(k));
  }
  for (const arm of arms) for (let k = 1; k < arm.length; k++) join(arm[k - 1], arm[k]);
  return { graph, radii: lineCells.map((i) => radii[i]), cuts: new Set() };
}

const lengthOf = (graph: Graph, path: number[]): number => graph.curve(path).length;

/** Merges junctions that are within half the local radius, so that a crossing is one junction. */
export function mergeJunctions({ graph, radii }: LineGraph): void {
  for (const chain of graph.chains()) {
    const [first, last] = [chain[0], chain[chain.length - 1]];
    const isShort = lengthOf(graph, chain) <= Math.max(2, Math.min(radii[first], radii[last]) / 2);
    const isIntact = chain.every((v, k) => k === 0 || graph.neighbours[v].includes(chain[k - 1]));
    if (isShort && isIntact && Math.min(graph.degree(first), graph.degree(last)) > 2) graph.contract(chain);
  }
}

/** Keeps only the component with the largest area. */
export function keepLargest({ graph, radii }: LineGraph): void {
  const pieces = groupRows(componentsOf(graph.neighbours)).filter(({ length }) => length > 1);
  const areas = pieces.map((piece) => sum(Array.from(piece, (v) => radii[v])));
  for (const piece of pieces.toSpliced(areas.indexOf(extent(areas)[1]), 1))
    for (const v of piece) graph.neighbours[v] = [];
}

/** Breaks each cycle by removing its narrowest chain, if that `isSpare`. A lone ring is cut at its narrowest cell. */
export function openRings({ graph, radii, cuts }: LineGraph, isSpare: (chain: number[]) => boolean = () => true): void {
  const chains = graph.chains();
  const radiiAlong = (chain: number[]): number[] => chain.map((v) => radii[v]);
  const breadths = new Map(chains.map((chain) => [chain, quantile(radiiAlong(chain), 0.1)]));
  const widestFirst = chains.sort((a, b) => (breadths.get(b) as number) - (breadths.get(a) as number));
  const sets = new DisjointSets(radii.length);
  const closing = widestFirst.filter((chain) => !sets.union(chain[0], chain[chain.length - 1]));
  for (const chain of closing.filter(isSpare)) {
    const along = radiiAlong(chain);
    const narrowest = along.indexOf(extent(along)[0]);
    const gap = chain[0] === chain[chain.length - 1] ? chain.slice(Math.max(1, narrowest) - 1).slice(0, 2) : chain;
    graph.cut(gap);
    for (const v of gap) cuts.add(v);
  }
}

/** Removes each minor channel that the wide water beside it covers, as it would cover a bay. */
export function dropMinorChannels(line: LineGraph): void {
  const { graph, radii } = line;
  const chainsAt = new Map<number, number[][]>();
  for (const chain of graph.chains())
    for (const end of [chain[0], chain[chain.length - 1]]) chainsAt.set(end, [...(chainsAt.get(end) ?? []), chain]);
  openRings(line, (chain) => {
    const ends = [chain[0], chain[chain.length - 1]];
    const [narrowest] = extent(chain.map((v) => radii[v]));
    if (ends.some((end) => narrowest > MINOR_CHANNEL * radii[end])) return false;
    const beside = ends
      .flatMap((end) => chainsAt.get(end) ?? [])
      .filter((other) => other[1] !== chain[1])
      .flat();
    return (
      ends[0] !== ends[1] &&
      chain.every((v) => beside.some((other) => graph.distance(v, other) <= COVERED.radii * radii[other]))
    );
  });
  // Remove the stubs left where two such channels met.
  for (const chain of graph.chains()) {
    const [tip, joint] = [chain[0], chain[chain.length - 1]].sort((a, b) => graph.degree(a) - graph.degree(b));
    const isStub = line.cuts.has(tip) && graph.degree(tip) === 1 && graph.degree(joint) > 2;
    if (isStub && lengthOf(graph, chain) <= COVERED.radii * radii[joint]) graph.cut(chain);
  }
}

/** Keeps only the path between two vertices of a tree: those given, or else those with the most area between them. */
export function keepPath({ graph, radii }: LineGraph, given: (number | undefined)[]): void {
  const areaBetween = (a: number, b: number): number => graph.distance(a, b) * (radii[a] + radii[b]);
  const farthestFrom = (v: number): number => graph.pathsFrom(v, areaBetween).order.at(-1) as number;
  const first = given[0] ?? farthestFrom(given[1] ?? graph.neighbours.findIndex(({ length }) => length > 0));
  const { parent } = graph.pathsFrom(first);
  const path: number[] = [];
  for (let v = given[1] ?? farthestFrom(first); v >= 0; v = parent[v]) path.push(v);
  for (const v of graph.neighbours.keys()) graph.neighbours[v] = [];
  for (let k = 1; k < path.length; k++) graph.join(path[k - 1], path[k]);
}

/** Whether the line is exactly one ring. */
export function isRing({ graph }: LineGraph): boolean {
  const chains = graph.chains();
  return chains.length === 1 && chains[0][0] === chains[0].at(-1);
}

/** Repeatedly removes leaves, which leaves the rings and the paths between them. */
export function dropArms({ graph }: LineGraph): void {
  for (const tip of graph.neighbours.keys()) {
    for (let v = tip; graph.degree(v) === 1; ) {
      const [next] = graph.neighbours[v];
      graph.cut([v, next]);
      v = next;
    }
  }
}
