import {
  arc,
  checkFitter,
  fit,
  fitAsync,
  fitted,
  judge,
  orderAgreement,
  pointAt,
  project,
  registry,
  spiral,
  steps,
  toRows,
} from "principal-curves";
import { createRandom, spearman } from "principal-curves/toolkit";
import { describe, expect, test } from "vitest";

const cloud = arc({ n: 120, noise: 0.04 }).load();
const rows = toRows(cloud.points);
const range = (n) => Array.from({ length: n }, (_, i) => i);
const wide = range(12).map((i) => range(200).map((j) => Math.sin(j) * i + 0.02 * Math.cos(j) * i * i));

// Each is a list of rows and their true order.
const awkward = {
  "two points": [
    [
      [0, 0],
      [1, 2],
    ],
    [0, 1],
  ],
  "three points": [
    [
      [0, 0],
      [2, 0],
      [1, 0.8],
    ],
    [0, 2, 1],
  ],
  "one column": [range(30).map((i) => [i * i]), range(30)],
  "collinear rows": [range(40).map((i) => [3 * i, -4 * i]), range(40)],
  "a constant column": [rows.map((row) => [0.1, ...row]), cloud.positions],
  "repeated rows": [
    [...rows, ...Array(300).fill(rows[0])],
    [...cloud.positions, ...Array(300).fill(cloud.positions[0])],
  ],
  "more columns than rows": [wide, range(12)],
  "units of 1e-9": [rows.map((row) => row.map((x) => x * 1e-9)), cloud.positions],
  "an offset of 1e9": [rows.map((row) => row.map((x) => x + 1e9)), cloud.positions],
};

describe.each(registry.list("fitter").map(({ name }) => name))("%s", (method) => {
  test("keeps the fitter's contract", () => expect(() => checkFitter(registry.get("fitter", method))).not.toThrow());

  test.each(Object.keys(awkward))("gives a finite, ordered fit of %s", (name) => {
    const [points, order] = awkward[name];
    for (const scale of [false, true]) {
      const result = fit(points, { method, scale });
      const onCurves = toRows(fitted(result)).filter((_, i) => result.branch[i] >= 0);
      expect([...result.lambda, ...result.distance, ...onCurves.flat()].every(Number.isFinite)).toBe(true);
      if (!scale) expect(orderAgreement(result.lambda, order)).toBeGreaterThan(0.97);
    }
  });

  test("gives one plain result by every route, and leaves the input as it was", async () => {
    const before = cloud.points.data.slice();
    const result = fit(cloud.points, { method });
    expect(cloud.points.data).toEqual(before);
    expect(structuredClone(result)).toEqual(result);
    expect(project(result, rows).lambda).toEqual(result.lambda);

    const seen = [];
    expect(await fitAsync(rows, { method, onProgress: (step) => seen.push(step) })).toEqual(result);
    expect([...steps(rows, { method })]).toEqual(seen);
    expect(seen.map((step) => step.meanSquaredDistance)).toEqual(result.history);
  });
});

test("fitAsync stops when its signal says so", async () => {
  const control = new AbortController();
  const onProgress = () => control.abort(new Error("enough"));
  await expect(fitAsync(rows, { signal: control.signal, onProgress })).rejects.toThrow("enough");
  expect(() => fit(rows, { signal: control.signal })).toThrow('no option "signal"');
});

test("a row of weight 0 is projected but not fitted", () => {
  const result = fit([...rows, [50, 50]], { weights: [...rows.map(() => 3), 0] });
  expect(result.lambda.subarray(0, rows.length)).toEqual(fit(rows).lambda);
  expect(result.distance.at(-1)).toBeGreaterThan(60);
});

const taking = (option) =>
  registry
    .list("fitter")
    .filter((plugin) => plugin().supports.includes(option))
    .map(({ name }) => name);
const coil = spiral({ n: 1000, turns: 3 }).load();
const automaticFit = fit(coil.points);

test.each(taking("start"))("%s refines the automatic fit of a spiral, and keeps its direction", (method) => {
  const result = fit(coil.points, { method, start: automaticFit });
  expect(judge(coil, result)).toMatchObject({ recovered: true });
  expect(spearman(result.lambda, automaticFit.lambda)).toBeGreaterThan(0.99);
});

const bend = arc({ n: 400, noise: 0.05 }).load();

test.each(registry.list("fitter").flatMap(({ name }) => (name === "line" ? [] : [name])))(
  "%s follows an arc in any units",
  (method) => {
    const [plain, large] = [1, 1e4].map((unit) =>
      fit({ ...bend.points, data: bend.points.data.map((x) => x * unit) }, { method }),
    );
    expect(judge(bend, plain).error).toBeLessThan(1);
    expect(orderAgreement(plain.lambda, bend.positions)).toBeGreaterThan(0.99);
    expect(large.curves).toHaveLength(1);
    expect(large.curves[0].length / plain.curves[0].length / 1e4).toBeCloseTo(1, 2);
  },
);

test.each(taking("weights"))("%s moves towards a few rows of weight 2", (method) => {
  const { uniform, normal } = createRandom(1);
  const points = range(600).map(() => [3 * uniform(), 0.1 * normal()]);
  const weights = points.map(([, y]) => (y > 0.08 ? 2 : 1));
  const height = (options) => {
    const ys = toRows(fitted(fit(points, { method, ...options }))).flatMap(([, y]) => (Number.isNaN(y) ? [] : [y]));
    return ys.reduce((total, y) => total + y) / ys.length;
  };
  // Those rows raise the mean by 0.024.
  const rise = height({ weights }) - height({});
  expect(rise).toBeGreaterThan(0.012);
  expect(rise).toBeLessThan(0.06);
});

test.each(registry.list("fitter").map(({ name }) => name))("%s averages two passes, or refuses them", (method) => {
  const points = range(160).map((i) => [(i % 80) / 8, i < 80 ? 0.3 : -0.3]);
  const run = () => fit(points, { method, passes: points.map(([, y]) => y) });
  if (!taking("start").includes(method)) return expect(run).toThrow("does not support the option passes");
  expect(pointAt(run(), 5)[1]).toBeCloseTo(0, 1);
});
