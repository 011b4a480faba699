// Measures how well the default method orders simulated cells and counts their lineages, and writes it to the docs.

import { spearman } from "@principal-curves/core/internal";
import { CELL_KINDS, type FitOptions, fit, type GeneratedCells, projectPoints, randomCells } from "principal-curves";
import { secondsOf } from "./clock.js";
import { calibrationTable } from "./fate-probabilities.js";
import { markdownTable, writeSection } from "./markdown.js";
import { meansByKind, percent, testSeeds } from "./studies.js";

const PRIOR_INFORMATION: Record<string, (states: GeneratedCells["states"]) => FitOptions> = {
  Root: ({ labels, from }) => ({ from: { rows: labels.flatMap((label, i) => (label === from ? [i] : [])) } }),
  Labels: ({ labels, from }) => ({ labels, from }),
  Fates: (states) => states,
};

/**
 * For each kind of prior information: the rank correlation with the true order, divided by that of projection on the
 * true tree; and whether the number of lineages is correct.
 */
function measure(kind: (typeof CELL_KINDS)[number], seed: number): number[] {
  const { points, positions, branches, states } = randomCells({ kind, seed }).load();
  const oracle = spearman(projectPoints(branches, points).lambda, positions);
  return Object.values(PRIOR_INFORMATION).flatMap((options) => {
    const { lambda, lineages } = fit(points, options(states));
    return [spearman(lambda, positions) / oracle, Number(lineages?.names.length === states.to.length)];
  });
}

/** The seconds that the default method takes on a fork of `n` cells in 30 columns. */
function secondsFor(n: number): string {
  const { points, states } = randomCells({ kind: "fork", seed: testSeeds(1)[0], n, dim: 30 }).load();
  return secondsOf(() => fit(points, PRIOR_INFORMATION.Labels(states))).toFixed(1);
}

const [some, many] = [100_000, 1_000_000].map(secondsFor);
const times = `With labels, 100,000 cells in 30 columns take ${some} s on one thread of the [benchmark's machine](performance.md), and a million take ${many} s.`;
writeSection("docs/lineages.md", "cell-times", times);

writeSection("docs/lineages.md", "calibration", calibrationTable());

const rows = meansByKind(CELL_KINDS, measure, (mean, k) => (k % 2 ? percent(mean) : mean.toFixed(2)));
const header = Object.keys(PRIOR_INFORMATION).flatMap((name) => [`${name}: order`, `${name}: count`]);
writeSection("docs/lineages.md", "cells", markdownTable(["Kind", ...header], rows));
