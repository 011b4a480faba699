import { execFileSync } from "node:child_process";
import { createCurve, fit, InputError, toPoints, toRows } from "@principal-curves/core";
import { arc, circle, helix } from "@principal-curves/datasets";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import {
  columnsPlot,
  convergencePlot,
  curvePlot,
  pairsPlot,
  plugins,
  toGrid,
  toHtml,
  toReport,
} from "@principal-curves/plotting";
import { decode } from "fast-png";
import { DOMParser } from "linkedom";
import { describe, expect, it } from "vitest";
import { ticksOf, withSpan } from "../dist/axis.js";
import { colouringOf } from "../dist/colours.js";
import { drawNames } from "../dist/names.js";
import { toPng } from "../dist/png.js";

const rows = toRows(arc({ n: 80 }).load().points);
const fitOf = (points, options = {}) => ({ points, result: fit(points, { method: hastieStuetzle(), ...options }) });
const input = fitOf(rows);
const all = [curvePlot({ projections: true }), columnsPlot(), pairsPlot({ line: true }), convergencePlot()];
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

it("sets the names of points that coincide apart, and within the frame", () => {
  const points = ["Alpha", "Beta", "Delta"].map((text) => ({ x: 2, y: 50, text, angle: Math.PI }));
  const names = select(`<svg>${drawNames(points, { width: 100, height: 100 })}</svg>`, "text");
  const [xs, ys] = ["x", "y"].map((axis) => names.map((name) => Number(name.getAttribute(axis))));
  expect(Math.min(...xs)).toBeGreaterThan(13);
  for (const [a, b] of [
    [0, 1],
    [0, 2],
    [1, 2],
  ])
    expect(Math.abs(xs[a] - xs[b]) > 30 || Math.abs(ys[a] - ys[b]) > 11).toBe(true);
});

it("lays pictures out in a grid and on a page", async () => {
  const svg = await curvePlot({ bare: true, width: 200, height: 100 }).draw(input);
  expect(toGrid([svg, svg, svg], { columns: 2 })).toMatch(/^<svg [^>]*width="400" height="200"/);
  const page = toHtml([svg, svg], { title: "<i>", summary: ["<script>"] });
  expect(page.match(/<svg /g)).toHaveLength(2);
  expect(page).not.toMatch(/<i>|<script/);
});

it("loads no drawing library on import", () => {
  expect(plugins.map(({ name }) => name)).toEqual(["curve", "columns", "pairs", "convergence"]);
  const hook = `export function resolve(name, context, next) {
    if (/observablehq|linkedom|resvg|fast-png/.test(name)) throw new Error(name);
    return next(name, context);
  }`;
  const script = `(await import("node:module")).register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    console.log((await import("${new URL("../dist/index.js", import.meta.url)}")).plugins.length + " plots");`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe("4 plots\n");
});

