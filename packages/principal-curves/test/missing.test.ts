import { columnMoments, createRandom, linspace, sum } from "@principal-curves/core/internal";
import {
  fit,
  fitAsync,
  fitted,
  fittedRows,
  helix,
  load,
  orderAgreement,
  pointAt,
  project,
  randomTable,
  save,
  summarise,
  toRows,
} from "principal-curves";
import { expect, test } from "vitest";

/** The table with a share of its cells hidden, and their places. */
function hide({ points, columns }, share) {
  const { uniform } = createRandom(1);
  const data = points.data.map((x) => (uniform() < share ? Number.NaN : x));
  return { rows: { ...points, data, names: columns }, hidden: [...data.keys()].filter((k) => Number.isNaN(data[k])) };
}

const table = randomTable({ seed: 3, n: 300, dim: 5 }).load();
const { rows } = hide(table, 0.2);
const result = fit(rows, { missing: "fit" });

test("fitted fills hidden cells better than column means and the line", () => {
  const errors = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const cloud = randomTable({ seed, n: 400, dim: 6 }).load();
    const { rows, hidden } = hide(cloud, 0.15);
    const { means, variances } = columnMoments(cloud.points, new Float64Array(400).fill(1));
    const errorOf = (guess) =>
      sum(hidden.map((k) => Math.abs(guess(k) - cloud.points.data[k]) / Math.sqrt(variances[k % 6])));
    const [curve, line] = [{}, { method: "line", scale: true }].map(
      (options) => fitted(fit(rows, { ...options, missing: "fit" })).data,
    );
    return [(k) => curve[k], (k) => line[k], (k) => means[k % 6]].map(errorOf);
  });
  const [curve, line, means] = [0, 1, 2].map((k) => sum(errors.map((own) => own[k])));
  expect(curve).toBeLessThan(0.97 * line);
  expect(curve).toBeLessThan(0.8 * means);
});

test("a partial row is projected exactly on the cells that it has", () => {
  const plain = fit(rows, { missing: "fit", scale: true });
  const curve = Array.from(linspace(0, plain.curves[0].length, 3000), (at) => pointAt(plain, at));
  const feet = toRows(fitted(plain));
  for (const [i, row] of toRows(rows).slice(0, 40).entries()) {
    const distanceTo = (point) => Math.hypot(...row.map((x, j) => (x - point[j]) / plain.space.scale[j] || 0));
    expect(distanceTo(feet[i])).toBeCloseTo(plain.distance[i], 9);
    expect(Math.min(...curve.map(distanceTo))).toBeGreaterThan(plain.distance[i] - 1e-6);
  }
});

test("a thin shape survives, though nearly half its rows lack a cell", () => {
  const cloud = helix({ n: 1500, noise: 0.04 }).load();
  const { rows } = hide(cloud, 0.18);
  const { lambda, curves } = fit(rows, { missing: "fit" });
  const withHeight = lambda.map((at, i) => at + 0 * rows.data[3 * i + 2]);
  expect([curves.length, orderAgreement(withHeight, cloud.positions) > 0.99]).toEqual([1, true]);
});

test("project, a saved model, a worker, plain rows and the summary agree with the fit", async () => {
  expect(project(load(save(result)), rows, { missing: "fit" }).lambda).toEqual(result.lambda);
  expect((await fitAsync(rows, { missing: "fit", workers: 1 })).lambda).toEqual(result.lambda);
  expect(fittedRows(result, rows).map(({ fitted_size }) => fitted_size)).toEqual(
    toRows(fitted(result)).map(([size]) => size),
  );
  const [partly, wholly] = [
    summarise(result, rows),
    summarise(fit({ ...table.points, names: table.columns }), table.points),
  ];
  expect(Math.abs(partly.explainedByLine - wholly.explainedByLine)).toBeLessThan(0.1);
  expect(partly.explained).toBeGreaterThan(partly.explainedByLine - 0.02);
});
