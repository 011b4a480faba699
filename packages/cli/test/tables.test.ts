// What a statistician asks of the command: the library's options, and a summary that is honest.

import { load, toRows } from "@principal-curves/core";
import { randomTable } from "@principal-curves/datasets";
import { expect, test } from "vitest";
import { straight } from "../../analysis/test/measures.js";
import { asWritten, crossValidate, fit, scratchCommand } from "./command.js";

const { run, rows, read, write } = scratchCommand();
const { points, columns } = randomTable({ seed: 4, n: 200, dim: 3 }).load();
const cells = toRows(points).map((row, i) => (i % 10 === 3 ? row.with(i % 3, null) : row));
const table = cells.map((row) => Object.fromEntries(row.map((x, j) => [columns[j], x])));
write("table.csv", [columns, ...cells].join("\n"));
write("straight.csv", ["height,span", ...straight.map(Object.values)].join("\n"));
const lambdas = async (...args) =>
  (await rows(...args)).map(({ lambda }) => (lambda === "" ? Number.NaN : Number(lambda)));

test.each([
  ["", {}],
  ["--scale unskew --method hs", { scale: "unskew", method: "hs" }],
  ["--rising COST --monotone", { rising: "cost", monotone: true }],
  ["--ways Size=-1", { monotone: { size: -1 } }],
  ["--columns size,age --rising cost", { columns: ["size", "age"], rising: "cost" }],
  ["--missing fit", { missing: "fit" }],
])("gives the library's result with %j", async (flags, options) => {
  expect(await lambdas("fit", "table.csv", flags.split(" ").filter(Boolean))).toEqual(
    asWritten(fit(table, { missing: "skip", ...options }).lambda),
  );
});

test("takes a file after --scale, and leaves --monotone to a method that has its own", async () => {
  expect(await lambdas("fit", "--scale", "table.csv")).toEqual(await lambdas("fit", "table.csv", "--scale"));
  const { method } = JSON.parse(
    (await run("fit straight.csv --method k-segments --monotone --json".split(" "))).stdout,
  );
  expect(method.options.monotone).toBe(true);
});

test("plots and projects partial rows, or refuses them by their place", async () => {
  const fitted = await lambdas("fit table.csv --missing fit --save model.json --line --plot fit.html".split(" "));
  expect(await lambdas("project model.json table.csv --missing fit".split(" "))).toEqual(fitted);
  expect(load(read("model.json")).space.unskew).toHaveLength(3);
  expect(read("fit.html")).toContain("The dashed line is the best straight one");
  for (const args of [["fit"], ["project", "model.json"]])
    expect((await run([args, "table.csv", "--missing", "error"])).stderr).toMatch(
      /^error: table.csv: line 5, column "size"/,
    );
});

test("says a caution first, then how the columns were read, and what cross-validation found", async () => {
  const { stdout, stderr } = await run("fit straight.csv --cross-validate 5 --json".split(" "));
  expect(stderr).toMatch(
    /^caution: +the fit explains little or no more than a straight line\ncolumns: .*\nread as: +measures/,
  );
  expect(stderr).toMatch(/gain: .* so the curve is not shown to beat the line/);
  expect(JSON.parse(stdout)).toMatchObject({
    reading: "unskewed",
    crossValidation: crossValidate(straight, { folds: 5 }),
  });
});

test("draws measures as pairs, unless a flag asks for the curve's own plot, and ranks them by name", async () => {
  const drawn = async (flags) => {
    await run(`fit ${flags} --out rows.csv`.split(" "));
    return read(/--plot (\S+)/.exec(flags)[1]);
  };
  const panelsOf = (svg) => svg.match(/aria-label="dot"/g).length;
  const matrix = await drawn("table.csv --plot fit.svg --width 700");
  expect([panelsOf(matrix), matrix]).toEqual([
    6,
    expect.stringMatching(/^<svg [^>]*width="700".*The fit explains \d/s),
  ]);
  for (const flags of ["--projections", "--plot-kind curve", "--no-scale"])
    expect(panelsOf(await drawn(`table.csv --plot fit.svg ${flags}`))).toBe(1);
  expect(await drawn("--dataset gapminder --rising income --plot fit.html")).toContain("<td>1</td><td>Qatar</td>");
  expect(await drawn("--dataset arc --plot fit.html")).not.toMatch(/ranked|against the others/);
});
