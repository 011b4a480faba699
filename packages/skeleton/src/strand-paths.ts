// Follows each fibre of a graph straight on through its crossings. Junctions bend a centre line, and where several
// fibres cross they are a tangle. So only the stretches between junctions are trusted, and those are paired up by how
// well they line up. Lengths are in radii, which are half the width of a fibre.
import { cumulativeSums, locate, rowOf, shortestPaths } from "@principal-curves/core/internal";
import type { Graph } from "./graph.js";
import { cosine } from "./sketch/segment.js";

/** A junction bends a line within `bent` radii. A direction is taken over `straight`, and needs at least `least`. */
const RADII = { bent: 1.5, straight: 6, least: 2 };
/** Two fibres end at a corner that turns by an angle of under this cosine (100°). */
const CORNER_COSINE = -0.17;
/** A link spans at most `radii`, and the graph's own way between its ends is at most `detour` times as long. */
const MAX_LINK = { radii: 40, detour: 1.4 };
/** A link costs the angles that it makes at its ends, in radians, and `perRadius` for its length, up to `most`. */
const COST = { perRadius: 0.015, most: 1.3 };

/** One end of a stretch. */
interface End {
  /** The stretch, in order from this end. */
  path: number[];
  /** The vertices from there to the junction or corner; none at a leaf. */
  beyond: number[];
  /** A vertex further in, which gives the direction. */
  inner: number;
  other: End;
  next?: End;
  /** Whether a link has passed over the stretch, which is then the overlap of two fibres or a part of a tangle. */
  isPassed?: boolean;
}

function positionsAlong(graph: Graph, path: number[]): Float64Array {
  return cumulativeSums(path.slice(1).map((v, k) => graph.distance(path[k], v)));
}

/** The cosine of the angle between the step from vertex `a` to `b` and that from `c` to `d`. */
function cosineOf({ vertices }: Graph, ...corners: number[]): number {
  const [a, b, c, d] = corners.map((v) => [...rowOf(vertices, v)]);
  return cosine(a, b, c, d);
}

/** A chain, split at its sharp corners. */
function splitAtCorners(graph: Graph, radii: number[], chain: number[]): number[][] {
  const at = positionsAlong(graph, chain);
  let [corner, sharpest] = [0, CORNER_COSINE];
  for (const [k, v] of chain.entries()) {
    const reach = RADII.straight * radii[v];
    if (Math.min(at[k], at[at.length - 1] - at[k]) < reach) continue;
    const turn = cosineOf(
      graph,
      chain[locate(at, at[k] - reach)],
      v,
      v,
      chain[Math.min(chain.length - 1, 1 + locate(at, at[k] + reach))],
    );
    if (turn < sharpest) [corner, sharpest] = [k, turn];
  }
  if (corner === 0) return [chain];
  return [chain.slice(0, corner + 1), chain.slice(corner)].flatMap((part) => splitAtCorners(graph, radii, part));
}

/** The two ends of the stretch of a chain that its junctions do not bend. A short link between junctions has none. */
function endsOf(graph: Graph, radii: number[], chain: number[]): End[] {
  const [at, last] = [positionsAlong(graph, chain), chain.length - 1];
  const [head, tail] = [chain[0], chain[last]].map((v) => (graph.degree(v) === 1 ? 0 : RADII.bent * radii[v]));
  const spare = at[last] - head - tail;
  if (head && tail && spare < RADII.least * radii[chain[last >> 1]]) return [];
  // A short branch keeps its outer half.
  const share = Math.min(1, at[last] / 2 / (head + tail));
  const from = Math.min(last - 1, head && 1 + locate(at, share * head));
  const to = Math.max(from + 1, tail ? locate(at, at[last] - share * tail) : last);
  const stretch = chain.slice(from, to + 1);
  const [first, second] = [stretch, stretch.toReversed()].map((path, side) => {
    const inner =
      path.find((v) => graph.distance(path[0], v) >= RADII.straight * radii[path[0]]) ?? path[path.length - 1];
    return { path, inner, beyond: side ? chain.slice(to + 1) : chain.slice(0, from).reverse() } as End;
  });
  [first.other, second.other] = [second, first];
  return [first, second];
}

