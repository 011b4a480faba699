import { automatic } from "@principal-curves/auto-fitter";
import { fit, sortOrder, steps } from "@principal-curves/core";
import { spearman } from "@principal-curves/core/toolkit";
import { circle, figureEight, judge, randomCells, randomNetwork, sCurve, spiral } from "@principal-curves/datasets";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import { lineages } from "@principal-curves/lineage-fitter";
import { expect, test } from "vitest";

const method = automatic();
const firstRows = ({ positions }) => ({ rows: sortOrder(positions).slice(0, 8) });

test.each([
  ["a spiral", spiral({ n: 1200 })],
  ["a figure of eight", figureEight({ n: 800 })],
  ["a thick cycle in 20 columns", circle({ n: 1000, dim: 20, noise: 0.2 })],
])("%s is still followed from root rows, as one lineage", (_, dataset) => {
  const cloud = dataset.load();
  const result = fit(cloud.points, { method, from: firstRows(cloud) });
  expect(judge(cloud, result).recovered).toBe(true);
  expect(result.lineages.names).toEqual(["1"]);
});

test("labels and a fate do not spoil a spiral, and name it", () => {
  const cloud = spiral({ n: 1200 }).load();
  const labels = Array.from(cloud.positions, (at) => Math.floor((6 * at) / cloud.truth.length));
  for (const to of [undefined, [5]]) {
    const result = fit(cloud.points, { method, labels, from: 0, to });
    expect([judge(cloud, result).recovered, result.lineages.names]).toEqual([true, ["5"]]);
    expect(spearman(result.lambda, cloud.positions)).toBeGreaterThan(0.99);
  }
});

test("a thin curve with its root in the middle is two arms", () => {
  const { points, positions, truth } = sCurve({ n: 800, noise: 0.03 }).load();
  const away = positions.map((at) => Math.abs(at - 0.4 * truth.length));
  const result = fit(points, { method, from: firstRows({ positions: away }) });
  expect(result.lineages.names).toHaveLength(2);
  expect(spearman(result.lambda, away)).toBeGreaterThan(0.99);
});

test("a thin tree keeps all its branches", () => {
  const cloud = randomNetwork({ kind: "tree", seed: 1 }).load();
  expect(judge(cloud, fit(cloud.points, { method, from: firstRows(cloud) })).recovered).toBe(true);
});

test("cells get the tree of the method lineages, also step by step, with their outliers marked", () => {
  const { points, states } = randomCells({ kind: "fork", seed: 1 }).load();
  points.data.fill(50, 0, points.dim);
  const options = { method, labels: states.labels, from: states.from };
  const result = fit(points, options);
  expect(result.curves).toEqual(fit(points, { ...options, method: lineages() }).curves);
  expect(result.lineages.names.toSorted()).toEqual(states.to);
  expect([result.perRow.outlier[0], result.details.outliers]).toEqual([
    1,
    result.perRow.outlier.filter(Boolean).length,
  ]);
  expect([...steps(points, options)].at(-1)).toMatchObject({ curves: result.curves, progress: 1 });
});

test("a method that cannot use labels or to refuses them by name", () => {
  const { points, states } = randomCells().load();
  for (const option of ["labels", "to"]) {
    expect(() => fit(points, { method: hastieStuetzle(), [option]: states[option] })).toThrow(
      `does not support the option ${option}`,
    );
  }
});
