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
  /** Whether the area has islands. */
  hasRings: boolean;
  /** The resolution of the outline. */
  cell: number;
}

/** The vertices that are on the line. */
export const verticesOf = ({ graph }: LineGraph): number[] =>
  [...graph.neighbours.keys()].filter((v) => graph.degree(v) > 0);

/** Keeps only the component that holds a vertex. */
export function keepPiece({ graph }: LineGraph, vertex: number): void {
  const pieces = componentsOf(graph.neighbours);
  for (const v of pieces.keys()) if (pieces[v] !== pieces[vertex]) graph.neighbours[v] = [];
}

/** Keeps only the component with the largest area, and returns its share of the whole. */
export function keepLargest(line: LineGraph): number {
  const { graph, radii } = line;
  const pieces = groupRows(componentsOf(graph.neighbours));
  const areaAt = (v: number): number => radii[v] * sum(graph.neighbours[v].map((next) => graph.distance(v, next)));
  const areas = pieces.map((piece) => sum(Array.from(piece, areaAt)));
  const [, largest] = extent(areas);
  if (largest > 0) keepPiece(line, pieces[areas.indexOf(largest)][0]);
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
