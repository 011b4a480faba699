// What a statistician asks of a fit to a table: its direction, its honesty, and whether there is a curve at all.
import {
  arc,
  circle,
  crossValidate,
  fit,
  fitGroups,
  fitGroupsAsync,
  gapminder,
  load,
  randomTable,
  summarise,
  toRows,
  tree,
} from "principal-curves";
import { createRandom, spearman } from "principal-curves/toolkit";
import { describe, expect, test } from "vitest";
import { asWritten, scratchCommand } from "./command.js";

const countries = toRows(gapminder().load().points).map(([income, life]) => ({ income, life }));
const { normal, uniform } = createRandom(1);
const straight = Array.from({ length: 400 }, normal).map((z) => ({
  height: z + 0.5 * normal(),
  span: z + 0.5 * normal(),
}));

describe("rising", () => {
  test.each([1, -1])("λ runs the way of a name, an index, an accessor or values (%i)", (way) => {
    const rows = countries.map(({ income, life }) => ({ income: way * income, life }));
    const incomes = rows.map(({ income }) => income);
    const results = [
      ...["income", (row) => row.income, incomes].map((rising) => fit(rows, { rising })),
      fit(rows.map(Object.values), { rising: 0, method: "hs", scale: true }),
    ];
    for (const { lambda, space } of results)
      expect([spearman(lambda, incomes) > 0.8, space.centre.length]).toEqual([true, 2]);
  });

  test.each([1, -1])("in each piece, and from the root of a tree (%i)", (way) => {
    const bow = toRows(arc({ n: 300, noise: 0.02 }).load().points);
    const rows = [...bow, ...bow.map(([x, y]) => [0.5 - x, y + 4])];
    const rising = rows.map(([x], i) => way * (i < 300 ? x : -x));
    const { lambda, curves } = fit(rows, { rising });
    expect(curves).toHaveLength(2);
    for (const from of [0, 300])
      expect(spearman(lambda.slice(from, from + 300), rising.slice(from, from + 300))).toBeGreaterThan(0.9);
    const { points, positions } = tree({ n: 800 }).load();
    expect(spearman(fit(points, { rising: positions }).lambda, positions)).toBeGreaterThan(0.95);
  });

  test.each([
    [{ rising: "wealth" }, 'rising: there is no column "wealth"'],
    [{ rising: () => 1 }, "rising must hold at least two different known values"],
    [{ rising: "life", from: [0, 0] }, "rising and from each set the direction"],
    [{ monotone: true, method: "hs" }, 'method "hs" does not support the option monotone'],
  ])("%j is refused", (options, message) => expect(() => fit(countries, options)).toThrow(message));
});

describe("groups run the same way as each other", () => {
  test.each([
    ["arcs", arc, false],
    ["loops", circle, true],
  ])("%s of any place and size", async (_, shape, closed) => {
    const clouds = [1, 2, 3, 4, 5, 6].map((seed) => shape({ n: 150 + seed, seed: 7 * seed }).load());
    const rows = clouds.flatMap(({ points }, g) =>
      toRows(points).map(([x, y]) => ({ g, x: (g + 1) * x + 9 * g, y: (g + 1) * y })),
    );
    const all = fitGroups(rows, { by: "g" });
    const wayOf = ({ lambda }, { positions }) => {
      const order = [...positions.keys()].sort((a, b) => positions[a] - positions[b]).filter((_, k) => k % 10 === 0);
      return Math.sign(order.slice(1).reduce((votes, i, k) => votes + Math.sign(lambda[i] - lambda[order[k]]), 0));
    };
    expect(all.groups.map(({ fit }) => fit.curves[0].closed)).toEqual(clouds.map(() => closed));
    expect(new Set(clouds.map((cloud) => wayOf(fit(cloud.points), cloud))).size).toBe(2);
    expect(new Set(all.groups.map(({ fit }, g) => wayOf(fit, clouds[g]))).size).toBe(1);
    expect((await fitGroupsAsync(rows, { by: "g", workers: 2 })).lambda).toEqual(all.lambda);
  });

  test("unless told otherwise", () => {
    const rows = [1, -1].flatMap((g) => straight.map((row) => ({ ...row, g, age: g * row.height })));
    const { groups } = fitGroups(rows, { by: "g", columns: ["height", "span"], rising: "age" });
    expect(
      groups.map(({ fit }) =>
        Math.sign(
          spearman(
            fit.lambda,
            straight.map(({ height }) => height),
          ),
        ),
      ),
    ).toEqual([1, -1]);
  });
});

describe("the summary", () => {
  test("counts the outliers in explained, and says first that they are many", () => {
    const { points } = circle({ n: 1500, noise: 0.02, outliers: 0.3 }).load();
    const result = fit(points);
    const summary = summarise(result, points);
    const variance =
      toRows(points).reduce(
        (total, row) => total + row.reduce((own, x, j) => own + (x - result.space.centre[j]) ** 2, 0),
        0,
      ) / 1500;
    expect(summary.explained).toBeCloseTo(1 - result.meanSquaredDistance / variance, 9);
    expect(summary.leftOut).toBe(result.details.outliers / 1500);
    expect(Object.entries(summary)[0]).toEqual([
      "cautions",
      [expect.stringMatching(/^The fit leaves out 2\d% of the rows/)],
    ]);
    expect(summary.reading).toBe("as given");
  });

  test("says when the line does as well, and judges a skewed table beside a line that is straight in its units", () => {
    expect(summarise(fit(straight), straight).cautions).toEqual(["The fit does no better than a straight line"]);
    const summary = summarise(fit(countries), countries);
    expect(summary).toMatchObject({ cautions: [], reading: "unskewed", leftOut: 0 });
    expect(summary.explainedByLine).toBeCloseTo(
      summarise(fit(countries, { method: "line", scale: true }), countries).explained,
      9,
    );
  });

  test("names the wild rows that it does not count", () => {
    const rows = straight.with(5, { height: -9999, span: 0 });
    expect(summarise(fit(rows), rows)).toMatchObject({ wild: [5], explained: expect.closeTo(0.9, 1) });
  });
});

