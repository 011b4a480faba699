import { addEdge, createAdjacency } from "../graph/adjacency.js";
import { componentsOf } from "../graph/components.js";
import { shortestPaths } from "../graph/shortest-paths.js";
import { type Curve, createCurve, reverseCurve, sliceCurve } from "./curve.js";
import { flatPoints, groupRows, type Points, rowOf, selectRows } from "./points.js";

/** A curve of a network. Curves that name the same node meet there, and share that end vertex exactly. */
export interface Edge extends Curve {
  /** The nodes at its start and at its end. A loop has the same at both. */
  nodes: [number, number];
}

/** A place where curves meet. */
export interface Junction {
  /** Its coordinates. */
  point: number[];
  /** The indices of the curves that meet there. */
  curves: number[];
}

/** The number of curve ends at each node. A leaf has one. */
export function degreesOf(edges: readonly { nodes: readonly number[] }[]): Map<number, number> {
  const degrees = new Map<number, number>();
  for (const { nodes } of edges) for (const node of nodes) degrees.set(node, (degrees.get(node) ?? 0) + 1);
  return degrees;
}

/** An unused node number. */
export function freeNode(edges: readonly Edge[]): number {
  return edges.reduce((free, { nodes }) => Math.max(free, nodes[0] + 1, nodes[1] + 1), 0);
}

/** The vertex at the start (side 0) or the end (side 1) of a curve. */
export function endOf({ vertices, closed }: Curve, side: number): Points {
  return selectRows(vertices, [side && !closed ? vertices.n - 1 : 0]);
}

/** The curves that end at each node. */
function curvesByNode(edges: readonly Edge[]): Map<number, number[]> {
  const found = new Map<number, number[]>();
  for (const [c, { nodes }] of edges.entries()) {
    for (const node of new Set(nodes)) found.set(node, [...(found.get(node) ?? []), c]);
  }
  return found;
}

/** The nodes at which several curves meet. */
export function junctionsOf(edges: readonly Edge[]): Junction[] {
  return [...curvesByNode(edges)]
    .filter(([, curves]) => curves.length > 1)
    .map(([node, curves]) => {
      const first = edges[curves[0]];
      return { point: [...endOf(first, first.nodes.indexOf(node)).data], curves };
    });
}

/** The geodesic distance along the network to each node that can be reached from one of the `roots`. */
export function distancesFrom(edges: readonly Edge[], roots: readonly number[]): Map<number, number> {
  const byNode = curvesByNode(edges);
  const { distance, order } = shortestPaths(0, roots, (node, visit) => {
    for (const c of byNode.get(node) ?? []) visit(edges[c].nodes[Number(edges[c].nodes[0] === node)], edges[c].length);
  });
  return new Map(order.map((node) => [node, distance[node]]));
}

/** The connected components of a network, in the order of their first curves. */
export function piecesOf<E extends Edge>(edges: readonly E[]): E[][] {
  const touching = createAdjacency(edges.length);
  for (const curves of curvesByNode(edges).values()) for (const c of curves) addEdge(touching, curves[0], c);
  return groupRows(componentsOf(touching)).map((piece) => Array.from(piece, (c) => edges[c]));
}

/** The same edge, run the other way. */
export function reverseEdge<E extends Edge>(edge: E): E {
  return { ...edge, ...reverseCurve(edge), nodes: [edge.nodes[1], edge.nodes[0]] };
}

/** The edges with one of them cut in two, at a new node. */
export function splitEdge<E extends Edge>(edges: readonly E[], edge: E, position: number, node: number): E[] {
  const before = { ...edge, ...sliceCurve(edge, 0, position), nodes: [edge.nodes[0], node] };
  const after = { ...edge, ...sliceCurve(edge, position, edge.length), nodes: [node, edge.nodes[1]] };
  return edges.toSpliced(edges.indexOf(edge), 1, before, after);
}

/** Moves the ends of edges exactly onto their nodes. A node is at its entry in `places`, or else at its first end. */
export function weld<E extends Edge>(edges: readonly E[], places = new Map<number, ArrayLike<number>>()): E[] {
  return edges.map((edge) => {
    const vertices = flatPoints(edge.vertices.data.slice(), edge.vertices.dim);
    for (const [side, node] of edge.nodes.entries()) {
      const end = rowOf(vertices, side && !edge.closed ? vertices.n - 1 : 0);
      end.set(places.get(node) ?? end);
      places.set(node, end);
    }
    return { ...edge, ...createCurve(vertices, edge.nodes[0] === edge.nodes[1]) };
  });
}

/** Renumbers the nodes from 0, in order of first appearance. */
export function renumber<E extends Edge>(edges: readonly E[]): E[] {
  const numbers = new Map([...degreesOf(edges).keys()].map((node, k) => [node, k]));
  return edges.map((edge) => ({ ...edge, nodes: edge.nodes.map((node) => numbers.get(node)) }));
}

/** Offsets λ on edges that lead away from the `roots`, so that it is the geodesic distance from those. */
export function measureFrom<E extends Edge>(edges: readonly E[], roots: readonly number[]): E[] {
  const depths = distancesFrom(edges, roots);
  return edges.map((edge) => ({
    ...edge,
    arcLength: edge.arcLength.map((at) => at + (depths.get(edge.nodes[0]) ?? 0)),
  }));
}
