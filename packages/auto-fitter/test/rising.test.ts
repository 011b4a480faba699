import { toRows } from "@principal-curves/core";
import { spearman } from "@principal-curves/core/toolkit";
import { arc, gapminder, tree } from "@principal-curves/datasets";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import { expect, test } from "vitest";
import { auto } from "./auto.js";

const countries = toRows(gapminder().load().points).map(([income, life]) => ({ income, life }));

test.each([1, -1])("λ runs the way of a name, an index, an accessor or values (%i)", (way) => {
  const rows = countries.map(({ income, life }) => ({ income: way * income, life }));
  const incomes = rows.map(({ income }) => income);
  const results = [
    ...["income", (row) => row.income, incomes].map((rising) => auto(rows, { rising })),
    auto(rows.map(Object.values), { rising: 0, method: hastieStuetzle(), scale: true }),
  ];
  for (const { lambda, space } of results)
    expect([spearman(lambda, incomes) > 0.8, space.centre.length]).toEqual([true, 2]);
});

test.each([1, -1])("in each piece, and from the root of a tree (%i)", (way) => {
  const bow = toRows(arc({ n: 300, noise: 0.02 }).load().points);
  const rows = [...bow, ...bow.map(([x, y]) => [0.5 - x, y + 4])];
  const rising = rows.map(([x], i) => way * (i < 300 ? x : -x));
  const { lambda, curves } = auto(rows, { rising });
  expect(curves).toHaveLength(2);
  for (const from of [0, 300])
    expect(spearman(lambda.slice(from, from + 300), rising.slice(from, from + 300))).toBeGreaterThan(0.9);
  const { points, positions } = tree({ n: 800 }).load();
  expect(spearman(auto(points, { rising: positions }).lambda, positions)).toBeGreaterThan(0.95);
});

test.each([
  [{ rising: "wealth" }, 'rising: there is no column "wealth"'],
  [{ rising: () => 1 }, "rising must hold at least two different known values"],
  [{ rising: "life", from: [0, 0] }, "rising and from each set the direction"],
  [{ monotone: true, method: hastieStuetzle() }, 'method "hs" does not support the option monotone'],
])("%j is refused", (options, message) => expect(() => auto(countries, options)).toThrow(message));
