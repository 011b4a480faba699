// What must hold before the site can be trusted with a file of one's own.
import { writeFileSync } from "node:fs";
import { arc, toRows } from "principal-curves";
import { describe, expect, test } from "vitest";
import { executablePath } from "./browser.js";
import {
  alert,
  canvasOf,
  choose,
  csv,
  markedPlace,
  onDisk,
  readout,
  saved,
  savedColumn,
  set,
  status,
  textOf,
  useSite,
} from "./page.js";

const bow = toRows(arc({ n: 400 }).load().points);
const three = csv(
  "x,y,z",
  bow.map((row, i) => [...row, i % 7]),
);
const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.value || document.activeElement.tagName);

describe.skipIf(!executablePath)("the site with one's own data", () => {
  const open = useSite();

  test("the URL carries a file's settings, and not its name, to another tab", async () => {
    const page = await open();
    await choose(page, { "private.csv": three });
    await status(page, /400 points/);
    await page.locator("[name=method]").selectOption("hs");
    for (const [label, value] of Object.entries({ Columns: "x, y", From: "1,0", Shape: "one open curve" }))
      await set(page, label, value);
    await status(page, /open curve/);
    expect(page.url()).not.toContain("private");
    const other = await open(new URL(page.url()).hash);
    await textOf(other.locator("#reading")).toContain("Open your file to go on");
    await choose(other, { "private.csv": three });
    await status(other, /400 points/);
    expect([other.url(), await savedColumn(other, "lambda")]).toEqual([page.url(), await savedColumn(page, "lambda")]);
  });

  test("lat,lon gives a map in metres, and GeoJSON with the longitude first", async () => {
    const page = await open();
    await choose(page, {
      "walk.csv": csv(
        "lat,lon",
        bow.map(([x, y]) => [60 + y / 111, 10 + x / 55.6]),
      ),
    });
    await status(page, /length \d{4} m.* read as places on the globe/);
    await textOf(page.locator(".fit")).toContain("metres east of");
    const [lon, lat] = JSON.parse((await saved(page, "GeoJSON")).text).features[0].geometry.coordinates[0];
    expect([lon, lat]).toEqual([expect.closeTo(10, 1), expect.closeTo(60, 1)]);
  });

  test("the Bézier curve of a mask is the same way up as the mask", async () => {
    const page = await open();
    // A stroke from the top left to the bottom right.
    const png = await page.evaluate(() => {
      const pen = Object.assign(document.createElement("canvas"), { width: 100, height: 60 }).getContext("2d");
      pen.fillRect(0, 0, 100, 60);
      Object.assign(pen, { strokeStyle: "white", lineWidth: 7 }).stroke(new Path2D("M10,10 90,50"));
      return pen.canvas.toDataURL().split(",")[1];
    });
    await choose(page, { "mask.png": Buffer.from(png, "base64") });
    await status(page, /An open curve of length [89]\d/);
    const path = /d="([^"]+)"/
      .exec((await saved(page, "Bézier")).text)[1]
      .match(/[\d.]+/g)
      .map(Number);
    expect((path.at(-1) - path[1]) / (path.at(-2) - path[0])).toBeCloseTo(0.5, 1);
  });

  test("a file that has changed on disk is asked for again, and keeps its settings", async () => {
    const [path] = onDisk({ "live.csv": three });
    const page = await open();
    await page.setInputFiles("#file", path);
    await status(page, /400 points/);
    await saved(page, "Rows");
    writeFileSync(
      path,
      csv(
        "x,y,z",
        bow.slice(100).map((row) => [...row, 0]),
      ),
    );
    await set(page, "Columns", "x, y");
    await textOf(page.locator("#reading")).toMatch(/live\.csv has changed on disk.* Open it again/);
    await alert(page, /^$/);
    await page.setInputFiles("#file", path);
    await status(page, /300 points/);
    expect((await saved(page, "Curve")).text).toMatch(/^x,y,lambda\n/);
  });

  test("it says how columns in different units were read", async () => {
    const page = await open();
    await choose(page, {
      "people.csv": csv(
        "height,income",
        bow.map(([x, y]) => [170 + 9 * x, 3e4 + 1e4 * y]),
      ),
    });
    await status(page, /The columns were read as measures, each (unskewed and )?standardised/);
  });

  test("a click on an open curve does what the hint says", async () => {
    const page = await open("#data=arc");
    await status(page, /open curve/);
    await textOf(page.locator(".caption .hint")).toBe("Click a point to start λ at the nearest end.");
    const before = await savedColumn(page, "lambda");
    for (const key of ["n", ...Array(40).fill("p")]) await canvasOf(page).press(key);
    await page.mouse.click(...(await markedPlace(page)));
    const row = Number(/\d+/.exec(await page.getByLabel("From").inputValue())) - 1;
    await status(page, /open curve/);
    expect((await savedColumn(page, "lambda"))[row]).toBeCloseTo(Math.max(...before) - before[row], 1);
  });

  test("the readout stands clear of the picture", async () => {
    const page = await open();
    await status(page, /open curve/);
    await canvasOf(page).press("n");
    const [stage, words] = [await canvasOf(page).boundingBox(), await page.locator(".readout").boundingBox()];
    expect([await readout(page), words.y >= stage.y + stage.height]).toEqual([expect.stringMatching(/^row/), true]);
  });

  test("an error is in view wherever the page is scrolled to, and at its control", async () => {
    for (const width of [1280, 360]) {
      const page = await open("#data=gapminder", { viewport: { width, height: 640 } });
      const isInView = async () => {
        const { y, height } = await page.locator("[role=alert]").boundingBox();
        return y >= 0 && y + height <= 640;
      };
      await status(page, /187 points/);
      await set(page, "Bootstrap", "3");
      await alert(page, "“Bootstrap” must be");
      expect([await isInView(), await page.locator("#replicates").getAttribute("aria-invalid")]).toEqual([
        true,
        "true",
      ]);
      await choose(page, { "bad.csv": "x,y\n1,2\n2,four\n3,5\n" });
      await alert(page, "bad.csv: line 3");
      expect(await isInView()).toBe(true);
    }
  });

  test("the focus stays on a control that the keyboard changes", async () => {
    const page = await open();
    await choose(page, { "three.csv": `${three}\n1,1,` });
    await status(page, /400 fitted/);
    const press = async (selector, key, found) => {
      await page.locator(selector).first().press(key);
      await status(page, found);
      return focused(page);
    };
    expect(await press("#missing", "ArrowDown", /401 fitted/)).toBe("missing");
    expect(await press("#missing", "ArrowUp", /400 fitted/)).toBe("missing");
    expect(await press("#column-boxes [value=z]", "Space", /401 points/)).toBe("z");
    expect(await press("[name=method]", "ArrowDown", /401 points/)).toBe("summary");
    expect(await press("#source", "Home", /500 points/)).toBe("source");
    await page.locator("#columns").fill("y");
    expect(await press("#columns", "Enter", /500 points/)).toBe("columns");
    await canvasOf(page).press("n");
    expect(await press(".start-here", "Enter", /500 points/)).toBe("CANVAS");
  });
});
