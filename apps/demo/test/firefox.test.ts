// The main jobs in Firefox. Puppeteer drives it, since Playwright needs a build of its own or a newer one.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { arc, fit, save, toRows } from "principal-curves";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findFirefox } from "./browser.js";
import { csv, onDisk, root } from "./page.js";

const executablePath = findFirefox();
const bow = toRows(arc({ n: 400 }).load().points);

const textOf = (page, selector) =>
  expect.poll(() => page.evaluate((query) => document.querySelector(query)?.textContent ?? "", selector), {
    timeout: 90_000,
  });
const upload = async (page, selector, ...paths) => (await page.$(selector)).uploadFile(...paths);
const press = (page, name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();

/** The text of the file that a button saves. */
async function saved(page, name) {
  await page.evaluate(() => {
    window.saved = new Promise((done) => {
      HTMLAnchorElement.prototype.click = function () {
        done(fetch(this.href).then((response) => response.text()));
      };
    });
  });
  await press(page, name);
  return page.evaluate(() => window.saved);
}

describe.skipIf(!executablePath)("the site in Firefox", () => {
  let [browser] = [];
  beforeAll(async () => {
    browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      defaultViewport: { width: 1280, height: 1400 },
    });
  }, 90_000);
  afterAll(() => browser.close());
  async function open(query) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
    await page.goto(`${pathToFileURL(`${root}/dist/index.html`)}#${query}`);
    return page;
  }

  test("fits and draws the examples, and a drawing", async () => {
    const page = await open("data=spiral");
    await textOf(page, ".status").toMatch(/^An open curve of length 7\./);
    await textOf(page, ".fit").toContain("start");
    await press(page, "A lake");
    await textOf(page, ".status").toMatch(/^A network of 6 curves/);
    await press(page, "A real table");
    await textOf(page, ".verdict").toMatch(/^The curve beats the line/);
    await textOf(page, ".pairs svg").toContain("life expectancy");
    expect(await saved(page, "Report")).toContain("The rows, ranked by λ");
    await press(page, "Draw points");
    const { x, y } = await (await page.$(".stage canvas")).boundingBox();
    await page.mouse.move(x + 300, y + 200);
    await page.mouse.down();
    await page.mouse.move(x + 600, y + 250, { steps: 20 });
    await page.mouse.up();
    await textOf(page, ".status").toMatch(/An open curve of length 0\.[89].* 63 points/);
  });

  test("reads text, Parquet and AnnData, and places rows on a model", async () => {
    const page = await open("data=arc");
    for (const name of ["cells.csv", "pandas.parquet", "cells.h5ad"]) {
      await upload(page, "#file", `test/fixtures/files/${name}`);
      await textOf(page, "#about").toBe(name);
      await textOf(page, ".status").toContain("120 points fitted");
    }
    const result = fit(bow);
    const [model, rows] = onDisk({ "model.json": save(result), "rows.csv": csv("x,y", bow) });
    await upload(page, "#file", rows);
    await upload(page, "#model", model);
    await textOf(page, ".status").toContain("400 points placed");
    expect(Number((await saved(page, "Rows")).split("\n")[1].split(",")[2])).toBeCloseTo(result.lambda[0], 4);
  });

  test("saves no rows from a file that has changed, though Firefox would read it", async () => {
    const [path] = onDisk({ "live.csv": csv("x,y", bow) });
    const page = await open("data=arc");
    await upload(page, "#file", path);
    await textOf(page, ".status").toContain("400 points fitted");
    expect(await saved(page, "Rows")).toMatch(/^x,y,lambda/);
    writeFileSync(path, csv("x,y", bow.toReversed()));
    await press(page, "Rows");
    await textOf(page, "#reading").toContain("live.csv has changed on disk");
  });
});
