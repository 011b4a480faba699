// Measures how well the default method orders simulated cells and counts their lineages, and writes it to the docs.

import { spearman } from "@principal-curves/core/internal";
import { CELL_KINDS, type FitOptions, fit, type GeneratedCells, projectPoints, randomCells } from "principal-curves";
import { calibrationTable } from "./fate-probabilities.js";
import { markdownTable, writeSection } from "./markdown.js";
import { meansByKind, percent } from "./studies.js";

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

writeSection("docs/methods/lineages.md", "calibration", calibrationTable());

const rows = meansByKind(CELL_KINDS, measure, (mean, k) => (k % 2 ? percent(mean) : mean.toFixed(2)));
const header = Object.keys(PRIOR_INFORMATION).flatMap((name) => [`${name}: order`, `${name}: count`]);
writeSection("docs/methods/lineages.md", "cells", markdownTable(["Kind", ...header], rows));
