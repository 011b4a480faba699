import { indicesWhere, quantile, sampleRows } from "@principal-curves/core/internal";
import { type Cells, selectCells } from "../cells.js";
import type { Span } from "../graph/flow.js";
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

/** A ballot, and a 1 for each of its `rows` that is in a fate. */
interface Cast extends Ballot {
  rows: Int32Array;
  inFate: Float64Array;
}

function castOn(cells: Cells, root: Set<number>, seed: number): Cast {
  const { points, weights } = cells;
  const some = sampleRows(points, weights, Math.min(SUBSAMPLE.most, Math.ceil(SUBSAMPLE.share * points.n)), seed).rows;
  const lacksRoot = some.filter((i) => root.has(i)).length < FEWEST_IN_ROOT;
  const rows = lacksRoot ? Int32Array.from(new Set([...some, ...root])) : some;
  const graph = rootedGraph(
    selectCells(cells, rows),
    indicesWhere(rows.length, (k) => root.has(rows[k])),
  );
  const fates = findFates(graph);
  const inFate = new Float64Array(rows.length);
  for (const fate of fates) for (const k of fate) inFate[k] = 1;
  const bridges = graph.bridges.map(([a, b]): Span => [rows[a], rows[b]]);
  return { fates: fates.map((fate) => fate.map((k) => rows[k])), bridges, rows, inFate };
}

/** For each cast, the mean square by which its marks differ from the mean of all, among `n` cells. */
function dissentOf(casts: Cast[], n: number): number[] {
  const [totals, counts] = [new Float64Array(n), new Float64Array(n)];
  for (const cast of casts) {
    for (const [k, i] of cast.rows.entries()) {
      totals[i] += cast.inFate[k];
      counts[i]++;
    }
  }
  return casts.map(
    (cast) =>
      cast.rows.reduce((total, i, k) => total + (cast.inFate[k] - totals[i] / counts[i]) ** 2, 0) / cast.rows.length,
  );
}

/**
 * What most subsamples find. One link can join two fates or one gap part them, so a single sample is not to be
 * trusted. Of the subsamples with the median number of fates, that which differs least from all is taken.
 */
export function* voteOnFates(cells: Cells, root: Int32Array, seed: number): Generator<void, Ballot, void> {
  const casts: Cast[] = [];
  const counts = (): number[] => casts.map(({ fates }) => fates.length);
  while (casts.length < (new Set(counts()).size > 1 ? RUNS.most : RUNS.agreed)) {
    casts.push(castOn(cells, new Set(root), seed + 1 + casts.length));
    yield;
  }
  const median = quantile(counts(), 0.5);
  const dissent = dissentOf(casts, cells.points.n).map((own, c) => (casts[c].fates.length === median ? own : Infinity));
  return casts[dissent.indexOf(Math.min(...dissent))];
}
