// Corrects a network's topology from the passes: streets meet where passes go from one to the other, and only there.
import { createCurve, type Edge, type Points, type Projection, projectPoints } from "@principal-curves/core";
import {
  createPoints,
  cumulativeSums,
  degreesOf,
  distanceOf,
  evenIndices,
  flatPoints,
  freeNode,
  indicesWhere,
  partOf,
  quantile,
  reverseEdge,
  selectRows,
  splitEdge,
  sum,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { type Groups, groupsOf, representedLengths, type Track } from "./trace.js";

/** A trace's centroid is on a street if it is within this many times the 90th percentile of the distances. */
const ON_STREET = 2;
/** Centroids within this many such distances of a junction are ignored, since their street is ambiguous. */
const JUNCTION_MARGIN = 2;
/** A gap is closed only if a pass crosses it within this many centroids. */
const MAX_GAP_CENTROIDS = 12;
/** Traces are projected about this many centroids at a time, since each projection builds a search tree. */
const BLOCK_CENTROIDS = 1 << 15;
/** The usual distance from a street and the usual step are estimated from tracks that have about this many fixes. */
const SCALE_FIXES = 50_000;

/** An end of a curve: twice the curve's index, plus 1 for its last vertex. */
type End = number;

/** A position on an edge, and the index of the centroid that projects there. */
interface Place {
  edge: number;
  at: number;
  centroid: number;
}

/** A trace's groups, and the projection of their centroids. */
interface Placed extends Projection {
  groups: Groups;
}

function placeBlock(edges: Edge[], block: Groups[]): Placed[] {
  const firsts = cumulativeSums(block.map(({ centroids }) => centroids.n));
  const all = createPoints(firsts[block.length], edges[0].vertices.dim);
  for (const [p, { centroids }] of block.entries()) all.data.set(centroids.data, firsts[p] * all.dim);
  const placed = projectPoints(edges, all);
  return block.map((groups, p) => ({ ...partOf(placed, firsts[p], firsts[p + 1]), groups }));
}

/** Projects each trace on the nearest edges. */
function* placeTraces(edges: Edge[], traces: Iterable<Groups>): Generator<Placed, void> {
  let [block, size]: [Groups[], number] = [[], 0];
  for (const groups of traces) {
    block.push(groups);
    size += groups.centroids.n;
    if (size < BLOCK_CENTROIDS) continue;
    yield* placeBlock(edges, block);
    [block, size] = [[], 0];
  }
  yield* placeBlock(edges, block);
}

/** The distance within which a centroid is on a street, and the median step from one centroid to the next. */
function scalesOf(edges: Edge[], rows: WeightedRows, tracks: Track[]): { near: number; step: number } {
  const count = Math.ceil((tracks.length * SCALE_FIXES) / sum(tracks.map(({ fixes }) => fixes.length)));
  const sample = Array.from(evenIndices(tracks.length, count), (k) => tracks[k]);
  const placed = [...placeTraces(edges, groupsOf(rows, sample))];
  const distances = placed.flatMap(({ distance }) => Array.from(distance));
  const steps = placed.map(({ groups }) => quantile(representedLengths(groups), 0.5));
  return { near: ON_STREET * quantile(distances, 0.9), step: quantile(steps, 0.5) };
}

/** The places at which a pass leaves one edge, and at which it is next on another. */
function transitionsOf(
  { lambda, branch, distance }: Projection,
  isUnambiguous: (edge: number, at: number, offset: number) => boolean,
): [Place, Place][] {
  const placeOf = (centroid: number): Place => ({ edge: branch[centroid], at: lambda[centroid], centroid });
  const transitions: [Place, Place][] = [];
  for (let k = 0, before = -1; k < branch.length; k++) {
    if (!isUnambiguous(branch[k], lambda[k], distance[k])) continue;
    if (before >= 0 && branch[k] !== branch[before]) transitions.push([placeOf(before), placeOf(k)]);
    before = k;
  }
  return transitions;
}

const endNear = (edges: Edge[], { edge, at }: Place): End => 2 * edge + Number(at > edges[edge].length / 2);
const nodeOf = (edges: Edge[], end: End): number => edges[end >> 1].nodes[end & 1];

/**
 * Separates each four-way crossing at which no pass changes street, as at a bridge. The `partners` of an end are those
 * at the same node to or from which a pass went.
 */
function separateBridges<E extends Edge>(given: E[], partners: Map<End, Set<End>>): E[] {
  const edges = given.map((edge) => ({ ...edge, nodes: [...edge.nodes] }) as E);
  const through: number[] = [];
  for (const [node, degree] of degreesOf(given)) {
    const ends = [...partners.keys()].filter((end) => nodeOf(given, end) === node);
    if (degree !== 4 || ends.length !== 4 || ends.some((end) => partners.get(end)?.size !== 1)) continue;
    const lifted = freeNode(edges);
    for (const end of [ends[0], ...(partners.get(ends[0]) ?? [])]) edges[end >> 1].nodes[end & 1] = lifted;
    through.push(node, lifted);
  }
  return through.reduce(joinAt<E>, edges);
}

/** Merges the two edges that meet at a node. */
function joinAt<E extends Edge>(edges: E[], node: number): E[] {
  const [first, second] = edges.filter(({ nodes }) => nodes.includes(node));
  if (!second) return edges.map((edge) => (edge === first ? { ...edge, ...createCurve(edge.vertices, true) } : edge));
  const into = first.nodes[1] === node ? first : reverseEdge(first);
  const onward = second.nodes[0] === node ? second : reverseEdge(second);
  const nodes = [into.nodes[0], onward.nodes[1]];
  const vertices = flatPoints(Float64Array.from([...into.vertices.data, ...onward.vertices.data]), into.vertices.dim);
  return edges.flatMap((edge) =>
    edge === second ? [] : edge === first ? { ...first, ...createCurve(vertices, nodes[0] === nodes[1]), nodes } : edge,
  );
}

/** Extends a dead end along the `path` that a pass took from it, to the street at which the pass arrived. */
function closeGap<E extends Edge>(edges: E[], leaf: number, path: Points, near: number): E[] {
  const deadEnd = edges.find(({ nodes }) => nodes.includes(leaf)) as E;
  const others = edges.filter((edge) => edge !== deadEnd);
  const { lambda, branch, distance } = projectPoints(others, path);
  const arrival = distance.findIndex((offset, k) => k > 0 && offset <= near);
  if (arrival < 0) return edges;
  const [target, at] = [others[branch[arrival]], lambda[arrival]];
  const degrees = degreesOf(edges);
  // Join the target's end if that is near the arrival. Otherwise split the target at a new junction.
  const side = [at, target.length - at].findIndex(
    (left, s) =>
      !target.closed && left <= (degrees.get(target.nodes[s]) === 1 ? distanceOf(path, 0, arrival) + near : near),
  );
  if (side < 0 && target.closed) return edges;
  const node = side < 0 ? freeNode(edges) : target.nodes[side];
  const cut = side < 0 ? splitEdge(edges, target, at, node) : edges;
  const met = cut.find(({ nodes }) => nodes.includes(node)) as E;
  const outward = deadEnd.nodes[1] === leaf ? deadEnd : reverseEdge(deadEnd);
  const passed = projectPoints([outward], path).distance;
  const beyond = indicesWhere(arrival, (k) => passed[k] > near);
  const tip = selectRows(met.vertices, [met.nodes[0] === node ? 0 : met.vertices.n - 1]);
  const vertices = flatPoints(
    Float64Array.from([...outward.vertices.data, ...selectRows(path, beyond).data, ...tip.data]),
    path.dim,
  );
  const nodes = [outward.nodes[0], node];
  const joined = cut.map((edge) =>
    edge === deadEnd ? { ...deadEnd, ...createCurve(vertices, nodes[0] === node), nodes } : edge,
  );
  return degreesOf(joined).get(node) === 2 ? joinAt(joined, node) : joined;
}

/** Connects the dead ends from which passes continue, and separates the streets that only cross. */
export function joinStreets<E extends Edge>(given: E[], rows: WeightedRows, tracks: Track[]): E[] {
  if (given.length < 2) return given;
  const { near, step } = scalesOf(given, rows, tracks);
  const degrees = degreesOf(given);
  const isLeaf = (end: End): boolean => degrees.get(nodeOf(given, end)) === 1;
  function isUnambiguous(edge: number, at: number, offset: number): boolean {
    const { length } = given[edge];
    const clear = Math.min(JUNCTION_MARGIN * near, length / 4);
    return offset <= near && (at > clear || isLeaf(2 * edge)) && (length - at > clear || isLeaf(2 * edge + 1));
  }
  const [partners, leaves] = [new Map<End, Set<End>>(), new Map<number, Points>()];
  /** Notes the turn that a pass took at the end of an edge, or its path beyond a dead end. */
  function leave(place: Place, other: Place, centroids: Points): void {
    const [end, otherEnd] = [endNear(given, place), endNear(given, other)];
    if (nodeOf(given, end) === nodeOf(given, otherEnd))
      partners.set(end, (partners.get(end) ?? new Set<End>()).add(otherEnd));
    const left = end & 1 ? given[place.edge].length - place.at : place.at;
    const isOffEnd =
      isLeaf(end) &&
      left <= near + step &&
      !given[other.edge].nodes.some((node) => given[place.edge].nodes.includes(node));
    const ahead = other.centroid - place.centroid;
    if (!isOffEnd || Math.abs(ahead) >= MAX_GAP_CENTROIDS) return;
    const path = Array.from({ length: Math.abs(ahead) + 1 }, (_, k) => place.centroid + Math.sign(ahead) * k);
    leaves.set(nodeOf(given, end), selectRows(centroids, path));
  }
  for (const placed of placeTraces(given, groupsOf(rows, tracks))) {
    for (const [from, to] of transitionsOf(placed, isUnambiguous)) {
      leave(from, to, placed.groups.centroids);
      leave(to, from, placed.groups.centroids);
    }
  }
  let edges = separateBridges(given, partners);
  for (const [leaf, path] of leaves) if (degreesOf(edges).get(leaf) === 1) edges = closeGap(edges, leaf, path, near);
  return edges;
}
