// The junctions of a centre line: which of them are one crossing.
import { meanOf, quantile, rowOf, selectRows } from "@principal-curves/core/internal";
import { cosine, crossingPairs } from "@principal-curves/skeleton/internal";
import type { LineGraph } from "./line-graph.js";
import type { Region } from "./region.js";

/** A junction bends the line within `bent` times its radius. The direction of an arm is taken over `straight` more. */
const RADII = { bent: 1.5, straight: 5 };
/** Two bands of one width overlap until their middles are twice their radius apart. This allows for unequal ones. */
const OVERLAP_RADII = 2.3;

/** The straight way from the middle of a crossing to each arm must be inside the area at these fractions of it. */
const SIGHTINGS = [0.2, 0.4, 0.6, 0.7, 0.8, 0.9];

/** A chain, seen from one of its ends. */
interface Arm {
  chain: number[];
  /** The chain in order from that end, and the index in it of the first vertex that the junction does not bend. */
  path: number[];
  clear: number;
  /** Two points that give its direction, the nearer first. */
  near: number[];
  far: number[];
}

const turnBetween = (out: Arm, into: Arm): number => Math.acos(cosine(out.far, out.near, into.near, into.far));

/** The arms at each junction. */
function armsByVertex({ graph, radii }: LineGraph, chains: number[][]): Map<number, Arm[]> {
  const arms = new Map<number, Arm[]>();
  for (const chain of chains) {
    for (const path of [chain, chain.toReversed()]) {
      if (graph.degree(path[0]) <= 2) continue;
      const beyond = (from: number, count: number, last: number): number => {
        let k = from;
        while (k < last && graph.distance(path[from], path[k]) < count * radii[path[0]]) k++;
        return k;
      };
      const clear = beyond(0, RADII.bent, (path.length >> 1) - 1);
      const [near, far] = [clear, beyond(clear, RADII.straight, path.length - 1)].map((k) => [
        ...rowOf(graph.vertices, path[k]),
      ]);
      arms.set(path[0], [...(arms.get(path[0]) ?? []), { chain, path, clear, near, far }]);
    }
  }
  return arms;
}

/** The chains between two junctions, the shortest first, with their lengths. */
function linksOf({ graph }: LineGraph, chains: number[][]): { chain: number[]; ends: number[]; length: number }[] {
  return chains
    .map((chain) => ({ chain, ends: [chain[0], chain[chain.length - 1]] }))
    .filter(({ ends }) => ends[0] !== ends[1] && ends.every((v) => graph.degree(v) > 2))
    .map((link) => ({ ...link, length: graph.curve(link.chain).length }))
    .sort((a, b) => a.length - b.length);
}

/** Merges junctions that are within half the local radius, and then the two forks at the ends of each crossing. */
export function mergeJunctions(line: LineGraph, contains: Region["contains"]): void {
  const { graph, radii, cell } = line;
  let chains = graph.chains();
  for (let isMerging = true; isMerging; ) {
    const merged = new Set<number>();
    for (const { chain, ends, length } of linksOf(line, chains)) {
      if (length > Math.max(2 * cell, Math.min(radii[ends[0]], radii[ends[1]]) / 2) || ends.some((v) => merged.has(v)))
        continue;
      graph.contract(chain);
      for (const v of ends) merged.add(v);
    }
    isMerging = merged.size > 0;
    if (isMerging) chains = graph.chains();
  }
  const links = linksOf(line, chains);
  if (links.length === 0) return;
  const [arms, changed] = [armsByVertex(line, chains), new Set<number>()];
  for (const { chain, ends, length } of links) {
    const others = ends.map((v) => arms.get(v)?.filter((arm) => arm.chain !== chain) ?? []);
    const radius = quantile(
      others.flat().map(({ path, clear }) => radii[path[clear]]),
      0.5,
    );
    if (ends.some((v) => changed.has(v)) || !crossingPairs(others, length, OVERLAP_RADII * radius + cell, turnBetween))
      continue;
    const [x, y] = meanOf(selectRows(graph.vertices, chain)).data;
    const isInSight = ({ near }: Arm): boolean =>
      SIGHTINGS.every((share) => contains(x + share * (near[0] - x), y + share * (near[1] - y)));
    if (!others.flat().every(isInSight)) continue;
    graph.contract(chain);
    radii[chain[0]] = radius;
    for (const { path, clear } of others.flat().filter((arm) => arm.clear > 1)) {
      graph.cut([chain[0], ...path.slice(1, clear + 1)]);
      graph.join(chain[0], path[clear]);
    }
    for (const v of ends) changed.add(v);
  }
}
