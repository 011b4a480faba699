// Makes a network agree with the order of its passes: streets join where passes go from one to the other, and only there.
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
import { type Course, sharesOf } from "./course.js";

/** A place is on a street if it is within this many times the ninth decile of the distances. */
const ON_STREET = 2;
/** Passes are followed into and out of a junction from this many such distances away, since near it they are on any street. */
const CLEAR = 2;
/** A gap is closed only if the passes cross it within so many of their places. */
const MOST_BETWEEN = 12;

/** An end of a curve: twice the curve's index, plus 1 for its last vertex. */
type End = number;

/** A pass going from a place on one curve to a place on another, with these places between. */
interface Change {
  from: { edge: number; at: number };
  to: { edge: number; at: number };
  between: Points;
}

function changesOf(
  { places }: Course,
  { lambda, branch, distance }: Projection,
  isSure: (edge: number, at: number, away: number) => boolean,
): Change[] {
  const sure = Array.from(branch.keys()).filter((k) => isSure(branch[k], lambda[k], distance[k]));
  return sure.slice(1).flatMap((k, s) => {
    const before = sure[s];
    if (branch[k] === branch[before]) return [];
    const rows = Array.from({ length: k - before + 1 }, (_, step) => before + step);
    return {
      from: { edge: branch[before], at: lambda[before] },
      to: { edge: branch[k], at: lambda[k] },
      between: selectRows(places, rows),
    };
  });
}

const endNear = (edges: Edge[], { edge, at }: Change["from"]): End => 2 * edge + Number(at > edges[edge].length / 2);
const nodeOf = (edges: Edge[], end: End): number => edges[end >> 1].nodes[end & 1];

/** The edges with each crossing taken apart at which passes go straight over both ways and none turns, as at a bridge. */
function liftBridges<E extends Edge>(given: E[], changes: Change[]): E[] {
  const partners = new Map<End, Set<End>>();
  for (const change of changes) {
    const [a, b] = [change.from, change.to].map((place) => endNear(given, place));
    if (nodeOf(given, a) !== nodeOf(given, b)) continue;
    for (const [end, other] of [
      [a, b],
      [b, a],
    ])
      partners.set(end, (partners.get(end) ?? new Set<End>()).add(other));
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

/** The edges with the two that meet at a node made one. */
function joinAt<E extends Edge>(edges: E[], node: number): E[] {
  const [first, second] = edges.filter(({ nodes }) => nodes.includes(node));
  if (!second) return edges.map((edge) => (edge === first ? { ...edge, ...createCurve(edge.vertices, true) } : edge));
  const [into, onward] = [
    first.nodes[1] === node ? first : reverseEdge(first),
    second.nodes[0] === node ? second : reverseEdge(second),
  ];
  const nodes = [into.nodes[0], onward.nodes[1]];
  const vertices = flatPoints(Float64Array.from([...into.vertices.data, ...onward.vertices.data]), into.vertices.dim);
  return edges.flatMap((edge) =>
    edge === second ? [] : edge === first ? { ...first, ...createCurve(vertices, nodes[0] === nodes[1]), nodes } : edge,
  );
}

/** The edges with a leaf run on to the street that a pass went to from it, by the way that the pass took. */
function closeGap<E extends Edge>(edges: E[], leaf: number, way: Points, near: number): E[] {
  const own = edges.find(({ nodes }) => nodes.includes(leaf)) as E;
  const others = edges.filter((edge) => edge !== own);
  const { lambda, branch, distance } = projectPoints(others, way);
  const arrival = distance.findIndex((away, k) => k > 0 && away <= near);
  if (arrival < 0) return edges;
  const [target, at] = [others[branch[arrival]], lambda[arrival]];
  const degrees = degreesOf(edges);
  // A street that ends soon after that place is the same street, and any other is met at a new junction.
  const side = [at, target.length - at].findIndex(
    (left, s) =>
      !target.closed && left <= (degrees.get(target.nodes[s]) === 1 ? distanceOf(way, 0, arrival) + near : near),
  );
  if (side < 0 && target.closed) return edges;
  const node = side < 0 ? freeNode(edges) : target.nodes[side];
  const cut = side < 0 ? splitEdge(edges, target, at, node) : edges;
  const met = cut.find(({ nodes }) => nodes.includes(node)) as E;
  const outward = own.nodes[1] === leaf ? own : reverseEdge(own);
  const passed = projectPoints([outward], way).distance;
  const beyond = indicesWhere(arrival, (k) => passed[k] > near);
  const tip = selectRows(met.vertices, [met.nodes[0] === node ? 0 : met.vertices.n - 1]);
  const vertices = flatPoints(
    Float64Array.from([...outward.vertices.data, ...selectRows(way, beyond).data, ...tip.data]),
    way.dim,
  );
  const nodes = [outward.nodes[0], node];
  const joined = cut.map((edge) =>
    edge === own ? { ...own, ...createCurve(vertices, nodes[0] === node), nodes } : edge,
  );
  return degreesOf(joined).get(node) === 2 ? joinAt(joined, node) : joined;
}

/** Joins the dead ends that passes drive on from, and parts the streets that only cross. */
export function joinStreets<E extends Edge>(given: E[], courses: Course[]): E[] {
  if (given.length < 2) return given;
  // The places are projected together, since setting up for a whole map costs more than one pass does.
  const firsts = [0];
  for (const { places } of courses) firsts.push(firsts[firsts.length - 1] + places.n);
  const all = createPoints(firsts[courses.length], given[0].vertices.dim);
  for (const [p, { places }] of courses.entries()) all.data.set(places.data, firsts[p] * all.dim);
  const placed = projectPoints(given, all);
  const near = ON_STREET * quantile(placed.distance, 0.9);
  const [degrees, usualStep] = [
    degreesOf(given),
    quantile(
      courses.map((course) => quantile(sharesOf(course), 0.5)),
      0.5,
    ),
  ];
  function isSure(edge: number, at: number, away: number): boolean {
    const { nodes, length } = given[edge];
    const clear = Math.min(CLEAR * near, length / 4);
    return away <= near && [at, length - at].every((left, side) => left > clear || degrees.get(nodes[side]) === 1);
  }
  const changes = courses.flatMap((course, p) => changesOf(course, partOf(placed, firsts[p], firsts[p + 1]), isSure));
  const leaves = new Map<number, Points>();
  for (const { from, to, between } of changes) {
    for (const [place, other, isBack] of [
      [from, to, false],
      [to, from, true],
    ] as const) {
      const end = endNear(given, place);
      const left = end & 1 ? given[place.edge].length - place.at : place.at;
      const isOffEnd =
        degrees.get(nodeOf(given, end)) === 1 &&
        left <= near + usualStep &&
        !given[other.edge].nodes.some((node) => given[place.edge].nodes.includes(node));
      if (isOffEnd && between.n <= MOST_BETWEEN)
        leaves.set(
          nodeOf(given, end),
          isBack
            ? selectRows(
                between,
                Array.from({ length: between.n }, (_, k) => between.n - 1 - k),
              )
            : between,
        );
    }
  }
  let edges = liftBridges(given, changes);
  for (const [leaf, way] of leaves) if (degreesOf(edges).get(leaf) === 1) edges = closeGap(edges, leaf, way, near);
  return edges;
}
