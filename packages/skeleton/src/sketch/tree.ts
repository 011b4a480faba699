import { chainsOf, isLeaf } from "./chains.js";
import { Edit } from "./edit.js";
import { between, distance, type Segment, Vertex, waysWithin } from "./segment.js";
import type { Sketch } from "./sketch.js";
import { vertexOn } from "./sprout.js";

/** A loop is opened by this many standard deviations of the noise. */
const OPENING = 2;

/** Opens each loop at its faintest segment, and at the end of that which meets the most others. */
function openLoops(sketch: Sketch): void {
  const parents = new Map<Vertex, Vertex>();
  function rootOf(vertex: Vertex): Vertex {
    let root = vertex;
    while (parents.has(root)) root = parents.get(root) as Vertex;
    if (root !== vertex) parents.set(vertex, root);
    return root;
  }
  const rateOf = ({ mass, length }: Segment): number => mass / length;
  for (const segment of sketch.segments.sort((a, b) => rateOf(b) - rateOf(a))) {
    const [first, last] = segment.ends.map(rootOf);
    if (first !== last) {
      parents.set(first, last);
      continue;
    }
    const [kept, left] = segment.ends.toSorted((a, b) => a.segments.length - b.segments.length);
    const leaf = new Vertex(between(left.at, kept.at, Math.min(0.5, (OPENING * segment.noise) / segment.length)));
    new Edit(sketch).reattach(segment, left, leaf);
  }
}

/** Joins the piece of a vertex to the nearest other, if there is one. A join from a leaf counts as half as long. */
function joinPiece(sketch: Sketch, start: Vertex): boolean {
  const piece = waysWithin(new Map([[start, 0]]), Infinity);
  const own = sketch.segments.filter(({ ends }) => piece.has(ends[0]));
  const others = sketch.segments.filter(({ ends }) => !piece.has(ends[0]));
  let best: { vertex: Vertex; segment: Segment; share: number; cost: number } | undefined;
  for (const [from, to] of [[own, others], [others, own]]) {
    for (const vertex of new Set(from.flatMap(({ ends }) => ends))) {
      for (const segment of to) {
        const share = segment.shareOf(vertex.at);
        const cost = distance(vertex.at, segment.pointAt(share)) / (isLeaf(vertex) ? 2 : 1);
        if (!best || cost < best.cost) best = { vertex, segment, share, cost };
      }
    }
  }
  if (best) sketch.add(best.vertex, vertexOn(new Edit(sketch), best.segment, best.share), 1e-3, best.segment.variance);
  return best !== undefined;
}

/** Makes a sketch one piece with no loop. */
export function makeTree(sketch: Sketch): void {
  openLoops(sketch);
  // Each piece in turn joins its nearest (Borůvka), so most joins look at few segments of their own.
  for (let joined = true; joined; ) {
    joined = false;
    const done = new Set<Vertex>();
    for (const { vertices } of chainsOf(sketch).sort((a, b) => a.mass - b.mass)) {
      if (done.has(vertices[0])) continue;
      joined = joinPiece(sketch, vertices[0]) || joined;
      for (const vertex of waysWithin(new Map([[vertices[0], 0]]), Infinity).keys()) done.add(vertex);
    }
  }
}
