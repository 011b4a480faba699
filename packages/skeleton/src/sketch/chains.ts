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
  /** Its segments', as a mean by their rows. */
  noise: number;
  grain: number;
}

/** An end of a chain. */
export interface Port {
  chain: Chain;
  vertex: Vertex;
  segment: Segment;
  /** A point far enough in to give the chain's course. */
  inner: number[];
}

/** A chain's course at its end is taken over this many grains. */
const COURSE = 9;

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
  return { vertices, segments, length, mass, noise, grain: Math.max(noise, length / (mass + 1)) };
}

/** The chains of a sketch, with their sizes. */
export function chainsOf(sketch: Sketch): Chain[] {
  const { vertices, graph } = adjacencyOf(sketch);
  return findChains(graph, (v) => vertices[v].isNode).map((path) => chainThrough(path.map((v) => vertices[v])));
}

/** The vertices of each connected component of a sketch. */
export function sketchPieces(sketch: Sketch): Vertex[][] {
  const { vertices, graph } = adjacencyOf(sketch);
  return groupRows(componentsOf(graph)).map((piece) => Array.from(piece, (v) => vertices[v]));
}

export const endsOf = ({ vertices }: Chain): [Vertex, Vertex] => [vertices[0], vertices[vertices.length - 1]];

export const isRing = ({ vertices }: Chain): boolean => vertices[0].isInner;

export const isLeaf = ({ segments }: Vertex): boolean => segments.length === 1;

/** The two ends of a chain. */
export function portsOf(chain: Chain): Port[] {
  return [0, 1].map((side) => {
    const vertices = side ? chain.vertices.toReversed() : chain.vertices;
    const segments = side ? chain.segments.toReversed() : chain.segments;
    let [k, left] = [0, Math.min(COURSE * segments[0].grain, chain.length / 2)];
    while (k < segments.length - 1 && left > segments[k].length) left -= segments[k++].length;
    const inner = between(vertices[k].at, vertices[k + 1].at, left / segments[k].length);
    return { chain, vertex: vertices[0], segment: segments[0], inner };
  });
}

/** The angle by which a curve turns if it comes out of one port and goes in at another. */
export function turnBetween(out: Port, into: Port): number {
  return Math.acos(cosine(out.inner, out.vertex.at, into.vertex.at, into.inner));
}

function groupPorts<Key>(ports: readonly Port[], keyOf: (port: Port) => Key): Map<Key, Port[]> {
  const found = new Map<Key, Port[]>();
  for (const port of ports) found.set(keyOf(port), [...(found.get(keyOf(port)) ?? []), port]);
  return found;
}

/** The ports at each vertex that is a leaf or a junction. */
export function portsByVertex(chains: readonly Chain[]): Map<Vertex, Port[]> {
  return groupPorts(chains.filter((chain) => !isRing(chain)).flatMap(portsOf), ({ vertex }) => vertex);
}

/** The vertices that a curve passes if it goes in at a port. */
export function verticesFrom({ chain: { vertices, segments }, vertex, segment }: Port): Vertex[] {
  return vertex === vertices[0] && segment === segments[0] ? vertices : vertices.toReversed();
}

/** The two ports of each chain. */
export function byChain(ports: readonly Port[]): Map<Chain, Port[]> {
  return groupPorts(ports, ({ chain }) => chain);
}

/** The polyline through some vertices, in the rows' own units and columns. */
export function curveThrough({ field }: Sketch, vertices: readonly Vertex[], closed: boolean): Curve {
  const data = vertices.flatMap(({ at }) => at.slice(0, field.q + 1).map((x) => x * field.radius));
  return createCurve(flatPoints(Float64Array.from(data), field.q + 1), closed);
}

/** Chains as a fitter gives them. A loop that hangs from a junction is an open curve with that at both ends. */
export function networkOf(sketch: Sketch, chains: readonly Chain[]): Required<Pick<FitterCurves, "curves" | "nodes">> {
  const numbers = new Map([...new Set(chains.flatMap(endsOf))].map((vertex, k) => [vertex, k]));
  return {
    curves: chains.map((chain) => curveThrough(sketch, chain.vertices, isRing(chain))),
    nodes: chains.map((chain) => endsOf(chain).map((vertex) => numbers.get(vertex) as number)),
  };
}

/** Takes the cheapest pairs first, and each port at most once. */
export function match(pairs: { ports: [Port, Port]; cost: number }[]): [Port, Port][] {
  const used = new Set<Port>();
  return pairs
    .sort((a, b) => a.cost - b.cost)
    .map(({ ports }) => ports)
    .filter(([a, b]) => !used.has(a) && !used.has(b) && used.add(a).add(b));
}
