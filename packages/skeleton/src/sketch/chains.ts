import { type Curve, createCurve, type FitterCurves } from "@principal-curves/core";
import { type Adjacency, componentsOf, findChains, flatPoints, groupRows, sum } from "@principal-curves/core/internal";
import { between, cosine, type Segment, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** The segments from one leaf or junction to the next. A ring with no junction lists a vertex at both its ends. */
export interface Chain {
  vertices: Vertex[];
  segments: Segment[];
  length: number;
  mass: number;
  /** Mass-weighted mean σ of its segments; and the larger of that and the row spacing. */
  noise: number;
  scale: number;
}

export interface ChainEnd {
  chain: Chain;
  vertex: Vertex;
  segment: Segment;
  /** A point some way into the chain, which with `vertex` gives its direction at this end. */
  inner: number[];
}

/** Length over which the direction of a chain's end is measured, in units of the segment's `scale`. */
const DIRECTION_SCALES = 9;

/** The sketch's vertices, and their neighbours by index. */
function adjacencyOf({ vertices }: Sketch): { vertices: Vertex[]; graph: Adjacency } {
  const indices = new Map(vertices.map((vertex, v) => [vertex, v]));
  const graph = vertices.map((vertex) =>
    vertex.segments.map((segment) => indices.get(segment.otherEnd(vertex)) as number),
  );
  return { vertices, graph };
}

function chainThrough(vertices: Vertex[]): Chain {
  const segments = vertices
    .slice(1)
    .map((to, k) => to.segments.find((segment) => segment.otherEnd(to) === vertices[k]) as Segment);
  const total = (of: (segment: Segment) => number): number => sum(segments.map(of));
  const [mass, length] = [total(({ mass }) => mass), total(({ length }) => length)];
  const noise = total((segment) => segment.mass * segment.noise) / mass;
  return { vertices, segments, length, mass, noise, scale: Math.max(noise, length / (mass + 1)) };
}

/** Splits a sketch into chains at its leaves and junctions. */
export function chainsOf(sketch: Sketch): Chain[] {
  const { vertices, graph } = adjacencyOf(sketch);
  return findChains(graph, (v) => vertices[v].isNode).map((path) => chainThrough(path.map((v) => vertices[v])));
}

/** The vertices of each connected component of a sketch. */
export function sketchPieces(sketch: Sketch): Vertex[][] {
  const { vertices, graph } = adjacencyOf(sketch);
  return groupRows(componentsOf(graph)).map((piece) => Array.from(piece, (v) => vertices[v]));
}

/** Number of forks: the sum of degree − 2 over the junctions. */
export function forksOf({ vertices }: Sketch): number {
  return sum(vertices.map(({ segments }) => Math.max(0, segments.length - 2)));
}

export const endsOf = ({ vertices }: Chain): [Vertex, Vertex] => [vertices[0], vertices[vertices.length - 1]];

export const isRing = ({ vertices }: Chain): boolean => vertices[0].isInner;

export const isLeaf = ({ segments }: Vertex): boolean => segments.length === 1;

export function chainEndsOf(chain: Chain): ChainEnd[] {
  return [0, 1].map((side) => {
    const vertices = side ? chain.vertices.toReversed() : chain.vertices;
    const segments = side ? chain.segments.toReversed() : chain.segments;
    let [k, left] = [0, Math.min(DIRECTION_SCALES * segments[0].scale, chain.length / 2)];
    while (k < segments.length - 1 && left > segments[k].length) left -= segments[k++].length;
    const inner = between(vertices[k].at, vertices[k + 1].at, left / segments[k].length);
    return { chain, vertex: vertices[0], segment: segments[0], inner };
  });
}

/** Angle by which a curve turns if it leaves one chain at `out` and enters another at `into`. */
export function turnBetween(out: ChainEnd, into: ChainEnd): number {
  return Math.acos(cosine(out.inner, out.vertex.at, into.vertex.at, into.inner));
}

function groupEnds<Key>(chainEnds: readonly ChainEnd[], keyOf: (chainEnd: ChainEnd) => Key): Map<Key, ChainEnd[]> {
  const found = new Map<Key, ChainEnd[]>();
  for (const chainEnd of chainEnds) found.set(keyOf(chainEnd), [...(found.get(keyOf(chainEnd)) ?? []), chainEnd]);
  return found;
}

/** The chain ends at each leaf and junction. */
export function endsByVertex(chains: readonly Chain[]): Map<Vertex, ChainEnd[]> {
  return groupEnds(chains.filter((chain) => !isRing(chain)).flatMap(chainEndsOf), ({ vertex }) => vertex);
}

/** The vertices of a chain, in order from the given end. */
export function verticesFrom({ chain: { vertices, segments }, vertex, segment }: ChainEnd): Vertex[] {
  return vertex === vertices[0] && segment === segments[0] ? vertices : vertices.toReversed();
}

/** The two ends of each chain. */
export function byChain(chainEnds: readonly ChainEnd[]): Map<Chain, ChainEnd[]> {
  return groupEnds(chainEnds, ({ chain }) => chain);
}

/** The polyline through some vertices, in the rows' own units and columns. */
export function curveThrough({ field }: Sketch, vertices: readonly Vertex[], closed: boolean): Curve {
  const data = vertices.flatMap(({ at }) => at.slice(0, field.q + 1).map((x) => x * field.radius));
  return createCurve(flatPoints(Float64Array.from(data), field.q + 1), closed);
}

/** Chains as a fitter's curves and nodes. A loop on a junction is an open curve with that node at both ends. */
export function networkOf(sketch: Sketch, chains: readonly Chain[]): Required<Pick<FitterCurves, "curves" | "nodes">> {
  const numbers = new Map([...new Set(chains.flatMap(endsOf))].map((vertex, k) => [vertex, k]));
  return {
    curves: chains.map((chain) => curveThrough(sketch, chain.vertices, isRing(chain))),
    nodes: chains.map((chain) => endsOf(chain).map((vertex) => numbers.get(vertex) as number)),
  };
}
