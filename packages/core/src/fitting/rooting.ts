import { degreesOf, distancesFrom, type Edge, endOf, reverseEdge, splitEdge } from "../geometry/network.js";
import { createPoints, indicesWhere, type Points, selectRows, squaredDistance } from "../geometry/points.js";
import { projectPoints } from "../geometry/projection.js";
import { extent, meanOf, quantile } from "../numerics/statistics.js";
import { type Root, relativePosition } from "./orientation.js";

/** A root within this fraction of an edge from one of its ends is moved to that end. */
const SNAP = 0.25;

/** A connected component of a network, and the node at which its λ is 0. */
export interface Rooted<E extends Edge> {
  edges: E[];
  root: number;
}

/** The edge on which most of a root's points project, and those points. */
export function nearestEdge<E extends Edge>(edges: readonly E[], { points }: Root): { edge: E; points: Points } {
  const { branch } = projectPoints(edges, points);
  const counts = new Int32Array(edges.length);
  for (const c of branch) counts[c]++;
  const modal = counts.indexOf(extent(counts)[1]);
  const rows = indicesWhere(points.n, (i) => branch[i] === modal);
  return { edge: edges[modal], points: selectRows(points, rows) };
}

/** The median position of a root's points on their edge, and the `side` of an end that a quartile is near. */
export function placeRoot(edges: readonly Edge[], root: Root): { edge: Edge; position: number; side?: 0 | 1 } {
  const { edge, points } = nearestEdge(edges, root);
  const { lambda } = projectPoints([edge], points);
  const [first, position, last] = [0.25, 0.5, 0.75].map((share) => quantile(lambda, share));
  const [before, after] = [relativePosition(edges, edge, first, root), 1 - relativePosition(edges, edge, last, root)];
  return { edge, position, side: Math.min(before, after) > SNAP ? undefined : before <= after ? 0 : 1 };
}

/** Roots a component at the user's points, splitting an edge at the new node `free` unless they are near an end. */
export function rootAt<E extends Edge>(edges: E[], root: Root, free: number): Rooted<E> {
  const { edge, position, side } = placeRoot(edges, root);
  if (side !== undefined) return { edges, root: edge.nodes[side] };
  return { edges: splitEdge(edges, edge as E, position, free), root: free };
}

/** The leaves of a component, or all its nodes if it has none, with their coordinates. */
function leavesOf(edges: readonly Edge[]): { node: number; place: Points }[] {
  const degrees = degreesOf(edges);
  const ends = edges.flatMap((edge) => edge.nodes.map((node, side) => ({ node, place: endOf(edge, side) })));
  const leaves = ends.filter(({ node }) => degrees.get(node) === 1);
  return leaves.length > 0 ? leaves : ends;
}

/** The leaf nearest to the mean of `points` or, without them, the leaf farthest from the data's mean. */
export function chooseRootLeaf(edges: readonly Edge[], points?: Points): number {
  const from = points ? meanOf(points) : createPoints(1, edges[0].vertices.dim);
  const rank = ({ place }: { place: Points }): number => (points ? 1 : -1) * squaredDistance(place, 0, from, 0);
  return leavesOf(edges).sort((a, b) => rank(a) - rank(b))[0].node;
}

/** The edges of a component, directed away from the root and sorted by their distance from it. */
export function orientFromRoot<E extends Edge>({ edges, root }: Rooted<E>): E[] {
  const depths = distancesFrom(edges, [root]);
  const depthAt = ({ nodes }: Edge, side: number): number => depths.get(nodes[side]) as number;
  return edges
    .map((edge) => (depthAt(edge, 0) <= depthAt(edge, 1) ? edge : reverseEdge(edge)))
    .sort((a, b) => depthAt(a, 0) - depthAt(b, 0) || depthAt(b, 1) - depthAt(a, 1));
}
