// The coverage of the bands about trends, as docs/methods/uncertainty.md gives it.
import { fit, lineageTrends, projectLineages, randomCells, spline } from "principal-curves";
import { createRandom } from "principal-curves/toolkit";
import { expect, test } from "vitest";

const [SEEDS, GENES, STEPS] = [[1, 2, 3, 4, 5], 100, 21];

/** A gene's mean count at a share of the way along a lineage: a line, a wave, a switch and a pulse. */
const MEANS = [
  (u) => 1 + 2 * u,
  (u) => 2 + Math.sin(2 * Math.PI * u),
  (u) => 1 + 2 / (1 + Math.exp((0.5 - u) / 0.05)),
  (u) => 1 + 2 * Math.exp(-(((u - 0.5) / 0.05) ** 2) / 2),
];

function poisson(mean, { uniform }) {
  let count = 0;
  for (let product = uniform(); product > Math.exp(-mean); product *= uniform()) count++;
  return count;
}

/** For each of the means, the percentage of the bands' steps that hold it, on the first lineage of a fork. */
function coverage(n, df, seed) {
  const { points, states } = randomCells({ kind: "fork", n, seed }).load();
  const result = fit(points, { labels: states.labels, from: "A1", to: states.to });
  const [{ name, curve, pseudotime }] = projectLineages(result, points);
  const random = createRandom(seed);
  return MEANS.map((mean) => {
    const genes = Array.from(pseudotime, (at) =>
      Array.from({ length: GENES }, () => poisson(mean(at / curve.length), random)),
    );
    const holds = lineageTrends(result, points, genes, { points: STEPS, smoother: spline({ df }) })
      .filter(({ lineage }) => lineage === name)
      .flatMap(({ low, high }) =>
        Array.from(low, (_, k) => low[k] <= mean(k / (STEPS - 1)) && mean(k / (STEPS - 1)) <= high[k]),
      );
    return (100 * holds.filter(Boolean).length) / holds.length;
  });
}

test.each([
  [200, 6, [96, 96, 95, 86]],
  [1000, 6, [96, 95, 93, 74]],
  [10_000, 6, [96, 93, 84, 68]],
  [200, 15, [97, 97, 97, 96]],
  [1000, 15, [96, 96, 96, 95]],
  [10_000, 15, [96, 96, 96, 94]],
])("with %i cells and %i degrees of freedom, the 95%% bands cover within 3 points of %j", (n, df, stated) => {
  const runs = SEEDS.map((seed) => coverage(n, df, seed));
  const found = MEANS.map((_, m) => runs.reduce((total, run) => total + run[m], 0) / runs.length);
  for (const [m, percent] of found.entries()) expect(Math.abs(percent - stated[m])).toBeLessThan(3);
});
