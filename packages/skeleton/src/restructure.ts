import { linspace, pointsAlong } from "@principal-curves/core/internal";
import type { Graph } from "./graph.js";

/** Lengths below which parts of a graph are treated as noise. */
export interface Tidying {
  /** For a terminal branch or an isolated path. */
  twig(path: number[]): number;
  loop: number;
  /** For a path between two junctions, which are then merged. */
  bridge: number;
}

/** Deletes short branches, closes small loops and merges near junctions, the shortest first. The last path stays. */
export function tidy(graph: Graph, { twig, loop, bridge }: Tidying): boolean {
  for (let changed = false; ; changed = true) {
    const chains = graph.chains().map((path) => ({ path, length: graph.curve(path).length }));
    const ends = (path: number[]): string => [path[0], path[path.length - 1]].sort().join();
    const hasLeaf = (path: number[]): boolean =>
      graph.degree(path[0]) === 1 || graph.degree(path[path.length - 1]) === 1;
    const short = chains
      .sort((a, b) => a.length - b.length)
      .find(({ path, length }) => {
        if (hasLeaf(path)) return length < twig(path);
        if (path[0] === path[path.length - 1]) return length < loop;
        const twin = chains.find((other) => other.path !== path && ends(other.path) === ends(path));
        return length < bridge || (twin !== undefined && length + twin.length < loop);
      });
    if (!short || chains.length === 1) return changed;
    if (hasLeaf(short.path)) graph.cut(short.path);
    else graph.contract(short.path);
  }
}

/** Resamples each chain with vertices about `spacing` apart. */
export function respace(graph: Graph, spacing: number): void {
  for (const path of graph.chains()) {
    const curve = graph.curve(path);
    const [first, last] = [path[0], path[path.length - 1]];
    const edges = Math.max(first === last ? 4 : 2, Math.round(curve.length / spacing));
    const inner = graph.add(pointsAlong(curve, linspace(0, curve.length, edges + 1).subarray(1, -1)));
    graph.cut(path);
    const fresh = [first, ...Array.from({ length: edges - 1 }, (_, k) => inner + k), last];
    for (let k = 1; k < fresh.length; k++) graph.join(fresh[k - 1], fresh[k]);
  }
}
