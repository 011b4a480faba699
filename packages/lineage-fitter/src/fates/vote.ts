import { indicesWhere, quantile, sampleRows } from "@principal-curves/core/internal";
import { type Cells, selectCells } from "../cells.js";
import type { Link } from "../graph/flow.js";
import { rootedGraph } from "../graph/rooted-graph.js";
import { findFates } from "./islands.js";

/** Size of a subsample: this fraction of the cells, up to a maximum. */
const SUBSAMPLE = { share: 0.8, max: 1000 };
/** Number of subsamples if they all agree on the number of fates, and otherwise. */
const RUNS = { agreed: 5, max: 15 };
/** A subsample with fewer root cells than this is given all of them. */
const MIN_ROOT_CELLS = 8;

/** What one subsample found: its fates, the bridges by which it reached them, and which `rows` are in a fate. */
interface SubsampleResult {
  fates: Int32Array[];
  bridges: Link[];
  rows: Int32Array;
  inFate: Float64Array;
}

function ballotOn(cells: Cells, root: Set<number>, seed: number): SubsampleResult {
  const { points, weights } = cells;
  const some = sampleRows(points, weights, Math.min(SUBSAMPLE.max, Math.ceil(SUBSAMPLE.share * points.n)), seed).rows;
  const lacksRoot = some.filter((i) => root.has(i)).length < MIN_ROOT_CELLS;
  const rows = lacksRoot ? Int32Array.from(new Set([...some, ...root])) : some;
  const graph = rootedGraph(
    selectCells(cells, rows),
    indicesWhere(rows.length, (k) => root.has(rows[k])),
  );
  const fates = findFates(graph);
  const inFate = new Float64Array(rows.length);
  for (const fate of fates) for (const k of fate) inFate[k] = 1;
  const bridges = graph.bridges.map(([a, b]): Link => [rows[a], rows[b]]);
  return { fates: fates.map((fate) => fate.map((k) => rows[k])), bridges, rows, inFate };
}

/** For each ballot, the mean squared difference of `inFate` from its mean over all ballots, among `n` cells. */
function distancesFromConsensus(ballots: SubsampleResult[], n: number): number[] {
  const [totals, counts] = [new Float64Array(n), new Float64Array(n)];
  for (const ballot of ballots) {
    for (const [k, i] of ballot.rows.entries()) {
      totals[i] += ballot.inFate[k];
      counts[i]++;
    }
  }
  return ballots.map(
    (ballot) =>
      ballot.rows.reduce((total, i, k) => total + (ballot.inFate[k] - totals[i] / counts[i]) ** 2, 0) /
      ballot.rows.length,
  );
}

/**
 * Finds the fates on several subsamples, since one link can join two fates and one gap can split one. Of the subsamples
 * with the median number of fates, returns the one closest to the consensus.
 */
export function* voteOnFates(cells: Cells, root: Int32Array, seed: number): Generator<void, SubsampleResult, void> {
  const ballots: SubsampleResult[] = [];
  const counts = (): number[] => ballots.map(({ fates }) => fates.length);
  while (ballots.length < (new Set(counts()).size > 1 ? RUNS.max : RUNS.agreed)) {
    ballots.push(ballotOn(cells, new Set(root), seed + 1 + ballots.length));
    yield;
  }
  const median = quantile(counts(), 0.5);
  const dissent = distancesFromConsensus(ballots, cells.points.n).map((value, c) =>
    ballots[c].fates.length === median ? value : Infinity,
  );
  return ballots[dissent.indexOf(Math.min(...dissent))];
}