/** A way from one end to another, and the vertices of the graph between them. */
interface Link {
  ends: [End, End];
  cost: number;
  through: number[];
}

/** The link between two ends, if they line up well enough. */
function linkOf(graph: Graph, radius: number, ends: [End, End], through: number[]): Link[] {
  const [a, b] = ends;
  const angle = (from: End, to: End): number =>
    Math.acos(cosineOf(graph, from.inner, from.path[0], from.path[0], to.inner));
  const cost = angle(a, b) + angle(b, a) + (COST.perRadius * graph.distance(a.path[0], b.path[0])) / radius;
  return cost < COST.most ? [{ ends, cost, through }] : [];
}

/** The links from an end to those that the graph leads to, nearly straight. */
function linksFrom(graph: Graph, radii: number[], end: End, endsAt: Map<number, End>): Link[] {
  const [[from, behind], radius] = [end.path, radii[end.path[0]]];
  const { distance, parent, order } = shortestPaths(0, [from], (v, visit, sofar) => {
    if (sofar > MAX_LINK.radii * radius) return;
    for (const next of graph.neighbours[v]) if (next !== behind) visit(next, graph.distance(v, next));
  });
  return order.flatMap((to) => {
    const other = endsAt.get(to);
    if (!other || to <= from || parent[to] === other.path[1]) return [];
    if (distance[to] > MAX_LINK.detour * graph.distance(from, to) + radius) return [];
    const through: number[] = [];
    for (let v = parent[to]; v !== from; v = parent[v]) through.push(v);
    return linkOf(graph, radius, [end, other], through);
  });
}

/** The links between ends that are within `maxGap` of each other, whether or not the graph joins them. */
function linksAcross(graph: Graph, radii: number[], ends: End[], maxGap: number): Link[] {
  return ends.flatMap((end, k) =>
    ends
      .slice(0, k)
      .filter((other) => other !== end.other && graph.distance(end.path[0], other.path[0]) <= maxGap)
      .flatMap((other) => linkOf(graph, radii[end.path[0]], [end, other], [])),
  );
}

/**
 * The path of each fibre, given the radius at each vertex. It leaps across junctions, and across gaps of up to `maxGap`.
 * A loop repeats its first vertex.
 */
export function strandPaths(graph: Graph, radii: number[], maxGap = 0): number[][] {
  const chains = graph.chains();
  const isRing = (chain: number[]): boolean => graph.degree(chain[0]) === 2;
  const ends = chains
    .filter((chain) => !isRing(chain))
    .flatMap((chain) => splitAtCorners(graph, radii, chain))
    .flatMap((chain) => endsOf(graph, radii, chain));
  const endsAt = new Map(ends.filter(({ beyond }) => beyond.length > 0).map((end) => [end.path[0], end]));
  const links = [...endsAt.values()]
    .flatMap((end) => linksFrom(graph, radii, end, endsAt))
    .concat(maxGap > 0 ? linksAcross(graph, radii, ends, maxGap) : []);
  for (const {
    ends: [a, b],
    through,
  } of links.sort((a, b) => a.cost - b.cost)) {
    if ([a, b].some(({ next, isPassed }) => next || isPassed)) continue;
    [a.next, b.next] = [b, a];
    const passed = new Set(through.map((v) => endsAt.get(v)));
    for (const end of passed) if (end && passed.has(end.other) && !end.next && !end.other.next) end.isPassed = true;
  }

  const [strands, left] = [chains.filter(isRing), new Set(ends.filter(({ isPassed }) => !isPassed))];
  for (const first of [...ends.filter(({ next }) => !next), ...ends]) {
    const parts: number[][] = [];
    let last = first;
    for (let end: End | undefined = first; end && left.delete(end); end = last.next) {
      parts.push(end.path);
      last = end.other;
      left.delete(last);
    }
    if (parts.length === 0) continue;
    strands.push(
      first.next ? [...parts.flat(), first.path[0]] : [...first.beyond.toReversed(), ...parts.flat(), ...last.beyond],
    );
  }
  return strands;
}
