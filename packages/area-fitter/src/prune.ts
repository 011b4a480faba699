// Removes the twigs of a medial axis, and keeps the arms that reach well beyond the area's own width.
import { flatPoints } from "@principal-curves/core/internal";
import { Graph } from "@principal-curves/skeleton";
import FlatQueue from "flatqueue";
import { COVERED, type LineGraph } from "./line-graph.js";
import type { Axis } from "./voronoi.js";

/** A piece gets no line if its middle is within this many cells of all its shore. */
const MIN_REACH = 3;
/** A piece is round if its middle is within this many radii of all its shore. A square's corners are at 1.41. */
const ROUND = 1.5;
/** The vertices that are kept are about this fraction of the radius apart, and at least one cell. */
const SPACING = 0.25;

/** The axis, worn away from its tips at an even speed. The rings round holes, and the paths between them, are left. */
interface Erosion {
  /** The vertices in the order of their removal. */
  order: number[];
  /** For each vertex: the neighbour that outlasted it, or −1; and the farthest that the shore is by way of the others. */
  parent: Int32Array;
  reach: Float64Array;
  /** The neighbour by which it is farthest, or −1. */
  farthest: Int32Array;
  /** The number of its neighbours that are left, or −1 once it is removed. */
  degree: Int8Array;
}

function distance({ x, y }: Axis, a: number, b: number): number {
  return Math.sqrt((x[a] - x[b]) ** 2 + (y[a] - y[b]) ** 2);
}

function erode(axis: Axis): Erosion {
  const { radius, neighbours } = axis;
  const [parent, farthest] = [0, 1].map(() => new Int32Array(radius.length).fill(-1));
  const [order, reach, degree] = [[] as number[], radius.slice(), new Int8Array(radius.length)];
  const tips = new FlatQueue();
  for (let e = 0; e < neighbours.length; e++) if (neighbours[e] >= 0) degree[Math.floor(e / 3)]++;
  for (let v = 0; v < radius.length; v++) if (degree[v] === 1) tips.push(v, reach[v]);
  while (tips.length > 0) {
    const v = tips.pop() as number;
    order.push(v);
    degree[v] = -1;
    for (let e = 3 * v; e < 3 * v + 3; e++) {
      const next = neighbours[e];
      if (next < 0 || degree[next] < 0) continue;
      parent[v] = next;
      const through = reach[v] + distance(axis, v, next);
      if (farthest[next] < 0 || through > reach[next]) {
        reach[next] = Math.max(reach[next], through);
        farthest[next] = v;
      }
      if (--degree[next] === 1) tips.push(next, reach[next]);
    }
  }
  return { order, parent, reach, farthest, degree };
}

/** Marks the vertices to keep with 1, and lists the middles of round pieces, which have no axis to speak of. */
function keep(axis: Axis, erosion: Erosion, cell: number, minLength: number): { kept: Uint8Array; round: number[] } {
  const { order, parent, reach, farthest, degree } = erosion;
  const { radius, neighbours } = axis;
  const [kept, round] = [new Uint8Array(radius.length), [] as number[]];
  for (let v = 0; v < kept.length; v++) kept[v] = Number(degree[v] > 1);
  const through = (v: number): number => reach[v] + distance(axis, v, parent[v]);
  for (let k = order.length - 1; k >= 0; k--) {
    const v = order[k];
    const from = parent[v];
    if (from >= 0) {
      const goesOn = farthest[from] === v && degree[from] < 0;
      const isArm = (): boolean =>
        through(v) > Math.max(minLength, COVERED.radii * radius[from] + COVERED.cells * cell);
      if (kept[from] && (goesOn || isArm())) kept[v] = 1;
    } else if (reach[v] >= Math.max(MIN_REACH * cell, minLength / 2)) {
      // The middle of a piece without holes. Its line goes both ways.
      if (reach[v] < ROUND * radius[v] + cell) round.push(v);
      else {
        const sides = [...neighbours.subarray(3 * v, 3 * v + 3)].filter((next) => next >= 0);
        for (const next of [v, ...sides.sort((a, b) => through(b) - through(a)).slice(0, 2)]) kept[next] = 1;
      }
    }
  }
  return { kept, round };
}

/** The pruned axis as a graph of fewer vertices. `cell` is the outline's resolution, and no arm is under `minLength`. */
export function pruned(axis: Axis, cell: number, minLength: number): LineGraph {
  const { x, y, radius, neighbours } = axis;
  const erosion = erode(axis);
  const { kept, round } = keep(axis, erosion, cell, minLength);
  const [coords, radii, edges]: number[][] = [[], [], []];
  const add = (across: number, up: number, size: number): number => coords.push(across, up) && radii.push(size) - 1;
  const degreeOf = (v: number): number =>
    (kept[neighbours[3 * v]] ?? 0) + (kept[neighbours[3 * v + 1]] ?? 0) + (kept[neighbours[3 * v + 2]] ?? 0);
  const [vertexOf, isWalked] = [new Map<number, number>(), new Uint8Array(kept.length)];
  const nodeAt = (v: number): number =>
    vertexOf.get(v) ?? (vertexOf.set(v, add(x[v], y[v], radius[v])).get(v) as number);

  /** Follows the axis from a leaf or junction to the next. */
  function walk(start: number, first: number): void {
    let [before, v, last, lastVertex] = [start, first, start, nodeAt(start)];
    while (v !== start && degreeOf(v) === 2) {
      isWalked[v] = 1;
      if (distance(axis, last, v) >= Math.max(cell, SPACING * radius[v])) {
        edges.push(lastVertex, add(x[v], y[v], radius[v]));
        last = v;
        lastVertex = radii.length - 1;
      }
      let e = 3 * v;
      while (neighbours[e] === before || !kept[neighbours[e]]) e++;
      before = v;
      v = neighbours[e];
    }
    edges.push(lastVertex, nodeAt(v));
  }
  // The second pass finds the rings that have no junction.
  for (const isRing of [false, true]) {
    for (let v = 0; v < kept.length; v++) {
      if (!kept[v] || isWalked[v] || (degreeOf(v) === 2) !== isRing) continue;
      isWalked[v] = 1;
      for (const next of neighbours.subarray(3 * v, 3 * v + 3)) if (kept[next] && !isWalked[next]) walk(v, next);
    }
  }
  for (const middle of round) {
    let tip = middle;
    while (erosion.farthest[tip] >= 0) tip = erosion.farthest[tip];
    const share = radius[middle] / 2 / distance(axis, middle, tip);
    const [dx, dy] =
      share < Infinity ? [share * (x[tip] - x[middle]), share * (y[tip] - y[middle])] : [radius[middle] / 2, 0];
    edges.push(...[-1, 1].map((sign) => add(x[middle] + sign * dx, y[middle] + sign * dy, radius[middle])));
  }
  const graph = new Graph(flatPoints(Float64Array.from(coords), 2));
  for (let k = 0; k < edges.length; k += 2) graph.join(edges[k], edges[k + 1]);
  return { graph, radii, cuts: new Set(), hasRings: erosion.degree.some((left) => left > 1), cell };
}
