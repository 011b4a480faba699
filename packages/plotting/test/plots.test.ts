import { execFileSync } from "node:child_process";
import { fit, InputError, toRows } from "@principal-curves/core";
import { arc, circle, helix } from "@principal-curves/datasets";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import { columnsPlot, convergencePlot, curvePlot, plugins, toGrid, toHtml } from "@principal-curves/plotting";
import { decode } from "fast-png";
import { DOMParser } from "linkedom";
import { describe, expect, it } from "vitest";
import { ticksOf, withSpan } from "../dist/axis.js";
import { colouringOf } from "../dist/colours.js";
import { toPng } from "../dist/png.js";

const rows = toRows(arc({ n: 80 }).load().points);
const fitOf = (points, options = {}) => ({ points, result: fit(points, { method: hastieStuetzle(), ...options }) });
const input = fitOf(rows);
const all = [curvePlot({ projections: true }), columnsPlot(), convergencePlot()];
const select = (svg, query) => [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll(query)];
const texts = (svg) => select(svg, "text").map((text) => text.textContent);

/** Pixels per unit across, over pixels per unit up. */
async function stretch(given) {
  const dots = select(await curvePlot().draw(given), "circle");
  const rate = (name, j) =>
    (dots[1].getAttribute(name) - dots[0].getAttribute(name)) / (given.points[1][j] - given.points[0][j]);
  return -rate("cx", 0) / rate("cy", 1);
}

describe("curve", () => {
  it("has equal axes unless the columns were scaled", async () => {
    const points = [[-1, 0], [1, 5], ...rows.map(([x, y]) => [x, 5 * y])];
    expect(await stretch(fitOf(points))).toBeCloseTo(1, 2);
    expect(await stretch(fitOf(points, { scale: true }))).toBeGreaterThan(2);
  });

  it("shows principal components above two columns", async () => {
    const svg = await curvePlot().draw(fitOf(rows.map(([x]) => [x, 2 * x, -x])));
    expect(texts(svg)).toEqual(expect.arrayContaining(["PC1 (100.0% of variance)", "PC2 (0.0% of variance)"]));
  });

  it("has the size asked for and only its title when bare", async () => {
    const svg = await curvePlot({ bare: true, width: 200, height: 150 }).draw({ ...input, title: "arc" });
    expect(svg).toContain('viewBox="0 0 200 150"');
    expect(texts(svg)).toEqual(["arc"]);
  });

  it("draws noise in grey and leaves out rows with a missing value", async () => {
    const result = structuredClone(input.result);
    result.branch.fill(-1, 0, 10);
    result.lambda.fill(Number.NaN, 0, 10);
    const svg = await curvePlot({ projections: true }).draw({ points: rows.with(0, [Number.NaN, 1]), result });
    expect(select(svg, 'circle[fill="#aaaaaa"]')).toHaveLength(9);
    expect(select(svg, '[aria-label="link"] path')).toHaveLength(70);
  });

  it("ends a loop in the colour with which it begins", () => {
    const { ramp } = colouringOf(fitOf(circle().load().points, { closed: true }).result);
    expect(ramp.at(-1)).toEqual(ramp[0]);
  });
});

it("picks the columns that follow the curve", async () => {
  const points = rows.map(([x], i) => [0.1 * Math.sin(i * i), 5 * x, 3, 0.1 * Math.cos(i * i), -5 * x]);
  const names = texts(await columnsPlot({ panels: 2 }).draw({ ...fitOf(points), columns: [..."abcde"] }));
  expect(names.filter((name) => /^[a-e]$/.test(name))).toEqual(["b", "e"]);
});

it("puts an image in place of many dots", async () => {
  const many = fitOf(helix({ n: 20_000 }).load().points);
  for (const plot of [curvePlot(), columnsPlot()]) {
    const svg = await plot.draw(many);
    expect(svg).toContain("data:image/png");
    expect(svg.length).toBeLessThan(200_000);
  }
});

it("keeps ticks short in any units", () => {
  expect(ticksOf({ domain: [0, 4e-9], name: "x" }, 240, 60)).toMatchObject({
    texts: ["0", "1", "2", "3", "4"],
    caption: "x (×10⁻⁹)",
  });
  expect(ticksOf({ domain: [1e9 - 2, 1e9 + 2], name: "x" }, 240, 60)).toMatchObject({
    texts: ["−2", "−1", "0", "1", "2"],
    caption: "x − 1000000000",
  });
  expect(ticksOf({ domain: withSpan([1e9, 1e9], 1e-9) }, 240, 60).values.length).toBeGreaterThan(1);
});

describe.each(all)("$name", (plot) => {
  it("is finite and free of ids on degenerate fits", async () => {
    const none = { curves: [], history: [], lambda: new Float64Array(80).fill(Number.NaN) };
    const cases = [
      fitOf(rows.map(([x]) => [x])),
      fitOf(rows.map(([x]) => [1e-9 * x, 1e9])),
      fitOf(rows.slice(0, 2)),
      { points: rows, result: { ...input.result, ...none, branch: new Int32Array(80).fill(-1) } },
    ];
    for (const given of cases) expect(await plot.draw(given)).not.toMatch(/NaN|Infinity|undefined| id=|<style/);
  });

  it("keeps users' words as text", async () => {
    const svg = await plot.draw({ ...input, columns: ["<b>\0", '"&\ud800'], title: "</svg><b>\x01" });
    expect(texts(svg)).toContain("</svg><b>\ufffd");
    expect(svg).not.toContain("<b>");
    // resvg refuses XML that is not well formed.
    expect(decode(await toPng(svg)).width).toBe(2 * select(svg, "rect")[0].getAttribute("width"));
  });
});

it("refuses rows and names that are not those of the fit", async () => {
  await expect(curvePlot().draw({ ...input, points: rows.slice(1) })).rejects.toThrow("the 80 rows");
  await expect(curvePlot().draw({ ...input, columns: ["x"] })).rejects.toThrow("2 column names");
  await expect(curvePlot({ width: 100 }).draw(input)).rejects.toThrow(InputError);
});

it("lays pictures out in a grid and on a page", async () => {
  const svg = await curvePlot({ bare: true, width: 200, height: 100 }).draw(input);
  expect(toGrid([svg, svg, svg], { columns: 2 })).toMatch(/^<svg [^>]*width="400" height="200"/);
  const page = toHtml([svg, svg], { title: "<i>", summary: ["<script>"] });
  expect(page.match(/<svg /g)).toHaveLength(2);
  expect(page).not.toMatch(/<i>|<script/);
});

it("loads no drawing library on import", () => {
  expect(plugins.map(({ name }) => name)).toEqual(["curve", "columns", "convergence"]);
  const hook = `export function resolve(name, context, next) {
    if (/observablehq|linkedom|resvg|fast-png/.test(name)) throw new Error(name);
    return next(name, context);
  }`;
  const script = `(await import("node:module")).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    console.log((await import("${new URL("../dist/index.js", import.meta.url)}")).plugins.length + " plots");`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe("3 plots\n");
});
