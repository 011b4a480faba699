// Connects the clumps (clusters of linked cells), outwards from the root.
import { addEdge, distanceOf, nearestRows, quantile, selectRows, selectValues } from "@principal-curves/core/internal";
import type { Clumps } from "./clumps.js";
import type { Denoised } from "./denoise.js";
import { type Link, pathsFrom } from "./flow.js";

/** A bridge is this many of the cheapest links from each side. It costs the dearest, so no outlier decides it. */
const LINKS_PER_SIDE = 10;
/**
 * In many dimensions clumps are nearly equidistant, and the nearest is often not the predecessor. So a bridge costs up
 * to this fraction more if it leaves a clump before its far end, and this factor more if it is not the first to leave.
 */
const EARLY_EXIT_COST = 0.3;
const SECOND_EXIT_FACTOR = 1.1;
/** With times, the relative extra cost per stage by which a link misses the next stage, or its target's first. */
const MISSED_STAGE_COST = 2;

/** A candidate connection from a clump that has been reached to one that has not. */
interface Bridge {
  from: number;
  to: number;
  cost: number;
  pairs: Link[];
}

/** Adds bridges to `links` by Prim's algorithm, from the clump of the first of `sources`, and returns them. */
export function bridgeClumps(
  { links, cores }: Clumps,
  { places, noise, stages }: Denoised,
  sources: Int32Array,
): Link[] {
  if (cores.length < 2) return [];
  const graph = { places, noise, links };
  const nearest = cores.map((core) => nearestRows(selectRows(places, core), 1, places).rows.map((k) => core[k]));
  const [waiting, offers, built] = [new Set(cores.keys()), [] as Bridge[], [] as Bridge[]];

  const firstStages = stages && cores.map((core) => quantile(selectValues(stages, core).filter(Number.isFinite), 0.05));

  function reach(from: number, entries: Iterable<number>): void {
    waiting.delete(from);
    const { depth } = pathsFrom(graph, new Set(entries));
    const farEnd = quantile(selectValues(depth, cores[from]), 0.9);
    function costed(link: Link, to: number): { link: Link; cost: number } {
      const [a, b] = link;
      const length = distanceOf(places, a, b);
      const missed = (firstStages && Math.abs(stages[b] - stages[a] - 1) + Math.abs(stages[b] - firstStages[to])) || 0;
      const shortfall = Math.min(length, Math.max(0, farEnd - depth[a]));
      return { link, cost: (length + EARLY_EXIT_COST * shortfall) * (1 + MISSED_STAGE_COST * missed) };
    }
    for (const to of waiting) {
      const sides = [
        Array.from(cores[from], (i) => costed([i, nearest[to][i]], to)),
        Array.from(cores[to], (i) => costed([nearest[from][i], i], to)),
      ].map((side) => side.sort((x, y) => x.cost - y.cost).slice(0, LINKS_PER_SIDE));
      const cost = sides.reduce((total, side) => total + side[side.length - 1].cost, 0);
      offers.push({ from, to, cost, pairs: sides.flat().map(({ link }) => link) });
    }
  }

  const { level } = pathsFrom(graph, sources.subarray(0, 1));
  reach(
    cores.findIndex(([i]) => level[i] < Infinity),
    sources.filter((i) => level[i] < Infinity),
  );
  while (waiting.size > 0) {
    const left = new Set(built.map(({ from }) => from));
    const effectiveCost = ({ from, to, cost }: Bridge): number =>
      waiting.has(to) ? cost * (left.has(from) ? SECOND_EXIT_FACTOR : 1) : Infinity;
    const best = offers.reduce((cheapest, offer) =>
      effectiveCost(offer) < effectiveCost(cheapest) ? offer : cheapest,
    );
    built.push(best);
    reach(
      best.to,
      best.pairs.map(([, entry]) => entry),
    );
  }
  const pairs = built.flatMap((bridge) => bridge.pairs);
  for (const [a, b] of pairs) addEdge(links, a, b);
  return pairs;
}
