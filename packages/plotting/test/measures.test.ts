// The matrix of pairs, the ranking, and how several lines are told apart.
import { createCurve, fit, toPoints, toRows } from "@principal-curves/core";
import { helix } from "@principal-curves/datasets";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import { curvePlot, pairsPlot } from "@principal-curves/plotting";
import { curveStyles, rankingOf } from "@principal-curves/plotting/toolkit";
import { expect, it } from "vitest";
import { drawNames } from "../dist/names.js";

const points = toRows(helix({ n: 60 }).load().points);
const input = { points, columns: ["a", "b", "c"], result: fit(points, { method: hastieStuetzle(), scale: true }) };
const count = (svg, label) => svg.split(`aria-label="${label}"`).length - 1;

it("has each column against λ and against each other one, with the root in every pair", async () => {
  const svg = await pairsPlot().draw(input);
  expect([count(svg, "dot"), count(svg, "root")]).toEqual([6, 3]);
  expect(await pairsPlot({ panels: 2 }).draw(input)).toContain("the 2 of 3 that follow");
});

it("ranks the rows from the greatest λ, with ties sharing a rank and no row that lacks one", () => {
  const lambda = Float64Array.of(1, 3, Number.NaN, 3, 2);
  const { rows } = rankingOf({ result: { ...input.result, lambda }, rowNames: [..."vwxyz"] });
  expect(rows.map(([rank, name]) => rank + name)).toEqual(["1w", "1y", "3z", "4v"]);
});

it("gives fifty separate curves fifty styles, and a group's curve the hue of its rows", () => {
  const curves = Array.from({ length: 50 }, (_, c) => ({
    ...createCurve(toPoints([[c], [c + 0.5]])),
    nodes: [2 * c, 2 * c + 1],
  }));
  const result = { ...input.result, curves };
  const { styleOf } = curveStyles({ result }, { dark: false });
  expect(new Set(curves.map((_, c) => JSON.stringify(styleOf(c)))).size).toBe(50);
  expect(styleOf(1).dash).not.toBe(styleOf(0).dash);
  const categories = [{ name: "west", colour: [200, 0, 0] }];
  expect(curveStyles({ result, curveNames: ["west, 0"] }, { dark: false, categories }).styleOf(0).colour).toBe(
    "#960000",
  );
});

it("has no white and no black ink on a dark ground", async () => {
  for (const plot of [curvePlot, pairsPlot])
    expect(await plot({ dark: true }).draw(input)).not.toMatch(/"white"|#1b1e23/);
});

it("moves apart the numbers of branches that coincide", () => {
  const markup = drawNames(
    ["1", "2"].map((text) => ({ x: 50, y: 50, text, angle: 0, ring: "red" })),
    { width: 100, height: 100 },
  );
  const [a, b] = Array.from(markup.matchAll(/cx="(.*?)" cy="(.*?)"/g), ([, x, y]) => [Number(x), Number(y)]);
  expect(Math.hypot(a[0] - b[0], a[1] - b[1])).toBeGreaterThan(13);
});
