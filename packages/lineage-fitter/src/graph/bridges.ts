// Joins the clumps into one piece, outwards from the root.
import { addEdge, distanceOf, nearestRows, quantile, selectRows, selectValues } from "@principal-curves/core/internal";
import type { Clumps } from "./clumps.js";
import type { Denoised } from "./denoise.js";
import { flowFrom, type Span } from "./flow.js";

/** A bridge is so many of the cheapest links from each side, and costs as the dearest of them, so no stray decides it. */
const BREADTH = 10;
/**
 * In many columns, clumps are all about equally far apart, and the nearest is often not the one before. So a bridge
 * costs up to this share more if it leaves a clump short of its far end, and this factor more if it is not the first.
 */
const EARLY = 0.3;
const SECOND = 1.1;
/** With times, it costs this share more for each stage by which it misses the next, or the first of the clump that it enters. */
const MISTIMED = 2;

/** A way to join a clump that has been reached to one that has not. */
interface Bridge {
  from: number;
  to: number;
  cost: number;
  spans: Span[];
}

/** Adds bridges to the links and returns them, the cheapest first (Prim), beginning from the clump of the first of the `sources`. */
export function bridgeClumps(
  { links, cores }: Clumps,
  { places, noise, stages }: Denoised,
  sources: Int32Array,
): Span[] {
  if (cores.length < 2) return [];
  const graph = { places, noise, links };
  const nearest = cores.map((core) => nearestRows(selectRows(places, core), 1, places).rows.map((k) => core[k]));
  const [waiting, offers, built] = [new Set(cores.keys()), [] as Bridge[], [] as Bridge[]];

  const firstStages = stages && cores.map((core) => quantile(selectValues(stages, core).filter(Number.isFinite), 0.05));

  function reach(from: number, entries: Iterable<number>): void {
    waiting.delete(from);
    const { depth } = flowFrom(graph, new Set(entries));
    const farEnd = quantile(selectValues(depth, cores[from]), 0.9);
    function priced(span: Span, to: number): { span: Span; cost: number } {
      const [a, b] = span;
      const length = distanceOf(places, a, b);
      const missed = (firstStages && Math.abs(stages[b] - stages[a] - 1) + Math.abs(stages[b] - firstStages[to])) || 0;
      return {
        span,
        cost: (length + EARLY * Math.min(length, Math.max(0, farEnd - depth[a]))) * (1 + MISTIMED * missed),
      };
    }
    for (const to of waiting) {
      const sides = [
        Array.from(cores[from], (i) => priced([i, nearest[to][i]], to)),
        Array.from(cores[to], (i) => priced([nearest[from][i], i], to)),
      ].map((side) => side.sort((x, y) => x.cost - y.cost).slice(0, BREADTH));
      const cost = sides.reduce((total, side) => total + side[side.length - 1].cost, 0);
      offers.push({ from, to, cost, spans: sides.flat().map(({ span }) => span) });
    }
  }

  const { level } = flowFrom(graph, sources.subarray(0, 1));
  reach(
    cores.findIndex(([i]) => level[i] < Infinity),
    sources.filter((i) => level[i] < Infinity),
  );
  while (waiting.size > 0) {
    const left = new Set(built.map(({ from }) => from));
    const price = ({ from, to, cost }: Bridge): number =>
      waiting.has(to) ? cost * (left.has(from) ? SECOND : 1) : Infinity;
    const best = offers.reduce((cheapest, offer) => (price(offer) < price(cheapest) ? offer : cheapest));
    built.push(best);
    reach(
      best.to,
      best.spans.map(([, entry]) => entry),
    );
  }
  const spans = built.flatMap((bridge) => bridge.spans);
  for (const [a, b] of spans) addEdge(links, a, b);
  return spans;
}
