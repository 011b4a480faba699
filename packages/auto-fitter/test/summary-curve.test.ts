import { summaryCurve } from "@principal-curves/auto-fitter";
import { fit, orderAgreement, project } from "@principal-curves/core";
import { columnOf, createRandom, spearman } from "@principal-curves/core/toolkit";
import { randomTable } from "@principal-curves/datasets";
import { spline } from "@principal-curves/smoothers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readNames } from "../dist/columns/names.js";
import { isotonic } from "../dist/summary/isotonic.js";

const method = summaryCurve();
const tableOf = (options) => {
  const { points, columns, positions } = randomTable(options).load();
  return { rows: { ...points, names: columns }, positions };
};

test("it orders skewed tables by their hidden factor, with 5 degrees of freedom", () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { rows, positions } = tableOf({ seed, n: 400, dim: 6 });
    const { lambda, details, space } = fit(rows, { method });
    expect(orderAgreement(lambda, positions)).toBeGreaterThan(0.85);
    expect([details.df, space.unskew.length]).toEqual([5, 6]);
  }
});

test("a thin curve earns more degrees of freedom, and a smoother may fix them", () => {
  const rows = Array.from({ length: 400 }, (_, i) => ({ dose: i, response: i + 15 * Math.sin(i / 16) }));
  const result = fit(rows, { method });
  expect(result.details.df).toBeGreaterThanOrEqual(20);
  expect(Math.max(...result.distance)).toBeLessThan(0.02);
  const fixed = fit(rows, { method: summaryCurve({ smoother: spline({ df: 3 }) }) });
  expect(fixed.details.df).toBeNull();
  expect(Math.max(...fixed.distance)).toBeGreaterThan(0.05);
});

test("a wild value moves no other row", () => {
  const { rows } = tableOf({ seed: 2, n: 300, dim: 4 });
  const spoiled = { ...rows, data: rows.data.with(0, -1e9) };
  const [clean, wild] = [rows, spoiled].map((own) => fit(own, { method }).lambda.subarray(1));
  expect(orderAgreement(clean, wild)).toBeGreaterThan(0.999);
});

test("a table in which all rows but a wild one are the same is a segment", () => {
  const rows = Array.from({ length: 30 }, (_, i) => (i ? { size: 1, cost: 2 } : { size: 9, cost: 5 }));
  expect(Math.max(...fit(rows, { method }).distance)).toBeLessThan(1e-9);
});

describe("monotone", () => {
  const stepsOf = ({ curves: [{ vertices }] }, j) => {
    const values = columnOf(vertices, j);
    return values.slice(1).map((value, k) => value - values[k]);
  };
  const random = createRandom(1);
  const hooked = Array.from({ length: 300 }, () => {
    const t = 2 * random.uniform() - 0.85;
    return { age: t + 0.2 * random.normal(), cost: -t + 0.2 * random.normal(), load: t * t + 0.1 * random.normal() };
  });

  test("every column keeps to one way, which it does not without", () => {
    const isOneWay = (result) =>
      [0, 1, 2].map((j) => [1, -1].some((way) => stepsOf(result, j).every((step) => way * step >= -1e-12)));
    expect(isOneWay(fit(hooked, { method }))).toEqual([true, true, false]);
    expect(isOneWay(fit(hooked, { method, monotone: true }))).toEqual([true, true, true]);
  });

  test.each([[[1, -1, 1]], [[-1, 1, -1]], [{ cost: 1 }], [[1, 1, 1]]])(
    "%j sets the ways, and a row that is better in all ranks no lower",
    (monotone) => {
      const result = fit(hooked, { method, monotone });
      const ways = Array.isArray(monotone) ? monotone : [-1, 1, -1];
      for (const [j, way] of ways.entries())
        expect(Math.min(...stepsOf(result, j).map((step) => way * step))).toBeGreaterThan(-1e-12);
      const better = hooked.map((row) => Object.values(row).map((x, j) => x + ways[j] * random.uniform()));
      const gains = project(result, better).lambda.map((at, i) => at - result.lambda[i]);
      expect(Math.min(...gains)).toBeGreaterThan(-1e-9);
      expect(
        spearman(
          result.lambda,
          hooked.map(({ load }) => ways[2] * load),
        ),
      ).toBeGreaterThan(0.3);
    },
  );

  test.each([
    [{ monotone: [1, -1] }, "a list of 3 values"],
    [{ monotone: [1, 0, 1] }, 'column "cost": monotone must be 1 or −1; got 0'],
    [{ monotone: { price: 1 } }, '"price" is not among the fitted columns'],
    [{ monotone: [1, 1, 1], rising: "age" }, "each set the direction"],
    [{ monotone: true, shape: "tree" }, 'cannot go with the shape "tree"'],
  ])("%j is refused", (options, message) => expect(() => fit(hooked, { method, ...options })).toThrow(message));

  test("isotonic regression pools violators by their weights", () => {
    expect([...isotonic(Float64Array.of(1, 4, 2, 0, 5), Float64Array.of(1, 1, 1, 2, 1))]).toEqual([
      1, 1.5, 1.5, 1.5, 5,
    ]);
  });
});