describe("crossValidate", () => {
  test("finds a curve where there is one, and none in a line or a blob", () => {
    const bent = crossValidate(countries);
    expect(bent).toMatchObject({ folds: 10, standardised: true, beatsLine: true });
    expect(bent.gain.mean).toBeCloseTo(bent.line.mean - bent.fit.mean, 12);
    expect(bent.fit.mean).toBeLessThan(0.6 * bent.line.mean);
    expect(crossValidate(straight).beatsLine).toBe(false);
    expect(crossValidate(Array.from({ length: 500 }, () => [normal(), normal()])).beatsLine).toBe(false);
  });

  test("gives the distance and the error that normal noise has, whatever the order of the rows", () => {
    const rows = Array.from({ length: 2000 }, () => [20 * uniform(), normal()]);
    const { fit: own, line, gain } = crossValidate(rows, { method: "line", folds: 5 });
    expect(line.mean).toBeCloseTo(Math.sqrt(2 / Math.PI), 1);
    expect(line.standardError).toBeCloseTo(Math.sqrt((1 - 2 / Math.PI) / 2000), 2);
    expect([own.mean, gain.mean]).toEqual([expect.closeTo(line.mean, 9), expect.closeTo(0, 9)]);
    expect(crossValidate(rows.toReversed(), { method: "line", folds: 5 }).line.mean).toBeCloseTo(line.mean, 9);
  });

  test("holds rows out: a curve through every row is not at distance 0", () => {
    const rows = Array.from({ length: 12 }, (_, i) => [Math.cos(i / 3), Math.sin(i / 3)]);
    expect(crossValidate([...rows, ...rows], { folds: 4 }).fit.mean).toBeGreaterThan(
      5 * Math.sqrt(fit(rows).meanSquaredDistance),
    );
  });

  test.each([
    [{ folds: 1 }, "folds must be a whole number"],
    [{ folds: 500 }, "one for each of its 500 folds"],
    [{ passes: () => 1 }, "cannot go with passes"],
  ])("%j is refused", (options, message) => expect(() => crossValidate(countries, options)).toThrow(message));
});

describe("the command", () => {
  const { run, rows, read, write } = scratchCommand();
  const { points, columns } = randomTable({ seed: 4, n: 200, dim: 3 }).load();
  const cells = toRows(points).map((row, i) => (i % 10 === 3 ? row.with(i % 3, null) : row));
  const table = cells.map((row) => Object.fromEntries(row.map((x, j) => [columns[j], x])));
  write("table.csv", [columns, ...cells].join("\n"));
  write("straight.csv", ["height,span", ...straight.map(Object.values)].join("\n"));
  const lambdas = (...args) => rows(...args).map(({ lambda }) => (lambda === "" ? Number.NaN : Number(lambda)));

  test.each([
    ["", {}],
    ["--scale unskew --method hs", { scale: "unskew", method: "hs" }],
    ["--rising COST --monotone", { rising: "cost", monotone: true }],
    ["--ways Size=-1", { monotone: { size: -1 } }],
    ["--columns size,age --rising cost", { columns: ["size", "age"], rising: "cost" }],
    ["--missing fit", { missing: "fit" }],
  ])("gives the library's result with %j", (flags, options) => {
    expect(lambdas("fit", "table.csv", flags.split(" ").filter(Boolean))).toEqual(
      asWritten(fit(table, { missing: "skip", ...options }).lambda),
    );
  });

  test("takes a file after --scale, and leaves --monotone to a method that has its own", () => {
    expect(lambdas("fit", "--scale", "table.csv")).toEqual(lambdas("fit", "table.csv", "--scale"));
    const { method } = JSON.parse(run("fit straight.csv --method k-segments --monotone --json".split(" ")).stdout);
    expect(method.options.monotone).toBe(true);
  });

  test("plots and projects partial rows, or refuses them by their place", () => {
    const fitted = lambdas("fit table.csv --missing fit --save model.json --line --plot fit.html".split(" "));
    expect(lambdas("project model.json table.csv --missing fit".split(" "))).toEqual(fitted);
    expect(load(read("model.json")).space.unskew).toHaveLength(3);
    expect(read("fit.html")).toContain("The dashed line is the best straight one");
    for (const args of [["fit"], ["project", "model.json"]])
      expect(run([args, "table.csv", "--missing", "error"]).stderr).toMatch(/^error: table.csv: line 5, column "size"/);
  });

  test("says a caution first, then how the columns were read, and what cross-validation found", () => {
    const { stdout, stderr } = run("fit straight.csv --cross-validate 5 --json".split(" "));
    expect(stderr).toMatch(/^caution: +the fit does no better than a straight line\ncolumns: .*\nread as: +measures/);
    expect(stderr).toMatch(/gain: .* so the curve is not shown to beat the line/);
    expect(JSON.parse(stdout)).toMatchObject({
      reading: "unskewed",
      crossValidation: crossValidate(straight, { folds: 5 }),
    });
  });
});
