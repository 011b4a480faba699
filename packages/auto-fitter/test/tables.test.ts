// The burden of proof.

import { automatic, summaryCurve } from "@principal-curves/auto-fitter";
import { fit, orderAgreement, toRows } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { circle, randomTable, spiral, tree } from "@principal-curves/datasets";
import { describe, expect, test } from "vitest";
import { auto } from "./auto.js";

const MEASURES = ["age", "cost", "dose"];
const named = (rows, names = MEASURES) => rows.map((row) => Object.fromEntries(row.map((x, j) => [names[j], x])));
const stretched = (rows, unit) => rows.map(([first, ...rest]) => [unit * first, ...rest]);
const rowsOf = (dataset) => toRows(dataset.load().points);

test.each([1, 2, 3, 4, 5, 6])("an ordinary table gets the summary curve, and no outlier (seed %i)", (seed) => {
  const { points, columns } = randomTable({ seed }).load();
  const rows = { ...points, names: columns };
  const result = auto(rows);
  expect(result.lambda).toEqual(fit(rows, { method: summaryCurve() }).lambda);
  expect(result.details).toMatchObject({ closed: false, outliers: 0, straight: false });
  expect(auto(points, { scale: true })).toMatchObject({
    details: { df: 5, outliers: 0 },
    space: expect.not.objectContaining({ unskew: expect.anything() }),
  });
});

describe("a cloud with no structure gets one open curve and few outliers", () => {
  const { uniform, normal } = createRandom(1);
  const polar = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
  const clouds = {
    disc: () => polar(Math.sqrt(uniform()), 2 * Math.PI * uniform()),
    skewed: () => MEASURES.map(() => Math.exp(0.9 * normal())),
    "zero-inflated": () => [0, 1].map(() => (uniform() < 0.35 ? 0 : -Math.log(uniform()))),
    counts: () => MEASURES.map(() => Math.floor(-2 * Math.log(uniform()))),
  };
  test.each(Object.keys(clouds))("%s", (name) => {
    const rows = Array.from({ length: 1800 }, clouds[name]);
    for (const given of [rows, named(rows), named(rows, ["x", "y", "z"])]) {
      const { curves, details } = auto(given);
      expect([curves.length, curves[0].closed, details.outliers < 90]).toEqual([1, false, true]);
    }
    expect(auto(named(rows, ["x", "y", "z"])).space.scale.every((unit) => unit === 1)).toBe(true);
  });
});

describe("measures keep a shape that is beyond doubt, in any units", () => {
  test.each([
    ["loop", circle({ n: 600, noise: 0.06 }), 1, true],
    ["spiral", spiral({ n: 1000, noise: 0.02 }), 1, false],
  ])("a %s", (_, dataset, count, closed) => {
    const { positions } = dataset.load();
    const [result, other] = [1, 1000].map((unit) => auto(named(stretched(rowsOf(dataset), unit))));
    expect([result.curves.length, result.curves[0].closed]).toEqual([count, closed]);
    expect(orderAgreement(result.lambda, positions, closed)).toBeGreaterThan(0.99);
    expect(other.curves[0].length).toBeCloseTo(result.curves[0].length, 6);
  });

  test("a tree", () => expect(auto(named(rowsOf(tree({ n: 1000, noise: 0.02 })))).junctions.length).toBeGreaterThan(0));

  test("a thin rising curve with a plateau, which the summary curve would overshoot", () => {
    const { uniform, normal } = createRandom(2);
    const rows = Array.from({ length: 1500 }, () => 7 * Math.sqrt(-Math.log(uniform()))).map((wind) => ({
      wind: wind + 0.1 * normal(),
      power: 2000 * Math.min(1, (wind / 12) ** 3) + 10 * normal(),
    }));
    const highest = Math.max(...toRows(auto(rows).curves[0].vertices).map(([, power]) => power));
    expect(highest / 2000).toBeCloseTo(1, 1);
  });

  test("a long thin road stays in metres", () => {
    const { uniform, normal } = createRandom(3);
    const rows = Array.from({ length: 1200 }, () => 8000 * uniform()).map((x) => [
      x + 3 * normal(),
      50 * Math.sin(x / 700) + 3 * normal(),
    ]);
    expect(auto(named(rows)).curves[0].length / 8000).toBeCloseTo(1, 1);
  });
});

test("repeated rows, and the thin records of many subjects, are no shape", () => {
  const { normal } = createRandom(5);
  const subjects = Array.from({ length: 150 }, () => MEASURES.map(() => Math.round(100 * normal())));
  const repeated = subjects.flatMap((row) => Array(8).fill(row));
  const followed = subjects
    .slice(0, 25)
    .flatMap(([age, cost, dose]) =>
      Array.from({ length: 60 }, (_, k) => [age + k + normal(), cost + normal(), dose + normal()]),
    );
  for (const rows of [repeated, followed]) expect(auto(named(rows)).details.note).toMatch(/summary curve/);
});

test("search, or scale: false, finds a loop that is short of that proof", () => {
  const rows = named(rowsOf(circle({ n: 300, noise: 0.2 })));
  const results = [{}, { method: automatic({ search: true }) }, { scale: false }].map((options) => auto(rows, options));
  expect(results.map(({ details }) => details.closed)).toEqual([false, true, true]);
});

test("a fit that is called the principal line is straight, also beside outliers", () => {
  const { normal } = createRandom(4);
  const rows = [...Array.from({ length: 500 }, () => [3 * normal(), normal()]), [20, 15], [-5, 22], [0, -18]];
  const { details, curves } = auto(rows);
  expect(details).toMatchObject({ straight: true, note: expect.stringMatching(/the principal line/) });
  expect([curves[0].vertices.n, details.outliers >= 3]).toEqual([2, true]);
});
