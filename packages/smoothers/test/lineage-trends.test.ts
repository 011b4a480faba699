import { createRandom } from "@principal-curves/core/toolkit";
import {
  embedFit,
  embedLineages,
  lineageDifferences,
  lineageTrends,
  lowess,
  spline,
  trendLines,
} from "@principal-curves/smoothers";
import { describe, expect, test } from "vitest";
import { studentCritical } from "../dist/student.js";
import { labels, result, rows } from "./fork.js";

const random = createRandom(2);

test("trends are ranked, and have the known shape, share and peak on each lineage", () => {
  const genes = rows.map(([x, y], i) => [
    random.normal(),
    y,
    Math.exp(-((x + 0.5) ** 2) / 0.1),
    7,
    i % 5 ? y + 0.33 * random.normal() : Number.NaN,
    Number.NaN,
  ]);
  const trends = lineageTrends(result, rows, genes, {
    names: ["noise", "height", "pulse", "constant", "gappy", "absent"],
    points: 5,
  });
  const of = (column, lineage) => trends.find((trend) => trend.column === column && trend.lineage === lineage);
  expect(trends).toHaveLength(12);
  expect(trends.map(({ explained }) => explained)).toEqual(
    trends.map(({ explained }) => explained).sort((a, b) => b - a),
  );
  expect(of("height", "up").explained).toBeGreaterThan(0.99);
  expect(of("noise", "up").explained).toBeLessThan(0.03);
  // The trunk counts half, so the height's variance is 1/9: as much as that of the noise that was added.
  expect(of("gappy", "down").explained).toBeCloseTo(0.5, 1);
  expect(of("height", "up").peak).toBeCloseTo(2, 1);
  expect(of("pulse", "down").peak).toBeCloseTo(0.5, 1);
  for (const [k, value] of [0, 0, 0, -0.5, -1].entries())
    expect(Math.abs(of("height", "down").smooth[k] - value)).toBeLessThan(0.08);
  expect(of("constant", "up")).toMatchObject({ explained: 0, peak: Number.NaN });
  expect([...of("absent", "up").smooth]).toEqual(Array(5).fill(Number.NaN));
});

test("columns of another length, or too few names, are refused", () => {
  expect(() => lineageTrends(result, rows, [1, 2, 3])).toThrow("to have 900 rows; got 3");
  expect(() => lineageTrends(result, rows, rows, { names: ["x"] })).toThrow("names must be a list of 2");
});

test("flat columns in single precision are only read, and an infinite cell is named", () => {
  const data = Float32Array.from(rows.flat());
  const same = rows.map((row) => row.map(Math.fround));
  expect(lineageTrends(result, rows, { data, n: 900, dim: 2 })).toEqual(lineageTrends(result, rows, same));
  expect([...data]).toEqual(same.flat());
  expect(() => lineageTrends(result, rows, { data: data.with(7, Infinity), n: 900, dim: 2 })).toThrow(
    expect.objectContaining({ row: 3, column: 1 }),
  );
});

test("in an embedding, the curves of a tree still meet", () => {
  const { curves } = embedFit(
    result,
    rows.map(([x, y]) => [x + 0.1 * random.normal(), y + 0.1 * random.normal()]),
  );
  const fork = curves[0].vertices.data.slice(-2);
  for (const arm of curves.slice(1)) for (const j of [0, 1]) expect(arm.vertices.data[j]).toBeCloseTo(fork[j], 12);
});

describe("lineages in an embedding", () => {
  const embedding = rows.map(([x, y]) => [10 + 2 * y, -x]);

  test("run from the root to their tips, where a linear map puts them", () => {
    const lineages = embedLineages(result, embedding);
    expect(lineages.map(({ name }) => name)).toEqual(["up", "down"]);
    for (const [l, { pseudotime, points }] of lineages.entries()) {
      expect([pseudotime[0], pseudotime.length]).toEqual([0, points.n]);
      for (const [k, at] of pseudotime.entries()) {
        expect(points.data[2 * k]).toBeCloseTo(10 + (l ? -2 : 2) * Math.max(0, at - 1), 1);
        expect(points.data[2 * k + 1]).toBeCloseTo(Math.max(0, 1 - at), 1);
      }
    }
  });

  test("are refused if a tip has no place there", () => {
    const partial = embedding.map((row, i) => (result.branch[i] === 2 ? [null, null] : row));
    expect(() => embedLineages(result, partial)).toThrow('a branch of lineage "down"');
  });

  test("cross a branch that has no rows in a straight line", () => {
    const curves = [0, 1, 2].map((c) => ({
      ...result.curves[0],
      arcLength: Float64Array.of(c, c + 0.25, c + 1),
      length: 1,
      nodes: [c, c + 1],
    }));
    const lambda = Float64Array.of(0, 0.5, 1, 2, 2.5, 3);
    const chain = { ...result, curves, lambda, branch: Int32Array.of(0, 0, 0, 2, 2, 2) };
    const middle = embedFit(
      chain,
      lambda.map((at) => 4 * at),
      { smoother: spline({ df: 2 }) },
    ).curves[1];
    expect([...middle.vertices.data]).toEqual([4, 5, 8].map((x) => expect.closeTo(x, 9)));
  });
});

