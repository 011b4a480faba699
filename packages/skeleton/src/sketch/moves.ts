import { isLeaf } from "./chains.js";
import { Edit } from "./edit.js";
import { KEPT } from "./patch.js";
import { between, type Segment, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";
import { sprout } from "./sprout.js";

/** An edit about a segment, or nothing if the move does not apply. */
export type Move = (sketch: Sketch, segment: Segment) => Edit | undefined;

/** A segment with fewer rows is not bent. */
const BEND_ROWS = 8;
/** No neighbour can take over a segment that is this long, and has this much evidence. */
const NEEDED = { noises: 5, fixed: 20, perRow: 0.7 };
/** A loose end is drawn back by this share of its segment. */
const DRAWN_BACK = 0.3;

/** The segment, apart from its neighbours, that most of a segment's rows also remember. */
function heirOf({ near, byId }: Sketch, segment: Segment): Segment | undefined {
  const counts = new Map<number, number>();
  for (const i of segment.rows) {
    for (let k = i * KEPT; k < (i + 1) * KEPT && near[k] >= 0; k++) counts.set(near[k], (counts.get(near[k]) ?? 0) + 1);
  }
  let [heir, most]: [Segment | undefined, number] = [undefined, 0];
  for (const [id, count] of counts) {
    if (count > most && byId[id].alive && !byId[id].ends.some((end) => segment.ends.includes(end)))
      [heir, most] = [byId[id], count];
  }
  return heir;
}

/** Takes a segment away. */
function drop(sketch: Sketch, segment: Segment): Edit | undefined {
  if (
    segment.length > NEEDED.noises * segment.noise &&
    sketch.evidenceFor([segment]) > NEEDED.fixed + NEEDED.perRow * segment.mass
  )
    return undefined;
  const edit = new Edit(sketch);
  const heir = heirOf(sketch, segment);
  edit.remove(segment);
  for (const end of [...segment.ends, ...(heir?.ends ?? [])]) edit.release(end);
  return edit;
}

/** Draws a segment together into one vertex. That stays at a junction or a leaf. */
function contract(sketch: Sketch, segment: Segment): Edit | undefined {
  const [first, last] = segment.ends.map(({ segments }) => Number(segments.length !== 2));
  if (segment.ends.some(isLeaf)) return undefined;
  const edit = new Edit(sketch);
  edit.merge(segment.ends, segment.pointAt(0.5 + (last - first) / 4));
  return edit;
}

/** Puts one segment in the place of the two at a vertex. */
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

/** Draws back the end of a segment, if that is a leaf or it is the faintest there. */
function detach(sketch: Sketch, segment: Segment, vertex: Vertex): Edit | undefined {
  const others = vertex.segments.filter((other) => other !== segment);
  if (others.some((other) => other.rate < (others.length > 1 ? 1 : 2) * segment.rate)) return undefined;
  const edit = new Edit(sketch);
  edit.reattach(segment, vertex, edit.vertex(between(vertex.at, segment.otherEnd(vertex).at, DRAWN_BACK)));
  edit.release(vertex);
  return edit;
}

function bend(sketch: Sketch, segment: Segment): Edit | undefined {
  if (segment.rows.length < BEND_ROWS) return undefined;
  const edit = new Edit(sketch);
  edit.split(segment, 0.5);
  for (const end of segment.ends) edit.release(end);
  return edit;
}

/** Of the segments at a vertex, the last to be tried makes the moves that concern them all. */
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
  bend,
  sprout,
];
