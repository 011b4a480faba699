// Finds the fates from the tree of the labels, and from the trees of many clusterings.
import { selectValues, sum } from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";
import { type Ends, findEnds, forClusters, forLabels } from "../states/ends.js";
import { linkStates } from "../states/state-tree.js";
import { clusteredStates, type Known, labelledStates } from "../states/states.js";

/** With fewer clusters than this, a short branch would seldom have one of its own. */
const MIN_CLUSTERS = 7;
/** The share of the clusterings that it takes to contradict the labels. Without labels, half is enough. */
const SHARE_AGAINST_LABELS = 0.75;
/** Two sets of cells overlap if they share this fraction of the smaller. */
const MIN_OVERLAP = 0.15;
/** A fate with less than this fraction of the cells is one that the clusterings may miss. */
const RARE = 0.03;

/** Of the clusterings with as many ends as the given share of them have, the one whose least agreed fate has most votes. */
function consensusOf(ballots: Ends[], share: number, cellCount: number): Ends {
  const votes = new Float64Array(cellCount);
  for (const { ends } of ballots) for (const { fate } of ends) for (const i of fate) votes[i]++;
  const agreement = ({ ends }: Ends): number =>
    Math.min(ballots.length, ...ends.map(({ fate }) => sum(selectValues(votes, fate)) / fate.length));
  const count = ballots.map(({ ends }) => ends.length).sort((a, b) => b - a)[Math.floor(share * ballots.length)];
  return ballots.filter(({ ends }) => ends.length === count).sort((a, b) => agreement(b) - agreement(a))[0];
}

function overlap(a: Iterable<number>, b: Int32Array): boolean {
  const cells = new Set(a);
  return b.filter((i) => cells.has(i)).length >= MIN_OVERLAP * Math.min(cells.size, b.length);
}

/**
 * The ends that the cells have besides the known fates. Without those, the main lineage's end is the first. The labels
 * decide, unless they lack a fate that the clusterings agree on, or one label holds two, as a sampling day may. Then
 * they only add rare fates.
 */
export function voteOnEnds(cells: Denoised, known: Known): Ends {
  const ballots = clusteredStates(cells, known, MIN_CLUSTERS).map((states) =>
    findEnds(cells, linkStates(cells, states), forClusters),
  );
  const states = labelledStates(cells, known);
  const voted = consensusOf(ballots, states ? SHARE_AGAINST_LABELS : 0.5, cells.points.n);
  if (!states) return voted;
  const labelled = findEnds(cells, linkStates(cells, states), forLabels);
  const nearLabelled = labelled.ends.flatMap(({ fate }) => [...fate].flatMap((i) => [...cells.neighbours.rowsOf(i)]));
  const isContradicted =
    voted.ends.some(({ fate }) => !overlap(nearLabelled, fate)) ||
    labelled.ends.some(({ fate }) => voted.ends.filter((end) => overlap(fate, end.fate)).length > 1);
  if (!isContradicted || known.fates.length + voted.ends.length < 2) return labelled;
  const rare = labelled.ends.filter(
    ({ fate }) =>
      sum(selectValues(cells.weights, fate)) < RARE * cells.points.n &&
      !voted.ends.some((end) => overlap(fate, end.fate)),
  );
  return { ...voted, ends: [...voted.ends, ...rare] };
}
