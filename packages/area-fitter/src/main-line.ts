// The main line of an area: the one path that a label, or the course of a river, would follow.
import type { FitterInput, Points } from "@principal-curves/core";
import {
  cumulativeSums,
  nearestRows,
  pointsAlong,
  quantile,
  rowOf,
  selectRows,
  sum,
} from "@principal-curves/core/internal";
import { cosine } from "@principal-curves/skeleton/internal";
import { keepPiece, type LineGraph, verticesOf } from "./line-graph.js";
import type { Region } from "./region.js";

/**
 * The main line does not turn back, by an angle of under this cosine (100°), into a peninsula with under this share of
 * its bulk, which is length times squared radius. The turn is taken over the line's typical radius, and at most `count` peninsulas are left out.
 */
const HAIRPIN = { cosine: -0.17, share: 0.2, count: 6 };

/** A region and its centre line. */
export interface Part {
  region: Region;
  line: LineGraph;
}

/** The vertex of a line that is nearest to a point of the fitting space. */
function nearestVertex({ region, line }: Part, point: Points): number {
  const vertices = verticesOf(line);
  return vertices[nearestRows(region.place(selectRows(line.graph.vertices, vertices)), 1, point).rows[0]];
}

/** The path of the most area, from the first given vertex to the second. Round an island it prefers the wider side. */
function pathBetween({ graph, radii }: LineGraph, [from, to]: (number | undefined)[]): number[] {
  const areaBetween = (a: number, b: number): number => graph.distance(a, b) * (radii[a] + radii[b]);
  const farthestFrom = (v: number): number => graph.pathsFrom(v, areaBetween).order.at(-1) as number;
  const first = from ?? farthestFrom(to ?? graph.neighbours.findIndex(({ length }) => length > 0));
  const { parent } = graph.pathsFrom(first, (a, b) => graph.distance(a, b) / Math.sqrt(radii[a] + radii[b]));
  const path: number[] = [];
  for (let v = to === undefined || to === first ? farthestFrom(first) : to; v >= 0; v = parent[v]) path.push(v);
  return path.reverse();
}

/** Cuts off the peninsula at the end of a path, if the path turns back into it. Returns whether it did. */
function cutHairpin(line: LineGraph, path: number[]): boolean {
  const { graph, radii } = line;
  const steps = path.map((v, k) => (k > 0 ? graph.distance(path[k - 1], v) : 0));
  const bulks = steps.map((step, k) => step * radii[path[k]] ** 2);
  const [curve, whole] = [graph.curve(path), sum(bulks)];
  const reach = quantile(
    path.map((v) => radii[v]),
    0.5,
    bulks,
  );
  const positions = cumulativeSums(steps.slice(1));
  let [apex, sharpest] = [0, HAIRPIN.cosine];
  for (let k = path.length - 1, beyond = 0; k > 0 && beyond < HAIRPIN.share * whole; beyond += bulks[k--]) {
    if (curve.length - positions[k] < reach / 4) continue;
    const around = pointsAlong(curve, [positions[k] - reach, positions[k], positions[k] + reach]);
    const [before, here, after] = [0, 1, 2].map((side) => [...rowOf(around, side)]);
    const turn = cosine(before, here, here, after);
    if (turn < sharpest) [apex, sharpest] = [k, turn];
  }
  if (apex === 0) return false;
  // If there is a fork at the turn, the line may go on by its other arm.
  const away = (k: number): number => Math.abs(positions[k] - positions[apex]);
  const [fork = apex] = [...path.keys()]
    .filter((k) => k > 0 && k < path.length - 1 && graph.degree(path[k]) > 2 && away(k) < reach / 2)
    .sort((a, b) => away(a) - away(b));
  graph.cut(path.slice(fork, fork + 2));
  keepPiece(line, path[0]);
  return true;
}

/** The main path of a part that has no islands. It may remove other arms. */
function mainPath(part: Part, ends: FitterInput["ends"]): number[] {
  for (let count = 0; ; count++) {
    const path = pathBetween(
      part.line,
      [0, 1].map((side) => (ends?.[side] ? nearestVertex(part, ends[side]) : undefined)),
    );
    const isCut = (side: number): boolean => !ends?.[side] && cutHairpin(part.line, side ? path : path.toReversed());
    if (count === HAIRPIN.count || !(isCut(0) || isCut(1))) return path;
  }
}

/**
 * Keeps only the main line of one piece. Where there are islands, its ends are those of the area with them filled in,
 * which `filled` gives. The two places that are farthest apart by water may lie side by side, in different channels.
 */
export function keepMainLine(part: Part, ends: FitterInput["ends"], filled: () => Part): void {
  const { graph } = part.line;
  const vertices = verticesOf(part.line);
  const whole = part.line.hasRings ? filled() : part;
  const pointOf = ({ region, line }: Part, v: number): Points => region.place(selectRows(line.graph.vertices, [v]));
  function roundIslands(): number[] {
    keepPiece(whole.line, nearestVertex(whole, pointOf(part, vertices[0])));
    const path = mainPath(whole, ends);
    const places = [path[0], path[path.length - 1]].map((v, side) => ends?.[side] ?? pointOf(whole, v));
    return pathBetween(
      part.line,
      places.map((place) => nearestVertex(part, place)),
    );
  }
  const path = whole === part || verticesOf(whole.line).length === 0 ? mainPath(part, ends) : roundIslands();
  for (const v of graph.neighbours.keys()) graph.neighbours[v] = [];
  for (let k = 1; k < path.length; k++) graph.join(path[k - 1], path[k]);
}
