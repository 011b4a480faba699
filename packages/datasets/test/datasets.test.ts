import {
  createCurve,
  createRegistry,
  InputError,
  orderAgreement,
  projectPoints,
  reverseCurve,
  toPoints,
  toRows,
} from "@principal-curves/core";
import { extent, pointsAlong, quantile, squaredDistance, sum } from "@principal-curves/core/internal";
import {
  arc,
  circle,
  hairpin,
  helix,
  judge,
  plugins,
  sampleCloud,
  sCurve,
  seattle,
  segment,
  traceCurve,
  zigzag,
} from "@principal-curves/datasets";
import { describe, expect, test } from "vitest";

const generators = createRegistry(plugins)
  .list("dataset")
  .filter(({ schema }) => "outliers" in schema);
const unit = traceCurve((u) => [u, 0]);

function measuredNoise({ points, truth, positions }) {
  const feet = pointsAlong(truth, positions);
  return Math.sqrt(sum(positions.map((_, i) => squaredDistance(points, i, feet, i))) / points.data.length);
}

describe.each(generators.map((plugin) => [plugin.name, plugin]))("%s", (_, plugin) => {
  test("the seed decides the rows", () => {
    expect(plugin({ n: 20, seed: 2 }).load().points).toEqual(plugin({ n: 20, seed: 2 }).load().points);
    expect(plugin({ n: 20, seed: 2 }).load().points).not.toEqual(plugin({ n: 20, seed: 3 }).load().points);
  });

  test("rows lie at their true positions, but for the stated noise in every column", () => {
    expect(measuredNoise(plugin({ noise: 0 }).load())).toBe(0);
    const cloud = plugin({ n: 2000, noise: 0.2, dim: 7 }).load();
    expect([cloud.points.n, cloud.points.dim, cloud.columns.length]).toEqual([2000, 7, 7]);
    expect(measuredNoise(cloud)).toBeCloseTo(0.2, 2);
  });

  test("the true curve, run either way, is judged recovered", () => {
    const cloud = plugin().load();
    const curves = [reverseCurve(cloud.truth)];
    const verdict = judge(cloud, { curves, ...projectPoints(curves, cloud.points) });
    expect(verdict).toEqual({ error: expect.closeTo(0), order: expect.closeTo(1), rightKind: true, recovered: true });
  });
});

test.each([
  [segment(), 2],
  [arc(), (5 * Math.PI) / 6],
  [arc({ degrees: 90 }), Math.PI / 2],
  [circle({ dim: 20 }), 2 * Math.PI],
  [sCurve(), 1.5 * Math.PI],
  [helix({ turns: 3 }), 3 * Math.hypot(2 * Math.PI, 1)],
  [hairpin(), 4 + Math.PI / 4],
  [zigzag(), 4 * Math.SQRT2],
])("$name has its known length", (dataset, length) => {
  expect(dataset.load().truth.length).toBeCloseTo(length, 3);
});

test("embedding keeps the distances between vertices", () => {
  const [flat, turned] = [3, 12].map((dim) => helix({ dim }).load().truth.vertices);
  for (const k of [50, 333, 800]) {
    expect(squaredDistance(turned, 0, turned, k)).toBeCloseTo(squaredDistance(flat, 0, flat, k), 10);
  }
});

test("outliers have no position, and leave even a straight curve", () => {
  const { points, positions } = segment({ n: 5000, noise: 0, outliers: 0.2 }).load();
  expect(positions.filter(Number.isNaN).length / 5000).toBeCloseTo(0.2, 1);
  expect(toRows(points).map(([, y]) => y !== 0)).toEqual(Array.from(positions, Number.isNaN));
});

test("density and noise vary along the curve as asked", () => {
  expect(quantile(sampleCloud(unit, { n: 20000, density: (s) => s }).positions, 0.25)).toBeCloseTo(0.5, 1);
  const gap = sampleCloud(unit, { density: (s) => (s > 0.25 && s < 0.75 ? 0 : 1) });
  expect(gap.positions.filter((s) => s > 0.25 && s < 0.75)).toHaveLength(0);
  const cloud = sampleCloud(unit, { n: 20000, noise: (s) => (s < 0.5 ? 0 : 0.2) });
  expect(toRows(cloud.points).map(([, y]) => y === 0)).toEqual(Array.from(cloud.positions, (s) => s < 0.5));
  expect(cloud.noise).toBeCloseTo(0.2 / Math.SQRT2, 2);
});

test("judge measures in units of noise, and sees a wrong order or kind", () => {
  const cloud = segment({ noise: 0.1, outliers: 0.1 }).load();
  const lambda = projectPoints([cloud.truth], cloud.points).lambda;
  const beside = traceCurve((u) => [2 * u - 1, 0.08]);
  expect(judge(cloud, { curves: [beside], lambda })).toMatchObject({ error: expect.closeTo(0.8), recovered: false });
  const folded = lambda.map((at) => Math.abs(at - 1));
  expect(judge(cloud, { curves: [cloud.truth], lambda: folded }).order).toBeLessThan(0.2);
  for (const curves of [[], [cloud.truth, beside], [createCurve(cloud.truth.vertices, true)]]) {
    expect(judge(cloud, { curves, lambda })).toMatchObject({ rightKind: false, recovered: false });
  }
});

test("seattle's days go once round a loop", () => {
  const { points, positions } = seattle().load();
  expect(toPoints(points).n).toBe(365);
  expect(extent(positions)).toEqual([1, 365]);
  const angles = toRows(points).map(([temperature, warming]) => Math.atan2(2 * warming, temperature - 11));
  expect(orderAgreement(angles, positions, true)).toBeGreaterThan(0.98);
});

test.each([
  [() => arc({ n: 0 }), /arc: n must be/],
  [() => helix({ dim: 2 }), /helix: dim must be a whole number, at least 3/],
  [() => arc({ n: 1e9 }).load(), /too many rows/],
  [() => sampleCloud(unit, { sigma: 1 }), /no option "sigma"/],
  [() => sampleCloud(unit, { noise: () => Number.NaN }), /noise must be a finite number/],
  [() => sampleCloud(unit, { density: () => 0 }), /density must be above 0/],
  [() => judge(seattle().load(), { curves: [], lambda: [] }), /no true curve/],
  [() => judge(arc().load(), { curves: [unit], lambda: [1] }), /500 × 2/],
])("bad input %# is named", (run, message) => {
  expect(run).toThrow(InputError);
  expect(run).toThrow(message);
});
