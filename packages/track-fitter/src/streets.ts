// Corrects a network's topology from the passes: streets meet where passes go from one to the other, and only there.
import { createCurve, type Edge, type Points, type Projection, projectPoints } from "@principal-curves/core";
import {
  createPoints,
  degreesOf,
  distanceOf,
  flatPoints,
  freeNode,
  indicesWhere,
  partOf,
  quantile,
  reverseEdge,
  selectRows,
  splitEdge,
} from "@principal-curves/core/internal";
import { representedLengths, type Trace } from "./trace.js";

/** A trace's centroid is on a street if it is within this many times the 90th percentile of the distances. */
const ON_STREET = 2;
/** Centroids within this many such distances of a junction are ignored, since their street is ambiguous. */
const JUNCTION_MARGIN = 2;
/** A gap is closed only if a pass crosses it within this many centroids. */
const MAX_GAP_CENTROIDS = 12;

/** An end of a curve: twice the curve's index, plus 1 for its last vertex. */
type End = number;

/** A pass moving from one edge to another, with the centroids of its trace in between. */
interface Transition {
  from: { edge: number; at: number };
  to: { edge: number; at: number };
  between: Points;
}

function transitionsOf(
  { centroids }: Trace,
  { lambda, branch, distance }: Projection,
  isUnambiguous: (edge: number, at: number, offset: number) => boolean,
): Transition[] {
  const unambiguous = Array.from(branch.keys()).filter((k) => isUnambiguous(branch[k], lambda[k], distance[k]));
  return unambiguous.slice(1).flatMap((k, s) => {
    const before = unambiguous[s];
    if (branch[k] === branch[before]) return [];
    const rows = Array.from({ length: k - before + 1 }, (_, step) => before + step);
    return {
      from: { edge: branch[before], at: lambda[before] },
      to: { edge: branch[k], at: lambda[k] },
      between: selectRows(centroids, rows),
    };
  });
}

const endNear = (edges: Edge[], { edge, at }: Transition["from"]): End =>
  2 * edge + Number(at > edges[edge].length / 2);
const nodeOf = (edges: Edge[], end: End): number => edges[end >> 1].nodes[end & 1];

/** Separates each four-way crossing at which no pass changes street, as at a bridge. */
function separateBridges<E extends Edge>(given: E[], transitions: Transition[]): E[] {
  const partners = new Map<End, Set<End>>();
  for (const transition of transitions) {
    const [a, b] = [transition.from, transition.to].map((place) => endNear(given, place));
    if (nodeOf(given, a) !== nodeOf(given, b)) continue;
    partners.set(a, (partners.get(a) ?? new Set<End>()).add(b));
    partners.set(b, (partners.get(b) ?? new Set<End>()).add(a));
  }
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
export function joinStreets<E extends Edge>(given: E[], traces: Trace[]): E[] {
  if (given.length < 2) return given;
  // Project all the traces in one call, since building the search tree costs more than projecting one of them.
  const firsts = [0];
  for (const { centroids } of traces) firsts.push(firsts[firsts.length - 1] + centroids.n);
  const all = createPoints(firsts[traces.length], given[0].vertices.dim);
  for (const [p, { centroids }] of traces.entries()) all.data.set(centroids.data, firsts[p] * all.dim);
  const placed = projectPoints(given, all);
  const near = ON_STREET * quantile(placed.distance, 0.9);
  const degrees = degreesOf(given);
  const steps = traces.map((trace) => quantile(representedLengths(trace), 0.5));
  const medianStep = quantile(steps, 0.5);
  function isUnambiguous(edge: number, at: number, offset: number): boolean {
    const { nodes, length } = given[edge];
    const clear = Math.min(JUNCTION_MARGIN * near, length / 4);
    return offset <= near && [at, length - at].every((left, side) => left > clear || degrees.get(nodes[side]) === 1);
  }
  const transitions = traces.flatMap((trace, p) =>
    transitionsOf(trace, partOf(placed, firsts[p], firsts[p + 1]), isUnambiguous),
  );
  const leaves = new Map<number, Points>();
  for (const { from, to, between } of transitions) {
    for (const [place, other, isBack] of [
      [from, to, false],
      [to, from, true],
    ] as const) {
      const end = endNear(given, place);
      const left = end & 1 ? given[place.edge].length - place.at : place.at;
      const isOffEnd =
        degrees.get(nodeOf(given, end)) === 1 &&
        left <= near + medianStep &&
        !given[other.edge].nodes.some((node) => given[place.edge].nodes.includes(node));
      if (!isOffEnd || between.n > MAX_GAP_CENTROIDS) continue;
      const order = Array.from({ length: between.n }, (_, k) => (isBack ? between.n - 1 - k : k));
      leaves.set(nodeOf(given, end), selectRows(between, order));
    }
  }
  let edges = separateBridges(given, transitions);
  for (const [leaf, path] of leaves) if (degreesOf(edges).get(leaf) === 1) edges = closeGap(edges, leaf, path, near);
  return edges;
}
