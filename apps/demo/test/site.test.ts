import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { load, registry } from "principal-curves";
import { preview } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { executablePath } from "./browser.js";

const root = fileURLToPath(new URL("..", import.meta.url));

describe.skipIf(!executablePath)("the site", () => {
  let [server, browser] = [];
  beforeAll(async () => {
    server = await preview({ root, base: "/any/base/", logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
    browser = await chromium.launch({ executablePath });
  }, 60_000);
  afterAll(() => Promise.all([browser.close(), server.close()]));

  async function open(hash = "", options = {}) {
    const page = await browser.newPage(options);
    page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
    await page.goto(server.resolvedUrls.local[0] + hash);
    await page.context().setOffline(true);
    return page;
  }
  const status = (page, text, k = 0) =>
    expect.poll(() => page.locator(".status").nth(k).textContent(), { timeout: 60_000 }).toMatch(text);
  test("a tree is found and described, and the menu can ask for its main path", async () => {
    const page = await open("#data=tree");
    await status(page, /^A tree of 7 curves: 5 leaves, 3 junctions, 1 piece; length/);
    await page.locator("#shape").selectOption("curve");
    await status(page, /^An open curve of length/);
    expect(page.url()).toContain("shape=curve");
  });
  const picture = (page) =>
    page
      .locator("canvas")
      .first()
      .evaluate((canvas) => new Promise((done) => requestAnimationFrame(() => done(canvas.toDataURL()))));
  const choose = (page, name, text) =>
    page.setInputFiles("#file", { name, mimeType: "text/csv", buffer: Buffer.from(text) });
  async function saved(page, name) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name, exact: true }).click(),
    ]);
    return readFileSync(await file.path(), "utf8");
  }

  test("opens on a fitted spiral, whose files download and whose code gives the same fit, all offline", async () => {
    const page = await open();
    await status(page, /An open curve of length 7\.\d+, .* 500 points/);
    expect(await page.locator("[name=method] option").allTextContents()).toEqual(
      registry.list("fitter").map(({ name }) => name),
    );
    const rows = (await saved(page, "Rows")).trim().split("\n");
    expect([rows[0], rows.length]).toEqual(["x,y,lambda,distance,fitted_x,fitted_y", 501]);
    expect(await saved(page, "Curve")).toMatch(/^x,y,lambda\n/);
    expect(load(await saved(page, "Model")).columns).toEqual(["x", "y"]);
    expect(await saved(page, "Picture")).toMatch(/^<svg /);
    await page.getByRole("button", { name: "Copy code" }).click();
    const input = `${await page.locator(".code").textContent()}console.log(result.lambda[0]);`;
    const printed = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
    expect(Number(printed.trim().split("\n").at(-1))).toBeCloseTo(Number(rows[1].split(",")[2]), 4);
  });

  test("controls come from the schemas, and the URL brings two methods back", async () => {
    const page = await open();
    await page.getByLabel("Compare two methods").check();
    const second = page.locator(".panel").nth(1);
    await second.getByText("Options").click();
    await second.getByLabel("smoother").selectOption("lowess");
    await second.getByLabel("span").fill("7");
    await second.getByLabel("span").blur();
    await status(page, /span must be a number/, 1);
    await second.getByLabel("span").fill("0.2");
    await second.getByLabel("span").blur();
    await status(page, /open curve/, 1);
    const again = await open(new URL(page.url()).hash);
    await status(again, (await second.locator(".status").textContent()).split(" points")[0], 1);
  });

  test("a table's columns can be chosen, and a bad one gets the shell's message", async () => {
    const page = await open();
    await choose(page, "bad.csv", "x,y\n1,2\n2,four\n3,5\n");
    await expect
      .poll(() => page.getByRole("alert").textContent())
      .toBe('bad.csv: line 3, column "y": expected a number; got "four"');
    await choose(page, "good.csv", "x;<img src=x>;z\n0;0;0\n3;4;12\n1,5;2;6\n");
    await status(page, /length 13,/);
    await page.getByLabel("z", { exact: true }).uncheck();
    await status(page, /length 5,/);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("labels, a root and fates give named lineages, whose columns download and whose code runs", async () => {
    const { points, states } = registry.get("dataset", "cells")({ n: 1000, dim: 5 }).load();
    const lines = states.labels.map((label, i) => [...points.data.subarray(5 * i, 5 * i + 5), label].join());
    const page = await open("#data=cells");
    await status(page, /^A tree of .* Lineages: \w\d, \w\d\./);
    await page.getByRole("button", { name: "Copy code" }).click();
    const input = `${await page.locator(".code").textContent()}console.log(result.lineages.names.length);`;
    const printed = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
    expect(printed.trim().split("\n").at(-1)).toBe("2");

    await choose(page, "cells.csv", ["a,b,c,d,e,type", ...lines].join("\n"));
    await page.getByLabel("Labels").selectOption("type");
    await status(page, /No root was given/);
    await page.getByLabel("From").fill("nobody");
    await page.getByLabel("From").blur();
    await expect.poll(() => page.getByRole("alert").textContent()).toContain("which no row has; the labels are A1");
    await page.getByLabel("From").fill(states.from);
    await page.getByLabel("To", { exact: true }).fill(states.to[0]);
    await page.getByLabel("To", { exact: true }).blur();
    await status(page, new RegExp(`Lineages: ${states.to[0]}\\. About \\d+% of the rows`));
    expect(await saved(page, "Rows")).toMatch(new RegExp(`^.*,pseudotime_${states.to[0]},weight_${states.to[0]}\n`));
  });

  test("a polygon gives its centre line with its width, or its outline", async () => {
    const page = await open();
    const shore = [
      [0, 0],
      [0.1, 0],
      [0.1, 0.01],
      [0, 0.01],
      [0, 0],
    ];
    await choose(page, "lake.geojson", JSON.stringify({ type: "Polygon", coordinates: [shore] }));
    await status(page, /^An open curve of length 11/);
    const [{ properties }] = JSON.parse(await saved(page, "GeoJSON")).features;
    expect(properties.widths[10] / 1112).toBeCloseTo(1, 1);
    await page.getByLabel("Fit the outline").check();
    await expect.poll(() => saved(page, "Rows"), { timeout: 60_000 }).toMatch(/^track,lon,lat,/);
  });

  test("drawn points are fitted, and hovering gives λ", async () => {
    const page = await open();
    await page.locator("#source").selectOption({ label: "draw your own" });
    const { x, y } = await page.locator("canvas").boundingBox();
    await page.mouse.move(x + 300, y + 200);
    await page.mouse.down();
    await page.mouse.move(x + 600, y + 200, { steps: 40 });
    await page.mouse.up();
    await status(page, /open curve/);
    await page.mouse.move(x + 450, y + 200);
    expect(await page.locator(".readout").textContent()).toMatch(/^row \d+: λ 0\.\d+, distance/);
  });

  test("keys rotate, read rows and step through iterations, on a dark phone", async () => {
    const page = await open("#data=helix", { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
    await status(page, /open curve/);
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        getComputedStyle(document.body).backgroundColor,
      ]),
    ).toEqual([360, "rgb(20, 22, 26)"]);
    const pictures = [await picture(page)];
    for (const [target, key] of [
      ["canvas", "ArrowLeft"],
      ["[type=range]", "Home"],
      ["canvas", "n"],
      ["#view", "ArrowDown"],
    ]) {
      await page.locator(target).press(key);
      if (key === "n") expect(await page.locator(".readout").textContent()).toContain("λ 0,");
      pictures.push(await picture(page));
    }
    expect(new Set(pictures).size).toBe(5);
  });

  test("200,000 points are fitted, and a fit can be cancelled", async () => {
    const slow = encodeURIComponent('{"tolerance":0,"maxIterations":100000}');
    const page = await open(`#data=spiral&data-options={"n":200000}&method=hs&method-options=${slow}`);
    await page.getByRole("button", { name: "Cancel" }).click();
    await status(page, "Cancelled.");
    await page.locator("[name=method]").selectOption("auto");
    await status(page, /length 7\.\d+, .* 200,000 points/);
  });
});
