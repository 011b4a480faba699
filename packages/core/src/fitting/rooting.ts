import { degreesOf, distancesFrom, type Edge, endOf, reverseEdge, splitEdge } from "../geometry/network.js";
import { createPoints, indicesWhere, type Points, selectRows, squaredDistance } from "../geometry/points.js";
import { projectPoints } from "../geometry/projection.js";
import { extent, meanOf, quantile } from "../numerics/statistics.js";
import { type Root, shareBefore } from "./orientation.js";

/** A root within this share of a curve from one of its ends is put on that end. */
const SNAP = 0.25;

/** A piece of a network, and the node at which its λ is 0. */
export interface Rooted<E extends Edge> {
  edges: E[];
  root: number;
}

/** The edge that the most points of a root lie on, and those points. */
export function edgeUnder<E extends Edge>(edges: readonly E[], { points }: Root): { edge: E; points: Points } {
  const { branch } = projectPoints(edges, points);
  const counts = new Int32Array(edges.length);
  for (const c of branch) counts[c]++;
  const most = counts.indexOf(extent(counts)[1]);
  return {
    edge: edges[most],
    points: selectRows(
      points,
      indicesWhere(points.n, (i) => branch[i] === most),
    ),
  };
}

/** Where on its edge a root lies: at an end if its points reach near one, and otherwise at their middle. */
export function placeRoot(edges: readonly Edge[], root: Root): { edge: Edge; position: number; side?: 0 | 1 } {
  const { edge, points } = edgeUnder(edges, root);
  const { lambda } = projectPoints([edge], points);
  const [first, position, last] = [0.25, 0.5, 0.75].map((share) => quantile(lambda, share));
  const [before, after] = [shareBefore(edges, edge, first, root), 1 - shareBefore(edges, edge, last, root)];
  return { edge, position, side: Math.min(before, after) > SNAP ? undefined : before <= after ? 0 : 1 };
}

/** A piece rooted where the user says, with a new node if that is well within a curve. */
export function rootAt<E extends Edge>(edges: E[], root: Root, free: number): Rooted<E> {
  const { edge, position, side } = placeRoot(edges, root);
  if (side !== undefined) return { edges, root: edge.nodes[side] };
  return { edges: splitEdge(edges, edge as E, position, free), root: free };
}

/** The leaves of a piece, or all its nodes if it has none, each with its place. */
function leavesOf(edges: readonly Edge[]): { node: number; place: Points }[] {
  const degrees = degreesOf(edges);
  const ends = edges.flatMap((edge) => edge.nodes.map((node, side) => ({ node, place: endOf(edge, side) })));
  const leaves = ends.filter(({ node }) => degrees.get(node) === 1);
  return leaves.length > 0 ? leaves : ends;
}

/** The leaf nearest to some points or, with none, that farthest from the data's mean. */
export function leafFor(edges: readonly Edge[], points?: Points): number {
  const from = points ? meanOf(points) : createPoints(1, edges[0].vertices.dim);
  const rank = ({ place }: { place: Points }): number => (points ? 1 : -1) * squaredDistance(place, 0, from, 0);
  return leavesOf(edges).sort((a, b) => rank(a) - rank(b))[0].node;
}

/** The edges of a piece, each leading away from the root, the nearest to it first. */
export function leadAway<E extends Edge>({ edges, root }: Rooted<E>): E[] {
  const depths = distancesFrom(edges, [root]);
  const depthAt = ({ nodes }: Edge, side: number): number => depths.get(nodes[side]) as number;
  return edges
    .map((edge) => (depthAt(edge, 0) <= depthAt(edge, 1) ? edge : reverseEdge(edge)))
    .sort((a, b) => depthAt(a, 0) - depthAt(b, 0) || depthAt(b, 1) - depthAt(a, 1));
}
