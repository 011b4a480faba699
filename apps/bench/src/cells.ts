// Measures how well the default orders generated cells and counts their lineages, and writes it to the docs.

import { spearman, sum } from "@principal-curves/core/internal";
import { CELL_KINDS, type FitOptions, fit, type GeneratedCells, projectPoints, randomCells } from "principal-curves";
import { markdownTable, writeSection } from "./markdown.js";

/** No constant of any method was chosen on these seeds. */
const SEEDS = Array.from({ length: 30 }, (_, k) => 3001 + k);

const KNOWLEDGE: Record<string, (states: GeneratedCells["states"]) => FitOptions> = {
  Root: ({ labels, from }) => ({ from: { rows: labels.flatMap((label, i) => (label === from ? [i] : [])) } }),
  Labels: ({ labels, from }) => ({ labels, from }),
  Fates: (states) => states,
};

/** For each kind of knowledge: the order over that of projection on the true tree, and whether the count is right. */
function figuresOf({ points, positions, branches, states }: GeneratedCells): number[] {
  const reachable = spearman(projectPoints(branches, points).lambda, positions);
  return Object.values(KNOWLEDGE).flatMap((options) => {
    const { lambda, lineages } = fit(points, options(states));
    return [spearman(lambda, positions) / reachable, Number(lineages?.names.length === states.to.length)];
  });
}

function rowOf(name: string, figures: number[][]): string[] {
  const means = figures[0].map((_, k) => sum(figures.map((own) => own[k])) / figures.length);
  const row = [name, ...means.map((mean, k) => (k % 2 ? `${Math.round(100 * mean)}%` : mean.toFixed(2)))];
  console.log(...row);
  return row;
}

/** The seconds that the default takes over a fork in 30 columns. */
function secondsFor(n: number): string {
  const { points, states } = randomCells({ kind: "fork", seed: SEEDS[0], n, dim: 30 }).load();
  const began = performance.now();
  fit(points, KNOWLEDGE.Labels(states));
  return ((performance.now() - began) / 1000).toFixed(1);
}

const [some, many] = [100_000, 1_000_000].map(secondsFor);
const times = `With labels, 100,000 cells in 30 columns take ${some} s on one thread of the [benchmark's machine](performance.md), and a million take ${many} s.`;
writeSection("docs/lineages.md", "cell-times", times);

const byKind = CELL_KINDS.map((kind) => SEEDS.map((seed) => figuresOf(randomCells({ kind, seed }).load())));
const rows = [...CELL_KINDS.map((kind, k) => rowOf(`\`${kind}\``, byKind[k])), rowOf("All", byKind.flat())];
const header = Object.keys(KNOWLEDGE).flatMap((name) => [`${name}: order`, `${name}: count`]);
writeSection("docs/lineages.md", "cells", markdownTable(["Kind", ...header], rows));
