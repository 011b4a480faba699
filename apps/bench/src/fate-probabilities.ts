// Measures whether the weights of simulated cells on their lineages are calibrated as probabilities.
import { locate, sum } from "@principal-curves/core/internal";
import { fit, type GeneratedCells, projectLineages, randomCells } from "principal-curves";
import { markdownTable } from "./markdown.js";
import { percent, testSeeds } from "./studies.js";

const BIN_EDGES = [0, 0.02, 0.1, 0.3, 0.7, 0.9, 0.98, 1];

/** A simulated type is named by the letter of its curve. */
const curveOf = (label: string): number => label.charCodeAt(0) - "A".charCodeAt(0);

/** For each curve, the true probability of each fate: its share of the cells of the fates that the curve leads to. */
function trueProbabilities({ branches, states }: GeneratedCells, fates: string[]): number[][] {
  const leadsTo = (c: number, leaf: number): boolean =>
    c === leaf || branches.some(({ nodes }, next) => nodes[0] === branches[c].nodes[1] && leadsTo(next, leaf));
  const sizes = fates.map((fate) => states.labels.filter((label) => curveOf(label) === curveOf(fate)).length);
  return branches.map((_, c) => {
    const reached = fates.map((fate, l) => (leadsTo(c, curveOf(fate)) ? sizes[l] : 0));
    return reached.map((size) => size / sum(reached));
  });
}

/** The mean weight and the mean true probability in bins of the weight. Each experiment counts equally. */
export function calibrationTable(): string {
  const bins = BIN_EDGES.slice(1).map(() => ({ mass: 0, weight: 0, truth: 0 }));
  for (const cells of (["fork", "rare"] as const).flatMap((kind) =>
    testSeeds(30).map((seed) => randomCells({ kind, seed })),
  )) {
    const experiment = cells.load();
    const { points, positions, states } = experiment;
    const lineages = projectLineages(fit(points, states), points);
    const truths = trueProbabilities(
      experiment,
      lineages.map(({ name }) => name),
    );
    for (const [l, { weight }] of lineages.entries()) {
      for (const [i, label] of states.labels.entries()) {
        // A doublet has no true position.
        if (Number.isNaN(positions[i])) continue;
        const bin = bins[Math.min(bins.length - 1, locate(BIN_EDGES, weight[i]))];
        bin.mass += 1 / points.n;
        bin.weight += weight[i] / points.n;
        bin.truth += truths[curveOf(label)][l] / points.n;
      }
    }
  }
  const header = bins.map((_, k) => `${percent(BIN_EDGES[k])} to ${percent(BIN_EDGES[k + 1])}`);
  const rowOf = (key: "weight" | "truth"): string[] =>
    bins.map((bin) => `${((100 * bin[key]) / bin.mass).toFixed(1)}%`);
  return markdownTable(
    ["Weight", ...header],
    [
      ["Mean weight", ...rowOf("weight")],
      ["True probability", ...rowOf("truth")],
    ],
  );
}
