// Turns a fitter's curves into the network that the user gets: connected, pinned, rooted, and in the user's units.

import { reframe } from "../geometry/frame.js";
import { distancesFrom, type Edge, endOf, freeNode, measureFrom, piecesOf, renumber } from "../geometry/network.js";
import { groupRows } from "../geometry/points.js";
import { projectPoints } from "../geometry/projection.js";
import { curveFromSpace } from "../geometry/user-units.js";
import type { FitterCurves, FitterResult } from "../plugins/fitter.js";
import { connect, type FitterEdge } from "./connect.js";
import { earliestOf, inOrder, type OrderedRows } from "./ordered-rows.js";
import { chooseFrame, type OrientationHints } from "./orientation.js";
import { type Pins, pinEnds, pinLeaf } from "./pinning.js";
import type { Problem } from "./problem.js";
import { edgeUnder, leadAway, leafFor, placeRoot, type Rooted, rootAt } from "./rooting.js";

/** Pins a network's leaves, and gives the node at which its λ must then be 0. */
function pinNetwork(given: FitterEdge[], [first, last]: Pins): Rooted<FitterEdge> {
  const start = first && pinLeaf(given, first);
  const end = last && pinLeaf(start?.edges ?? given, last, start?.leaf);
  const edges = (end ?? start)?.edges ?? given;
  if (start || !end) return { edges, root: start?.leaf ?? edges[0].nodes[0] };
  const [[farthest]] = [...distancesFrom(edges, [end.leaf])].sort((a, b) => b[1] - a[1]);
  return { edges, root: farthest };
}

/** Makes a function that gives those of some rows which lie nearest to one piece of a network, if there are any. */
function rowsOfPieces(edges: FitterEdge[], rows: OrderedRows): (piece: FitterEdge[]) => OrderedRows | undefined {
  const groups = groupRows(projectPoints(edges, rows.points).branch, edges.length);
  return (piece) => {
    const own = Int32Array.from(piece.flatMap((edge) => [...groups[edges.indexOf(edge)]]));
    return own.length > 0 ? inOrder(rows, rows.values, own) : undefined;
  };
}

/** What the user said about direction, and failing that the fitter's own `direction`. */
export function hintsFor({ hints }: Problem, { direction }: FitterCurves): OrientationHints {
  return { ...hints, like: hints.like ?? direction };
}

/** The edges of each piece, leading away from its root, which is the first node of its first edge. */
function orientPieces(given: FitterEdge[], problem: Problem, own: FitterCurves): FitterEdge[][] {
  const { nodes, junctions, root } = own;
  const [{ input }, hints] = [problem, hintsFor(problem, own)];
  const mayBranch = Boolean(nodes ?? junctions);
  const pinned = input.ends && given.length > 1 ? pinNetwork(given, input.ends) : undefined;
  const edges = pinned?.edges ?? given;
  const { rising } = hints;
  const common =
    hints.from ?? (rising && earliestOf(rising)) ?? hints.earliest ?? (hints.like && { points: endOf(hints.like, 0) });
  const marked = common && edges.length > 0 ? edgeUnder(edges, common).edge : undefined;
  const risingOn = rising && rowsOfPieces(edges, rising);

  function orient(piece: FitterEdge[]): FitterEdge[] {
    const [first] = piece;
    const risingHere = risingOn?.(piece);
    const landmark = risingHere ? earliestOf(risingHere) : common;
    if (root !== undefined && !input.ends && piece.some((edge) => edge.nodes.includes(root))) {
      return leadAway({ edges: piece, root });
    }
    const isMarked = landmark && (risingHere || piece.some((edge) => edge === marked));
    if (pinned && !(isMarked && hints.from) && piece.some(({ nodes }) => nodes.includes(pinned.root))) {
      return leadAway({ edges: piece, root: pinned.root });
    }
    const forks = isMarked && mayBranch && hints.from && !hints.pinned && !first.closed;
    if (piece.length === 1 && !(forks && placeRoot(piece, landmark).side === undefined)) {
      const curve = input.ends && !pinned ? pinEnds(first, input.ends) : first;
      const nodes: Edge["nodes"] = curve.closed === first.closed ? first.nodes : [first.nodes[0], freeNode(edges)];
      return [{ ...first, ...reframe(curve, chooseFrame(curve, { ...hints, rising: risingHere })), nodes }];
    }
    if (isMarked) return leadAway(rootAt(piece, landmark, freeNode(edges)));
    return leadAway({ edges: piece, root: leafFor(piece, landmark?.points ?? (hints.peer && endOf(hints.peer, 0))) });
  }

  const pieces = piecesOf(edges);
  // In a network the piece with the root comes first. Separate curves keep the method's order.
  const home = mayBranch ? pieces.findIndex((piece) => piece.some((edge) => edge === marked)) : 0;
  return (home > 0 ? [pieces[home], ...pieces.toSpliced(home, 1)] : pieces).map(orient);
}

/** A network in the user's units, and for each of its curves the fitter's curve that it came from. */
export interface Arranged {
  curves: Edge[];
  sources: number[];
}

/** On each curve, λ is the distance along the network from the root of its piece. */
export function arrange(given: FitterCurves & Pick<FitterResult, "reconnect">, problem: Problem): Arranged {
  const connected = connect(given);
  const pieces = orientPieces(given.reconnect?.(connected) ?? connected, problem, given);
  // Under `geo` the lengths change a little on the way to the user's units, so the distances are found after it.
  const edges = pieces.flat().map((edge) => ({ ...curveFromSpace(problem.space, edge), nodes: edge.nodes }));
  const curves = measureFrom(
    edges,
    pieces.map(([{ nodes }]) => nodes[0]),
  );
  return { curves: renumber(curves), sources: pieces.flat().map(({ source }) => source) };
}
