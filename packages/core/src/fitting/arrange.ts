// Turns a fitter's curves into the network that the user gets: connected, pinned, rooted, and in the user's units.

import { reframe } from "../geometry/frame.js";
import { distancesFrom, type Edge, endOf, freeNode, measureFrom, piecesOf, renumber } from "../geometry/network.js";
import { groupRows } from "../geometry/points.js";
import { projectPoints } from "../geometry/projection.js";
import { curveFromSpace } from "../geometry/user-units.js";
import type { FitterCurves, FitterResult } from "../plugins/fitter.js";
import { connect, type FitterEdge } from "./connect.js";
import { earliestRows, type OrderedRows, sortedRows } from "./ordered-rows.js";
import { chooseFrame, type OrientationHints } from "./orientation.js";
import { type Pins, pinEnds, pinLeaf } from "./pinning.js";
import type { Problem } from "./problem.js";
import { chooseRootLeaf, nearestEdge, orientFromRoot, placeRoot, type Rooted, rootAt } from "./rooting.js";

/** Pins leaves of a network to `ends`. The root is the first pin, or else the node farthest from the last. */
function pinNetwork(given: FitterEdge[], [first, last]: Pins): Rooted<FitterEdge> {
  const start = first && pinLeaf(given, first);
  const end = last && pinLeaf(start?.edges ?? given, last, start?.leaf);
  const edges = (end ?? start)?.edges ?? given;
  if (start || !end) return { edges, root: start?.leaf ?? edges[0].nodes[0] };
  const [[farthest]] = [...distancesFrom(edges, [end.leaf])].sort((a, b) => b[1] - a[1]);
  return { edges, root: farthest };
}

/** Returns a function that selects the rows which project on one piece (connected component), if any do. */
function rowsByPiece(edges: FitterEdge[], rows: OrderedRows): (piece: FitterEdge[]) => OrderedRows | undefined {
  const groups = groupRows(projectPoints(edges, rows.points).branch, edges.length);
  return (piece) => {
    const members = Int32Array.from(piece.flatMap((edge) => [...groups[edges.indexOf(edge)]]));
    return members.length > 0 ? sortedRows(rows, rows.values, members) : undefined;
  };
}

/** The user's orientation hints, with the fitter's `direction` as a fallback. */
export function hintsFor({ hints }: Problem, { direction }: FitterCurves): OrientationHints {
  return { ...hints, like: hints.like ?? direction };
}

/** The edges of each piece, directed away from its root, which is the first node of its first edge. */
function orientPieces(given: FitterEdge[], problem: Problem, result: FitterCurves): FitterEdge[][] {
  const { nodes, junctions, root } = result;
  const [{ input }, hints] = [problem, hintsFor(problem, result)];
  const mayBranch = Boolean(nodes ?? junctions);
  const pinned = input.ends && given.length > 1 ? pinNetwork(given, input.ends) : undefined;
  const edges = pinned?.edges ?? given;
  const { rising } = hints;
  const sharedRoot =
    hints.from ??
    (rising && earliestRows(rising)) ??
    hints.earliest ??
    (hints.like && { points: endOf(hints.like, 0) });
  const rootEdge = sharedRoot && edges.length > 0 ? nearestEdge(edges, sharedRoot).edge : undefined;
  const risingOn = rising && rowsByPiece(edges, rising);

  function orient(piece: FitterEdge[]): FitterEdge[] {
    const [first] = piece;
    const risingHere = risingOn?.(piece);
    const target = risingHere ? earliestRows(risingHere) : sharedRoot;
    if (root !== undefined && !input.ends && piece.some((edge) => edge.nodes.includes(root))) {
      return orientFromRoot({ edges: piece, root });
    }
    const hasRoot = target && (risingHere || piece.some((edge) => edge === rootEdge));
    if (pinned && !(hasRoot && hints.from) && piece.some(({ nodes }) => nodes.includes(pinned.root))) {
      return orientFromRoot({ edges: piece, root: pinned.root });
    }
    const maySplit = hasRoot && mayBranch && hints.from && !hints.pinned && !first.closed;
    if (piece.length === 1 && !(maySplit && placeRoot(piece, target).side === undefined)) {
      const curve = input.ends && !pinned ? pinEnds(first, input.ends) : first;
      const nodes: Edge["nodes"] = curve.closed === first.closed ? first.nodes : [first.nodes[0], freeNode(edges)];
      return [{ ...first, ...reframe(curve, chooseFrame(curve, { ...hints, rising: risingHere })), nodes }];
    }
    if (hasRoot) return orientFromRoot(rootAt(piece, target, freeNode(edges)));
    const leaf = chooseRootLeaf(piece, target?.points ?? (hints.peer && endOf(hints.peer, 0)));
    return orientFromRoot({ edges: piece, root: leaf });
  }

  const pieces = piecesOf(edges);
  // In a network the piece with the root comes first. Separate curves keep the fitter's order.
  const rootPiece = mayBranch ? pieces.findIndex((piece) => piece.some((edge) => edge === rootEdge)) : 0;
  return (rootPiece > 0 ? [pieces[rootPiece], ...pieces.toSpliced(rootPiece, 1)] : pieces).map(orient);
}

/** A network in the user's units, and for each of its curves the fitter's curve that it came from. */
export interface Arranged {
  curves: Edge[];
  sources: number[];
}

/** Connects, pins and roots a fitter's curves. λ becomes the geodesic distance from the root of each piece. */
export function arrange(given: FitterCurves & Pick<FitterResult, "reconnect">, problem: Problem): Arranged {
  const connected = connect(given);
  const pieces = orientPieces(given.reconnect?.(connected) ?? connected, problem, given);
  // Under `geo`, converting to the user's units changes lengths slightly, so λ is measured afterwards.
  const edges = pieces.flat().map((edge) => ({ ...curveFromSpace(problem.space, edge), nodes: edge.nodes }));
  const curves = measureFrom(
    edges,
    pieces.map(([{ nodes }]) => nodes[0]),
  );
  return { curves: renumber(curves), sources: pieces.flat().map(({ source }) => source) };
}
