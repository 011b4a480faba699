import { orderAgreement, toPoints, toRows } from "@principal-curves/core";
import {
  BandMatrix,
  binAbscissae,
  createRandom,
  dot,
  findRoot,
  principalComponents,
  quantile,
  rowOf,
  sampleRows,
  spearman,
  sum,
} from "@principal-curves/core/internal";
import fc from "fast-check";
import { inverse, Matrix } from "ml-matrix";
import { expect, test } from "vitest";

test("a weighted quantile equals that of the repeated values", () => {
  const pairs = fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 1, max: 3 })), { minLength: 1 });
  fc.assert(
    fc.property(pairs, fc.constantFrom(0, 0.25, 0.5, 1), (list, share) => {
      const all = list.flatMap(([value, count]) => Array(count).fill(value)).sort((a, b) => a - b);
      const at = share * all.length;
      const expected = (all[Math.max(0, Math.ceil(at) - 1)] + all[Math.min(all.length - 1, Math.floor(at))]) / 2;
      expect(
        quantile(
          list.map(([value]) => value),
          share,
          list.map(([, count]) => count),
        ),
      ).toBe(expected);
    }),
    { numRuns: 300 },
  );
});

test.each([false, true])("a band matrix solves and inverts like a dense one (cyclic: %s)", (cyclic) => {
  const [random, size] = [createRandom(1), 11];
  const [band, dense] = [new BandMatrix(size, 2, cyclic), Matrix.zeros(size, size)];
  for (let round = 0; round < 40; round++) {
    const [first, v] = [round % (cyclic ? size : size - 2), [0, 0, 0].map(random.normal)];
    band.addOuter(first, v, 2);
    const full = Matrix.columnVector(Array.from({ length: size }, (_, i) => v[(i - first + size) % size] ?? 0));
    dense.add(full.mmul(full.transpose()).mul(2));
  }
  const factors = band.blank().setSum(band, 0, band).factor();
  const b = new Float64Array(size).map(random.normal);
  const expected = inverse(dense).mmul(Matrix.columnVector(b)).to1DArray();
  expect([...factors.solve(b)]).toEqual(expected.map((x) => expect.closeTo(x, 9)));
  expect(factors.inverseBand().traceWith(band)).toBeCloseTo(size, 9);
});

test.each([3, 300])("principal components of %i columns", (dim) => {
  const [u, v] = [Array(dim).fill(0), Array(dim).fill(0)];
  [u[0], u[1], v[dim - 1]] = [0.6, 0.8, 1];
  const rows = [
    [3, 0],
    [-3, 0],
    [0, 1],
    [0, -1],
  ].map(([a, b]) => u.map((x, j) => 1e6 + a * x + b * v[j]));
  const { axes, variances, totalVariance } = principalComponents(toPoints(rows), 3);
  expect([...variances, totalVariance]).toEqual([4.5, 0.5, 0, 5].map((x) => expect.closeTo(x, 8)));
  expect([dot(rowOf(axes, 0), u), dot(rowOf(axes, 1), v)]).toEqual([1, 1].map((x) => expect.closeTo(x, 8)));
});

test("one far row does not blur the bins of the rest", () => {
  const t = new Float64Array(1000).map((_, i) => (i ? i / 1000 : 500));
  const bins = binAbscissae(
    t,
    t.map(() => 1),
  );
  expect(bins.t.length).toBeGreaterThan(80);
  expect([sum(bins.w), dot(bins.t, bins.w)]).toEqual([1000, expect.closeTo(sum(t), 8)]);
});

test("a sample depends on neither row order, units nor axes, and stands for the whole weight", () => {
  const random = createRandom(2);
  const rows = Array.from({ length: 5000 }, () => [random.normal(), random.normal()]);
  const ones = new Float64Array(5000).fill(1);
  const sample = sampleRows(toPoints(rows), ones, 400, 1);
  const other = sampleRows(toPoints(rows.toReversed().map(([x, y]) => [3 * x + 4 * y, 4 * x - 3 * y])), ones, 400, 1);
  expect([...other.rows].map((i) => 4999 - i)).toEqual([...sample.rows]);
  expect(Math.abs(sum(sample.weights) / 5000 - 1)).toBeLessThan(0.15);
  expect(sampleRows(toPoints(rows), ones, 400, 2).rows).not.toEqual(sample.rows);
});

test("a sample of a symmetric cloud does not depend on row order either, and covers it", () => {
  const ring = Array.from({ length: 4000 }, (_, i) => [Math.cos, Math.sin].map((f) => f((i * Math.PI) / 2000)));
  const ones = new Float64Array(4000).fill(1);
  const [sample, other] = [ring, ring.toReversed()].map((rows) => sampleRows(toPoints(rows), ones, 400, 1));
  expect([...other.rows].map((i) => 3999 - i)).toEqual([...sample.rows]);
  expect(new Set(sample.rows.map((i) => i / 200)).size).toBe(20);
});

test("a sample of few distinct rows holds each once, with its whole weight", () => {
  const { points, weights, complete } = sampleRows(toPoints([[1], [-2], [1]]), Float64Array.of(1, 1, 0.5), 10, 1);
  expect([
    complete,
    toRows(points)
      .map(([x], i) => [x, weights[i]])
      .sort(),
  ]).toEqual([
    true,
    [
      [-2, 1],
      [1, 1.5],
    ],
  ]);
});

test("roots and rank agreement", () => {
  expect(findRoot((x) => x ** 3 - 8, 0.5, 1, -10, 10)).toBeCloseTo(2, 8);
  expect(findRoot((x) => x - 50, 0, 1, -10, 10)).toBe(10);
  expect(spearman([1, 2, 2, 3, Number.NaN], [1, 2, 3, 4, 0])).toBeCloseTo(Math.sqrt(0.9), 12);
  expect(orderAgreement([0, 1, 2, 3, 4], [1, 0, 4, 3, 2], true)).toBeCloseTo(1, 12);
});

test("few wide rows have the components that they have among copies of themselves, which take another way", () => {
  const random = createRandom(3);
  const rows = Array.from({ length: 12 }, (_, i) =>
    Array.from({ length: 200 }, (_, j) => Math.sin(j) * i + Math.cos(j) * (i % 3) + 0.1 * random.normal()),
  );
  const weights = Float64Array.from(rows, (_, i) => 1 + (i % 4) * 2);
  const few = principalComponents(toPoints(rows), 2, weights);
  const many = principalComponents(toPoints(rows.flatMap((row, i) => Array(weights[i]).fill(row))), 2);
  const near = (values) => Array.from(values, (value) => expect.closeTo(value, 6));
  expect([...few.variances, ...few.axes.data]).toEqual(near([...many.variances, ...many.axes.data]));
});
