import { interpolate, linspace, locate, vertexPositions } from "@principal-curves/core";
import type { Observation } from "./observe.js";
import { along, type Tube } from "./tube.js";

/** The positions of the next curve's vertices, and the rows that fall between them. */
export interface Grid {
  /** A loop ends with its length, where the first node comes again. */
  edges: Float64Array;
  /** The number of nodes. */
  size: number;
  closed: boolean;
  /** Each row's cell, between two edges, or −1 if it lies outside them. */
  cell: Int32Array;
}

/** Fewer cells than this would show as corners, however smooth the curve. */
const FEWEST_CELLS = 12;
const MOST_CELLS = 50_000;

/** The range of positions of the rows that more likely belong to the curve than not. */
export function memberRange({ lambda, member }: Observation): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (let i = 0; i < lambda.length; i++) {
    if (member[i] < 0.5) continue;
    low = Math.min(low, lambda[i]);
    high = Math.max(high, lambda[i]);
  }
  return [low, high];
}

/** Lays `fineness` cells to a bandwidth, round a loop or over the range of the members. */
export function layGrid(tube: Tube, seen: Observation, fineness: number, range = memberRange(seen)): Grid {
  const { curve } = tube;
  const positions = vertexPositions(curve);
  const [low, high] = curve.closed || !(range[1] > range[0]) ? [0, curve.length] : range;
  const stops = [low, ...positions.filter((x) => x > low && x < high), high];
  const bandwidth = stops.map(along(curve, tube.bandwidth));
  const counts = new Float64Array(stops.length);
  for (let k = 1; k < stops.length; k++) {
    counts[k] = counts[k - 1] + (2 * (stops[k] - stops[k - 1])) / (bandwidth[k] + bandwidth[k - 1]);
  }
  const total = counts[stops.length - 1];
  const cells = Math.min(MOST_CELLS, Math.max(FEWEST_CELLS, Math.round(fineness * total + 0.01)));
  const edges = linspace(0, total, cells + 1).map((count) => interpolate(counts, stops, count));

  const firstCell = Int32Array.from(positions, (x, k) => (k ? Math.min(cells - 1, locate(edges, x)) : 0));
  const cell = new Int32Array(seen.lambda.length);
  for (let i = 0; i < cell.length; i++) {
    const x = seen.lambda[i];
    let c = firstCell[seen.segment[i]];
    while (c < cells - 1 && edges[c + 1] <= x) c++;
    cell[i] = !curve.closed && (x < low || x > high) ? -1 : c;
  }
  return { edges, size: curve.closed ? cells : cells + 1, closed: curve.closed, cell };
}

/** The length that node `k` stands for: half of each cell beside it. */
export function nodeWidth({ edges, size, closed }: Grid, k: number): number {
  const last = edges.length - 1;
  const before = k > 0 ? edges[k] - edges[k - 1] : closed ? edges[last] - edges[last - 1] : 0;
  return (before + (closed || k < size - 1 ? edges[k + 1] - edges[k] : 0)) / 2;
}

/** The node before node `k`, or itself at an open end. */
export function nodeBefore({ size, closed }: Grid, k: number): number {
  return k > 0 ? k - 1 : closed ? size - 1 : k;
}

/** The node after node `k`, or itself at an open end. */
export function nodeAfter({ size, closed }: Grid, k: number): number {
  return k < size - 1 ? k + 1 : closed ? 0 : k;
}
