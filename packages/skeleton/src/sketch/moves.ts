import { rowOf } from "@principal-curves/core/internal";
import { isLeaf } from "./chains.js";
import { Edit } from "./edit.js";
import { CANDIDATES } from "./patch.js";
import { between, cosine, distance, type Segment, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";
import { sprout } from "./sprout.js";

/** Proposes an edit at a segment, or returns undefined if the move does not apply. */
export type Move = (sketch: Sketch, segment: Segment) => Edit | undefined;

/** Minimum number of rows for a segment to be split. */
const MIN_BEND_ROWS = 8;
/** Dropping is not tried on a segment over `sigmas` σ long whose likelihood gain exceeds `fixed` + `perRow`·mass. */
const ESSENTIAL = { sigmas: 5, fixed: 20, perRow: 0.7 };
/** A row lies ahead of a leaf if it is within about 25° of its direction. */
const AHEAD_COSINE = 0.9;
/** Fraction of a segment by which `detach` shortens it. */
const DETACH_SHARE = 0.3;

/** The non-adjacent segment that is a candidate for the most of this segment's rows. */
function successorOf({ near, byId }: Sketch, segment: Segment): Segment | undefined {
  const counts = new Map<number, number>();
  for (const i of segment.rows) {
    for (let k = i * CANDIDATES; k < (i + 1) * CANDIDATES && near[k] >= 0; k++)
      counts.set(near[k], (counts.get(near[k]) ?? 0) + 1);
  }
  let [successor, most]: [Segment | undefined, number] = [undefined, 0];
  for (const [id, count] of counts) {
    if (count > most && byId[id].alive && !byId[id].ends.some((end) => segment.ends.includes(end)))
      [successor, most] = [byId[id], count];
  }
  return successor;
}

/** Removes a segment, and refits the one most likely to take over its rows. */
function drop(sketch: Sketch, segment: Segment): Edit | undefined {
  if (
    segment.length > ESSENTIAL.sigmas * segment.noise &&
    sketch.likelihoodGain([segment]) > ESSENTIAL.fixed + ESSENTIAL.perRow * segment.mass
  )
    return undefined;
  const edit = new Edit(sketch);
  const successor = successorOf(sketch, segment);
  edit.remove(segment);
  for (const end of [...segment.ends, ...(successor?.ends ?? [])]) edit.release(end);
  return edit;
}

/** Contracts a segment to one vertex, nearer its junction if it has one. Terminal segments are left alone. */
function contract(sketch: Sketch, segment: Segment): Edit | undefined {
  const [first, last] = segment.ends.map(({ segments }) => Number(segments.length !== 2));
  if (segment.ends.some(isLeaf)) return undefined;
  const edit = new Edit(sketch);
  edit.merge(segment.ends, segment.pointAt(0.5 + (last - first) / 4));
  return edit;
}

/** Replaces the two segments at a vertex by one. */
function dissolve(sketch: Sketch, vertex: Vertex): Edit | undefined {
  if (vertex.segments.length !== 2) return undefined;
  const edit = new Edit(sketch);
  const [a, b] = vertex.segments;
  const mass = a.mass + b.mass;
  edit.remove(a);
  edit.remove(b);
  const [first, last] = [a, b].map((segment) => edit.release(segment.otherEnd(vertex)));
  edit.add(first, last, mass, (a.mass * a.variance + b.mass * b.variance) / mass);
  return edit;
}

/** Shortens a segment away from a vertex, if that is a leaf or the segment is the sparsest there. */
function detach(sketch: Sketch, segment: Segment, vertex: Vertex): Edit | undefined {
  const others = vertex.segments.filter((other) => other !== segment);
  if (others.some((other) => other.rate < (others.length > 1 ? 1 : 2) * segment.rate)) return undefined;
  const edit = new Edit(sketch);
  edit.reattach(segment, vertex, edit.vertex(between(vertex.at, segment.otherEnd(vertex).at, DETACH_SHARE)));
  edit.release(vertex);
  return edit;
}

/** Extends a leaf to the nearest row that lies straight ahead. EM cannot, if that is more than a few σ away. */
function extend(sketch: Sketch, segment: Segment, leaf: Vertex): Edit | undefined {
  if (!isLeaf(leaf)) return undefined;
  const inner = segment.otherEnd(leaf).at;
  const outliers = segment.rows.filter((i) => sketch.intensity[i] < sketch.field.clutter[i]);
  const [nearest] = Array.from(outliers, (i) => Array.from(rowOf(sketch.field.points, i)))
    .filter((point) => cosine(inner, leaf.at, leaf.at, point) > AHEAD_COSINE)
    .sort((a, b) => distance(a, leaf.at) - distance(b, leaf.at));
  if (!nearest) return undefined;
  const edit = new Edit(sketch);
  edit.reattach(segment, leaf, edit.vertex(nearest));
  return edit;
}

function bend(sketch: Sketch, segment: Segment): Edit | undefined {
  if (segment.rows.length < MIN_BEND_ROWS) return undefined;
  const edit = new Edit(sketch);
  edit.split(segment, 0.5);
  for (const end of segment.ends) edit.release(end);
  return edit;
}

/** Whether all other segments at a vertex have been tried, so that a move on the vertex is tried only once. */
const isLast = (segment: Segment, { segments }: Vertex): boolean =>
  segments.every((other) => other === segment || other.tried);

const atEnds = (move: (sketch: Sketch, segment: Segment, end: Vertex) => Edit | undefined): Move[] =>
  [0, 1].map((side) => (sketch, segment) => move(sketch, segment, segment.ends[side]));

/** The moves on one segment, in the order in which they are tried. */
export const MOVES: Move[] = [
  ...atEnds((sketch, segment, end) => (isLast(segment, end) ? dissolve(sketch, end) : undefined)),
  contract,
  drop,
  ...atEnds(detach),
  ...atEnds(extend),
  bend,
  sprout,
];