describe("for a paper", () => {
  const fork = {
    ...input,
    result: {
      ...input.result,
      curves: [
        [
          [0, 0],
          [1, 0],
        ],
        [
          [1, 0],
          [2, 1],
        ],
        [
          [1, 0],
          [2, -1],
        ],
      ].map((ends, c) => {
        const curve = createCurve(toPoints(ends));
        return { ...curve, arcLength: curve.arcLength.map((at) => at + Math.sign(c)), nodes: [Math.sign(c), c + 1] };
      }),
    },
  };
  const strokes = (svg) =>
    select(svg, '[aria-label="line"]')
      .map((line) => line.getAttribute("stroke"))
      .filter((stroke) => stroke !== "white");

  it("marks one root, and gives each branch a colour and a number", async () => {
    const svg = await curvePlot().draw(fork);
    expect(select(svg, '[aria-label="root"]')).toHaveLength(1);
    expect(new Set(strokes(svg)).size).toBe(3);
    expect(select(svg, 'text[font-size="10"]').map((text) => text.textContent)).toEqual(["0", "1", "2"]);
  });

  describe("a trajectory", () => {
    const lines = ["Alpha", "Beta"].map((name, l) => ({
      name,
      lambda: [0, 2],
      values: [0, l],
      low: [-1, -1],
      high: [2, 2],
    }));
    const cells = {
      ...fork,
      result: { ...fork.result, lineages: { names: ["Alpha", "Beta"], variance: 1 } },
      trends: [{ name: "Ins1", values: rows.map(([x]) => x), lines }],
      title: "Islets",
    };
    const colour = { name: "type", values: rows.map((_, i) => ["T cell, CD4", "B"][i % 2]) };

    it("has its lineages named and coloured, with a black trunk and no branch numbers", async () => {
      const svg = await curvePlot({ lineageColours: "beta=rgb(0, 0, 255),Alpha=red", key: "none" }).draw(cells);
      expect(strokes(svg)).toEqual(["#1b1e23", "#ff0000", "#0000ff"]);
      expect(texts(svg).filter((text) => /^[A-Z]|pseudotime/.test(text))).toEqual(["Islets", "Alpha", "Beta"]);
      expect(select(svg, 'text[font-size="10"]')).toEqual([]);
    });

    it("has a band about each trend in the colour of its lineage", async () => {
      const svg = await columnsPlot({ lineageColours: "red,#00f", dots: false }).draw(cells);
      expect(select(svg, '[aria-label="area"]').map((band) => band.getAttribute("fill"))).toEqual([
        "#ff0000",
        "#0000ff",
      ]);
      expect(select(svg, "circle")).toEqual([]);
    });

    describe.each([curvePlot, columnsPlot])("$name", (plot) => {
      /** The sum of the moves of an element and of those that hold it. */
      function placeOf(element) {
        if (!element?.getAttribute) return [0, 0];
        const [, x = 0, y = 0] = /translate\((.*?),(.*?)\)/.exec(element.getAttribute("transform")) ?? [];
        return placeOf(element.parentNode).map((at, j) => at + Number([x, y][j]));
      }

      it.each([
        ["left", 0, -1],
        ["right", 0, 1],
        ["top", 1, -1],
        ["bottom", 1, 1],
      ])("keeps its size with the key at the %s", async (key, axis, side) => {
        const svg = await plot({ width: 601, height: 433, key }).draw({ ...cells, colour });
        expect(svg).toContain('viewBox="0 0 601 433"');
        const place = placeOf(select(svg, "text").find((text) => text.textContent === "type"));
        expect(side * (place[axis] / [601, 433][axis] - 0.5)).toBeGreaterThan(0.2);
      });

      it("takes the colours of labels and of a scale", async () => {
        const labelled = await plot({ labelColours: "T cell, CD4=teal", key: "none" }).draw({ ...cells, colour });
        expect(select(labelled, 'circle[fill="#008080"]')).toHaveLength(40);
        const fills = async (colourScale) =>
          select(await plot({ colourScale }).draw(cells), '[aria-label="rect"] rect').map((band) =>
            band.getAttribute("fill"),
          );
        const [own, named] = [await fills("white,red,black"), await fills("greys")];
        expect([own[0], own.at(-1), named[0], named.at(-1)]).toEqual(["#ffffff", "#000000", "#ffffff", "#000000"]);
      });

      it.each([
        [{ lineageColours: 'red" onload="x,blue' }, "expected an opaque colour"],
        [{ lineageColours: "red" }, 'expected 2 colours, for "Alpha", "Beta"; got 1'],
        [{ lineageColours: "Gamma=red" }, 'there is no "Gamma"'],
        [{ lineageColours: "Alpha=red,blue" }, 'expected name=colour; got "blue"'],
        [{ labelColours: "red,blue" }, "labelColours is for labels"],
        [{ colourScale: "red" }, "two or more colours"],
        [{ width: 100, key: "left" }, "no room"],
      ])("refuses %j", (options, message) => expect(async () => plot(options).draw(cells)).rejects.toThrow(message));
    });

    it("is a PNG of any resolution", async () => {
      const svg = await curvePlot({ width: 300, height: 200 }).draw(cells);
      expect(decode(await toPng(svg, { pixelRatio: 3 }))).toMatchObject({ width: 900, height: 600 });
    });
  });

  it("colours by text with a key in natural order, and by numbers with a ramp", async () => {
    const values = rows.map((_, i) => ["pass 10", "<b>", null, "pass 2"][i % 4]);
    const svg = await curvePlot().draw({ ...input, colour: { name: "trip", values } });
    expect(texts(svg).slice(-4)).toEqual(["trip", "<b>", "pass 2", "pass 10"]);
    expect(select(svg, 'circle[fill="#aaaaaa"]')).toHaveLength(20);
    const { ofRow, ramp } = colouringOf(input.result, { name: "gene", values: rows.map((_, i) => i) });
    expect([ofRow(0), ofRow(79)]).toEqual([ramp[0], ramp.at(-1)]);
    await expect(curvePlot().draw({ ...input, colour: { name: "gene", values: [1] } })).rejects.toThrow(
      "each of the 80 rows",
    );
  });

  it("draws trends in place of the fitted columns, with a line for each lineage", async () => {
    const lines = ["Alpha", "Beta"].map((name, l) => ({ name, lambda: [0, 2], values: [0, l] }));
    const svg = await columnsPlot().draw({
      ...input,
      columns: ["PC1", "PC2"],
      trends: [{ name: "Ins1", values: rows.map(([x]) => x), lines }],
    });
    expect(texts(svg).filter((text) => /^[A-Z]/.test(text))).toEqual(["Ins1", "Alpha", "Beta"]);
    expect(new Set(strokes(svg)).size).toBe(2);
  });

  it.each([
    [["x", "y"], true],
    [["UMAP_1", "UMAP_2"], true],
    [["Easting", "Northing"], true],
    [["centroidX", "centroidY"], true],
    [["depth (m)", "offset (m)"], true],
    [["x (m)", "y (s)"], false],
    [["height", "weight"], false],
    [["gene", "time"], false],
  ])("axes for %j are equal: %s", async (columns, equal) => {
    const points = [[-1, 0], [1, 5], ...rows.map(([x, y]) => [x, 5 * y])];
    expect(Math.abs((await stretch({ ...fitOf(points), columns })) - 1) < 0.01).toBe(equal);
  });

  it("turns an image the right way up", async () => {
    const points = [[-1, 0], [1, 5], ...rows];
    expect(await stretch({ ...fitOf(points), downward: true })).toBeCloseTo(-1, 2);
  });

  it("keeps the line finer than the dots of a thin track", async () => {
    const widthOf = async (noise) =>
      Number(
        select(await curvePlot().draw(fitOf(arc({ noise }).load().points)), '[aria-label="line"]')
          .at(-1)
          .getAttribute("stroke-width"),
      );
    expect([await widthOf(0.002), await widthOf(0.1)]).toEqual([1.5, 2.5]);
  });

  it("explains the marks on a page", async () => {
    const page = await toReport(all, { ...input, title: "arc", colour: { name: "<i>", values: rows.map(() => 1) } });
    expect(page.match(/<figcaption>/g)).toHaveLength(4);
    expect(page).toContain("coloured by &#60;i&#62;");
  });

  it.each([[[0.3, 1.7]], [[-1.05, -0.5]], [[2.01, 2.2]], [[3, 7]]])(
    "has several ticks on the logarithms %j",
    (domain) => {
      const { values, texts } = ticksOf({ domain, log: true }, 300, 60);
      expect([values.length >= 3, values.length <= 8, new Set(texts).size]).toEqual([true, true, values.length]);
    },
  );
});