describe("bands", () => {
  const pseudotimes = rows.map((_, i) => 1 + ((i % 3 ? 1 : -1) * Math.floor(i / 3)) / 299);
  const onUp = (columns, options) =>
    lineageTrends(result, rows, columns, options).filter(({ lineage }) => lineage === "up");

  test("use Student's critical values", () => {
    expect([1, 2, 10.7, 120].map(studentCritical(0.95))).toEqual(
      [12.706, 4.303, 2.228, 1.98].map((q) => expect.closeTo(q, 2)),
    );
  });

  test.each([0.8, 0.95])("cover a line at each step at the level %f, though the noise grows along it", (level) => {
    const columns = pseudotimes.map((at) => Array.from({ length: 600 }, () => 3 * at + (0.2 + at) * random.normal()));
    const trends = onUp(columns, { level });
    for (const [k, at] of trends[0].pseudotime.entries()) {
      const covered = trends.filter(({ low, high }) => low[k] <= 3 * at && 3 * at <= high[k]);
      expect(Math.abs(covered.length / 600 - level)).toBeLessThan(level > 0.9 ? 0.04 : 0.07);
    }
  });

  test("are NaN where the smooth interpolates, and absent for a smoother that is not linear", () => {
    const [few] = onUp(rows.map((_, i) => (i % 300 === 1 ? i : null)));
    expect([few.smooth.every(Number.isFinite), few.low.every(Number.isNaN)]).toEqual([true, true]);
    expect(onUp(pseudotimes, { smoother: lowess() })[0]).not.toHaveProperty("low");
    expect(() => onUp(pseudotimes, { smoother: lowess(), level: 0.9 })).toThrow("needs a linear smoother");
  });

  test("are the same in the lines of a plot", () => {
    const names = ["x", "y"];
    const [{ name, values, lines }, ...others] = trendLines(result, rows, rows, { names, only: ["y"], points: 11 });
    const { pseudotime, smooth, low, high } = onUp(rows, { names }).find(({ column }) => column === "y");
    expect([name, [...values], others]).toEqual(["y", rows.map(([, y]) => y), []]);
    expect(lines[0]).toEqual({ name: "up", lambda: pseudotime, values: smooth, low, high });
    expect(() => trendLines(result, rows, rows, { names, only: ["z"] })).toThrow('only has "z"');
  });
});

describe("differences", () => {
  const names = ["absent", "constant", "loud noise", "shared", "pulse", "height", "small height", "gappy"];
  const genes = rows.map(([x, y], i) => [
    labels[i] === "up" && y > 0.5 ? y : null,
    0.1,
    1000 * random.normal(),
    x + Math.abs(y),
    Math.exp(-((y + 0.5) ** 2) / 0.05),
    y,
    5 - y / 1000,
    y < -0.6 ? null : y,
  ]);
  const found = lineageDifferences(result, rows, genes, { names });
  const of = (name) => found.find(({ column }) => column === name);

  test("have the known size, place and direction, in any units", () => {
    // The smooths part at 1 and are 2 apart at 2, so the mean square is 2/3. The variance is 2/9.
    expect(of("height")).toMatchObject({ higher: "up", lower: "down" });
    const known = { difference: Math.sqrt(2 / 3), effect: Math.sqrt(3), peak: 2, largest: 2, from: 0, to: 2 };
    for (const [name, value] of Object.entries(known)) expect(Math.abs(of("height")[name] - value)).toBeLessThan(0.06);
    expect(of("small height")).toMatchObject({ higher: "down", effect: expect.closeTo(of("height").effect, 6) });
    expect(of("pulse")).toMatchObject({ higher: "down", peak: expect.closeTo(1.5, 1) });
    expect(of("gappy").to).toBeCloseTo(1.6, 1);
  });

  test("rank noise and shared trends below them, and columns with no common range last", () => {
    expect(found.slice(4).map(({ column }) => column)).toEqual(["loud noise", "shared", "constant", "absent"]);
    expect(of("constant")).toMatchObject({ effect: 0, higher: null });
    expect(of("absent")).toMatchObject({ effect: Number.NaN, higher: null });
  });

  test("do not depend on the order of the two lineages, which must exist", () => {
    const between = (...pair) => lineageDifferences(result, rows, genes, { names, between: pair });
    expect(between("DOWN", "up")).toEqual(found);
    expect(() => between("up", "left")).toThrow('no lineage "left"; the lineages are "up", "down"');
    expect(() => between("up", "up")).toThrow("twice");
    expect(() => between("up")).toThrow("must name two");
  });
});
