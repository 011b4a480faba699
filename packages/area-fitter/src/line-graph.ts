// The centre line as a graph, and what the option `shape` keeps of it.
import { componentsOf, DisjointSets, extent, groupRows, quantile, sum } from "@principal-curves/core/internal";
import type { Graph } from "@principal-curves/skeleton";

/** An arm is left out if all of it is within `radii` times the radius at its base, plus `cells` cells, of that base. */
export const COVERED = { radii: 2, cells: 2 };
/** A channel behind an island is minor if its radius falls to this fraction of that at both its ends. */
const MINOR_CHANNEL = 0.25;

/** A graph in the plane of a region, with the radius of the area at each vertex. */
export interface LineGraph {
  graph: Graph;
  radii: number[];
  /** The vertices at which a ring was cut. They are ends, but not at a shore. */
  cuts: Set<number>;
  /** The resolution of the outline. */
  cell: number;
}

/** Keeps only the component with the largest area, and returns its share of the whole. */
export function keepLargest({ graph, radii }: LineGraph): number {
  const pieces = groupRows(componentsOf(graph.neighbours)).filter(({ length }) => length > 1);
  const areaAt = (v: number): number => radii[v] * sum(graph.neighbours[v].map((next) => graph.distance(v, next)));
  const areas = pieces.map((piece) => sum(Array.from(piece, areaAt)));
  const [, largest] = extent(areas);
  for (const piece of pieces.toSpliced(areas.indexOf(largest), 1)) for (const v of piece) graph.neighbours[v] = [];
  return largest / sum(areas) || 0;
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
    if (isStub && graph.curve(chain).length <= COVERED.radii * radii[joint]) graph.cut(chain);
  }
}

/** The vertices that are left if leaves are removed again and again: the rings, and the paths between them. */
function coreOf({ graph: { neighbours } }: LineGraph): boolean[] {
  const degrees = neighbours.map(({ length }) => length);
  for (const tip of neighbours.keys()) {
    for (let v = tip; degrees[v] === 1; degrees[v]--) {
      degrees[v] = 0;
      v = neighbours[v].find((next) => degrees[next] > 0) as number;
    }
  }
  return degrees.map((degree) => degree > 1);
}

/**
 * Keeps only the main line: between the vertices given, or else between those with the most area on the shortest way
 * from one to the other, so that it cannot turn back round an island. It takes the wider side of each island.
 */
export function keepMainLine(line: LineGraph, given: (number | undefined)[]): void {
  const { graph, radii, cuts } = line;
  // Among islands all channels count as equally wide, or the middle of a wide one might seem the farthest place.
  const isCore = coreOf(line);
  const channel = quantile(
    radii.filter((_, v) => isCore[v]),
    0.9,
  );
  const breadth = (v: number): number => (isCore[v] ? channel : radii[v]);
  const areaBetween = (a: number, b: number): number => graph.distance(a, b) * (breadth(a) + breadth(b));
  const farthestFrom = (v: number): number => graph.pathsFrom(v, areaBetween).order.at(-1) as number;
  const first =
    given[0] ?? farthestFrom(given[1] ?? farthestFrom(graph.neighbours.findIndex(({ length }) => length > 0)));
  const { parent } = graph.pathsFrom(first, (a, b) => graph.distance(a, b) / Math.sqrt(radii[a] + radii[b]));
  const path: number[] = [];
  for (let v = given[1] ?? farthestFrom(first); v >= 0; v = parent[v]) path.push(v);
  for (const end of [path[0], first]) if (graph.degree(end) > 1) cuts.add(end);
  for (const v of graph.neighbours.keys()) graph.neighbours[v] = [];
  for (let k = 1; k < path.length; k++) graph.join(path[k - 1], path[k]);
}

/** Whether the line is exactly one ring. */
export function isRing({ graph }: LineGraph): boolean {
  const chains = graph.chains();
  return chains.length === 1 && chains[0][0] === chains[0].at(-1);
}

/** Keeps only the rings and the paths between them. */
export function dropArms(line: LineGraph): void {
  const [{ neighbours }, isCore] = [line.graph, coreOf(line)];
  for (const v of neighbours.keys()) neighbours[v] = neighbours[v].filter((next) => isCore[v] && isCore[next]);
}