test.each([
  [
    "coordinates",
    "x,y",
    "X,Y,Z",
    "x (m),y (m)",
    "pos_x,pos_y",
    "CentroidX,CentroidY",
    "xcoord,ycoord",
    "Easting,Northing,Elevation",
    "lon,lat",
    "PC1,PC2,PC3",
    "UMAP_1,UMAP_2",
    "X_pca1,X_pca2",
  ],
  [
    "measures",
    "weight,horsepower,mpg",
    "hip,knee",
    "height,depth",
    "x,y,price",
    "lat,long,yield",
    "y1,y2,x1",
    "Höhe,Länge",
    "体重,身長",
  ],
  [undefined, "V1,V2", "column1,column2", "2019,2020", "g1,g2,g3", "weight"],
])("names are read as %s", (kind, ...lists) => {
  for (const names of lists) expect([names, readNames(names.split(","))]).toEqual([names, kind]);
});

test("no column's unit or origin changes λ, at any size", () => {
  const unit = fc.double({ min: 1e-4, max: 1e4, noNaN: true });
  fc.assert(
    fc.property(fc.nat(1000), fc.constantFrom(60, 500, 6000), unit, unit, (seed, n, first, second) => {
      const { rows } = tableOf({ seed, n, dim: 3 });
      const changed = { ...rows, data: rows.data.map((x, k) => [first * x, second * (x + 7), x][k % 3]) };
      const [before, after] = [rows, changed].map((own) => fit(own, { method }).lambda);
      expect(Math.max(...before.map((at, i) => Math.abs(at - after[i])))).toBeLessThan(1e-6);
    }),
    { numRuns: 25 },
  );
});

test("columns are unskewed if they are named as measures or look like them, but not if they are abundances", () => {
  const random = createRandom(3);
  const rows = Array.from({ length: 300 }, random.normal).map((z) =>
    Array.from({ length: 20 }, () => Math.floor(Math.exp(z + random.normal()))),
  );
  const isUnskewed = (given) => fit(given, { method }).space.unskew !== undefined;
  const species = (row) => Object.fromEntries(row.map((count, j) => [`Carex ${"abcdefghijklmnopqrst"[j]}`, count]));
  expect(isUnskewed(rows.map(([a, b]) => [a, b]))).toBe(true);
  expect(isUnskewed(rows.map(() => [random.normal(), random.normal()]))).toBe(false);
  expect(isUnskewed(rows.map(([a, b]) => [a, 100 * b]))).toBe(true);
  expect(isUnskewed(rows.map(([age, cost]) => ({ age, cost })))).toBe(true);
  expect(isUnskewed(rows.map(species))).toBe(false);
});
