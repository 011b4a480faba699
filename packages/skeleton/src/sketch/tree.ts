import { DisjointSets } from "@principal-curves/core/internal";
import { isLeaf, sketchPieces } from "./chains.js";
import { Edit } from "./edit.js";
import { between, distance, NO_ROWS, Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** Width of the gap made in a cycle, in σ. */
const GAP_SIGMAS = 2;

/** Breaks each cycle at its sparsest segment, at the end of higher degree. */
export function openLoops(sketch: Sketch): void {
  const indices = new Map(sketch.vertices.map((vertex, v) => [vertex, v]));
  const sets = new DisjointSets(indices.size);
  for (const segment of sketch.segments.sort((a, b) => b.rate - a.rate)) {
    const [first, last] = segment.ends.map((end) => indices.get(end) as number);
    if (sets.union(first, last)) continue;
    const [kept, left] = segment.ends.toSorted((a, b) => a.segments.length - b.segments.length);
    const leaf = new Vertex(between(left.at, kept.at, Math.min(0.5, (GAP_SIGMAS * segment.noise) / segment.length)));
    new Edit(sketch).reattach(segment, left, leaf);
  }
}

/** Joins a connected component to the nearest other. Distances from a leaf are halved. */
function joinPiece(sketch: Sketch, vertices: Vertex[]): void {
  const piece = new Set(vertices);
  const inside = sketch.segments.filter(({ ends }) => piece.has(ends[0]));
  const others = sketch.segments.filter(({ ends }) => !piece.has(ends[0]));
  let best = { vertex: vertices[0], segment: others[0], share: 0, cost: Infinity };
  for (const [from, to] of [
    [inside, others],
    [others, inside],
  ]) {
    for (const vertex of new Set(from.flatMap(({ ends }) => ends))) {
      for (const segment of to) {
        const share = segment.shareOf(vertex.at);
        const cost = distance(vertex.at, segment.pointAt(share)) / (isLeaf(vertex) ? 2 : 1);
        if (cost < best.cost) best = { vertex, segment, share, cost };
      }
    }
  }
  const target = new Edit(sketch).vertexOn(best.segment, best.share);
  const join = sketch.add(best.vertex, target, NO_ROWS, best.segment.variance);
  // Make the join a chain of its own, so that it does not bend the two that it connects.
  for (const end of join.ends) end.isNode = true;
}

/** Connects a sketch. The smallest component is joined first, since the search from it is fastest. */
export function joinPieces(sketch: Sketch): void {
  for (let pieces = sketchPieces(sketch); pieces.length > 1; pieces = sketchPieces(sketch)) {
    joinPiece(sketch, pieces.sort((a, b) => a.length - b.length)[0]);
  }
}
