import { indicesWhere, quantile, sampleRows } from "@principal-curves/core/toolkit";
import { type Cells, selectCells } from "../cells.js";
import type { Span } from "../graph/links.js";
import { rootedGraph } from "../graph/rooted-graph.js";
import { findFates } from "./islands.js";

/** A subsample is this share of the cells, and at most so many. */
const SUBSAMPLE = { share: 0.8, most: 1000 };
/** The vote ends after the first number of subsamples if they all agree, and otherwise after the second. */
const RUNS = { agreed: 5, most: 15 };
/** A subsample that draws fewer of the root's cells than this is given them all. */
const FEWEST_IN_ROOT = 8;

/** What one subsample found: its fates, and the bridges by which it reached them. */
export interface Ballot {
  fates: Int32Array[];
  bridges: Span[];
}

/**
 * What most subsamples find. One link can join two fates or one gap part them, so a single sample is not to be
 * trusted. Of the subsamples with the median number of fates, the one is taken that best agrees with all
 * on which cells are in a fate.
 */
export function* voteOnFates(cells: Cells, root: Int32Array, seed: number): Generator<void, Ballot, void> {
  const { points, weights } = cells;
  const size = Math.min(SUBSAMPLE.most, Math.ceil(SUBSAMPLE.share * points.n));
  const inRoot = new Set(root);
  const [drawn, votes] = [new Float64Array(points.n), new Float64Array(points.n)];
  const [ballots, samples, counts] = [[] as Ballot[], [] as Int32Array[], [] as number[]];
  while (counts.length < (new Set(counts).size > 1 ? RUNS.most : RUNS.agreed)) {
    const some = sampleRows(points, weights, size, seed + 1 + counts.length).rows;
    const lacksRoot = some.filter((i) => inRoot.has(i)).length < FEWEST_IN_ROOT;
    const rows = lacksRoot ? Int32Array.from(new Set([...some, ...root])) : some;
    const graph = rootedGraph(
      selectCells(cells, rows),
      indicesWhere(rows.length, (k) => inRoot.has(rows[k])),
    );
    const fates = findFates(graph).map((fate) => fate.map((k) => rows[k]));
    for (const i of rows) drawn[i]++;
    for (const fate of fates) for (const i of fate) votes[i]++;
    ballots.push({ fates, bridges: graph.bridges.map(([a, b]) => [rows[a], rows[b]]) });
    samples.push(rows);
    counts.push(fates.length);
    yield;
  }
  const median = quantile(counts, 0.5);
  const shares = votes.map((count, i) => count / drawn[i]);
  function dissent(b: number): number {
    const inFate = new Set(ballots[b].fates.flatMap((fate) => [...fate]));
    return samples[b].reduce((total, i) => total + (Number(inFate.has(i)) - shares[i]) ** 2, 0) / samples[b].length;
  }
  const typical = [...counts.keys()].filter((b) => counts[b] === median);
  return ballots[typical.sort((a, b) => dissent(a) - dissent(b))[0]];
}
