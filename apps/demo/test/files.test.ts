// Files that the user opens.
import { readFileSync } from "node:fs";
import { arc, laps, randomCells, toRows } from "principal-curves";
import { describe, expect, test } from "vitest";
import { executablePath } from "./browser.js";
import { alert, choose, csv, expectSameByCode, saved, savedColumn, set, status, textOf, useSite } from "./page.js";

const bow = toRows(arc({ n: 400 }).load().points);
/** An interlaced PNG of a bar of 40 × 5 pixels. */
const MASK =
  "iVBORw0KGgoAAAANSUhEUgAAADIAAAAJAQAAAAEv/nLkAAAAJ0lEQVR4nGNggAL7DyCy/gGIlP//D0pApP7/QSZQAPt/IPiBoKEAAI2xF2uahTKvAAAAAElFTkSuQmCC";
const sample = (name) => ({ [name]: readFileSync(`test/fixtures/files/${name}`) });

describe.skipIf(!executablePath)("a file on the site", () => {
  const open = useSite();

  test("three GPX files that are dropped are averaged in metres, and come back as GPX and GeoJSON", async () => {
    const { points, passes } = laps().load();
    const gpx = (pass) =>
      `<gpx><trk><trkseg>${toRows(points)
        .flatMap(([lon, lat], i) => (passes[i] === pass ? `<trkpt lon="${lon}" lat="${lat}"/>` : []))
        .join("")}</trkseg></trk></gpx>`;
    const files = Object.fromEntries([1, 2, 3].map((pass) => [`2024.05.0${pass}.gpx`, gpx(pass)]));
    const page = await open();
    await page.evaluate((texts) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, files);
    await status(page, new RegExp(`^A loop of length 2\\d{3} m.* ${points.n.toLocaleString("en")} points`));
    await set(page, "Colour by", "track");
    await textOf(page.locator(".key")).toContain("track2024.05.01.gpx2024.05.02.gpx2024.05.03.gpx");
    expect(await saved(page, "GPX")).toMatchObject({
      name: "2024.05.01-curve.gpx",
      text: expect.stringContaining("<trkpt"),
    });
    expect(JSON.parse((await saved(page, "GeoJSON")).text).features[0].properties.closed).toBe(true);
    await expectSameByCode(page, files);
  });

  test("places are in metres unless they are scaled, and the libraries of masks and of LZF load", async () => {
    const page = await open();
    const places = {
      "places.csv": csv(
        "lat,lon",
        bow.map(([x, y]) => [60 + y / 111, 10 + x / 55.6]),
      ),
    };
    await choose(page, places);
    await status(page, /^An open curve of length \d{4} m/);
    await expectSameByCode(page, places);
    await set(page, "Standardise columns", "yes");
    await status(page, /standard deviations/);
    const fixture = (path) => ({ [path.split("/").at(-1)]: readFileSync(`packages/${path}`) });
    await choose(page, fixture("anndata-format/test/fixtures/lzf.h5ad.gz"));
    await status(page, "64 points");
    for (const name of ["same-fax.tif", "same-float.tif"]) {
      await choose(page, fixture(`tiff-format/test/fixtures/${name}`));
      await status(page, "80 points");
      expect((await saved(page, "Rows")).name).toContain(name.slice(0, -4));
    }
    await choose(page, { "mask.png": Buffer.from(MASK, "base64") });
    await status(page, "200 points");
  });

  test("rows that are skipped are counted, and columns that share a name can be chosen", async () => {
    const page = await open();
    await choose(page, {
      "gaps.csv": csv(
        "x,v,v",
        bow.map((row, i) => [...row, i < 10 ? i / 100 : ""]),
      ),
    });
    await status(page, "10 fitted, 390 skipped");
    await page.getByLabel("v (column 3)", { exact: true }).uncheck();
    await status(page, "400 points fitted");
  });

  test("a bad file after a good one leaves nothing stale, and text stays text", async () => {
    const page = await open();
    await choose(page, { "good.csv": "x;<img src=x>;z\n0;0;0\n3;4;12\n1,5;2;6\n" });
    await status(page, /length 4\.243 standard deviations,/);
    expect((await saved(page, "Curve")).text).toMatch(/^x;<img src=x>;z;lambda\n.*\d,\d/s);
    expect(await page.locator("img").count()).toBe(0);
    await choose(page, { "bad.csv": "x,y\n1,2\n2,four\n3,5\n" });
    await alert(page, 'bad.csv: line 3, column "y": expected a number; got "four" (see “Columns”)');
    expect([
      await page.locator(".status").textContent(),
      await page.locator(".key").textContent(),
      await page.getByRole("button", { name: "Rows" }).isEnabled(),
    ]).toEqual(["", "", false]);
  });

  test("its decimal mark and header line can be set, reach the code, and outlast a reload and a visit to the docs", async () => {
    const files = { "secret.tsv": csv("x\ty", ["1,000\t1,000", "4,000\t5,000", "7,000\t9,000"]) };
    const page = await open();
    await choose(page, files);
    await alert(page, "(see “Decimal mark”)");
    await set(page, "Decimal mark", ",");
    await status(page, /length 10,/);
    await expectSameByCode(page, files, 0, "\t");
    expect(await page.getByLabel("Header line").isVisible()).toBe(true);
    await set(page, "From", "7,9");
    expect(page.url()).not.toContain("secret");
    const home = page.url().replace(/#.*/, "");
    for (const away of [() => page.reload(), async () => [await page.goto("about:blank"), await page.goto(home)]]) {
      await away();
      await textOf(page.locator("#reading")).toContain("Open secret.tsv again");
      expect([await page.locator("#decimal").inputValue(), await page.locator(".status").textContent()]).toEqual([
        ",",
        "",
      ]);
      await choose(page, files);
      await status(page, /length 10,/);
      expect((await savedColumn(page, "lambda", 0, "\t"))[0]).toBeCloseTo(10, 6);
    }
  });

  test("labels, a root and fates give named lineages", async () => {
    const { points, states } = randomCells({ n: 1000, dim: 5 }).load();
    const page = await open();
    await choose(page, {
      "cells.csv": csv(
        "a,b,c,d,e,type",
        toRows(points).map((row, i) => [...row, states.labels[i]]),
      ),
    });
    await status(page, /1,000 points/);
    await set(page, "Labels", "type");
    await textOf(page.locator(".panel")).toContain("No root was given");
    await set(page, "From", "nobody");
    await alert(page, '“From” is "nobody", which no row has; the labels are A1');
    await set(page, "From", states.from);
    await set(page, "To", states.to[0]);
    await status(page, `Lineages: ${states.to[0]}.`);
    await textOf(page.locator(".warnings")).toMatch(/^About \d+% of the rows/);
    expect((await saved(page, "Rows")).text).toMatch(
      new RegExp(`^.*,pseudotime_${states.to[0]},weight_${states.to[0]}\n`),
    );
  });

  test("geography, time, groups and the bootstrap", async () => {
    const rows = bow.map(([x, y], i) => [y / 100, x / 100 + (i % 2), i % 2 ? "east" : "west", -x]);
    const files = { "walks.csv": csv("lat,lon,site,when", [...rows, [0, 0, "lone", 0]]) };
    const page = await open();
    await choose(page, files);
    await status(page, /401 points/);
    for (const [label, value] of Object.entries({
      Geography: "degrees",
      Time: "when",
      Groups: "site",
      Bootstrap: "10",
      Offsets: true,
    }))
      await set(page, label, value);
    await status(page, /^2 of 3 groups fitted.\nwest: An open curve of length \d{4} m/);
    await textOf(page.locator(".key")).toContain("95% band");
    await textOf(page.locator(".warnings")).toContain("lone was not fitted: a curve needs");
    expect((await saved(page, "Rows")).text).toMatch(/^.*,offset,curvature,lambda_low,lambda_high\n/);
    expect((await saved(page, "Picture")).text).toContain(">east</text>");
    await expectSameByCode(page, files);
  });

  test("a polygon gives its centre line with its width, in degrees or in a plane, or its outline", async () => {
    const page = await open();
    const shore = [
      [0, 0],
      [0.1, 0],
      [0.1, 0.01],
      [0, 0.01],
      [0, 0],
    ];
    await choose(page, { "lake.geojson": JSON.stringify({ type: "Polygon", coordinates: [shore] }) });
    await status(page, /An open curve of length 11\d+ m/);
    expect(JSON.parse((await saved(page, "GeoJSON")).text).features[0].properties.widths[10] / 1112).toBeCloseTo(1, 1);
    await set(page, "Geography", "a plane");
    await status(page, /An open curve of length 0\.(1|09)/);
    await set(page, "Geography", "found");
    await set(page, "Fit the outline", true);
    await status(page, /5 points/);
    expect((await saved(page, "Rows")).text).toMatch(/^track,lon,lat,/);
  });

  test("Parquet and AnnData load their libraries only when they are opened, and give the λ of the same CSV", async () => {
    const page = await open();
    const scripts = () =>
      page.evaluate(() => [...document.scripts].map(({ src }) => /(\w+)\.js$/.exec(src)[1]).slice(1));
    const lambdas = [];
    for (const [name, loaded] of [
      ["cells.csv", []],
      ["pandas.parquet", ["parquet"]],
      ["cells.h5ad", ["parquet", "h5ad"]],
    ]) {
      await choose(page, sample(name));
      await textOf(page.locator("#about")).toBe(name);
      await status(page, /120 points/);
      expect(await scripts()).toEqual(loaded);
      lambdas.push(await savedColumn(page, "lambda"));
    }
    expect(lambdas).toEqual(Array(3).fill(lambdas[0]));

    for (const [label, value] of Object.entries({
      Columns: "PC1:PC2",
      From: "type=Ductal",
      Layer: "twice",
      Smooth: "G1",
      "Draw on": "X_umap",
    }))
      await set(page, label, value);
    await set(page, "Colour by", "G1");
    await textOf(page.locator(".key")).toMatch(/^G1024/);
    await set(page, "Show", "G1 against λ");
    await status(page, /120 points/);
    expect((await saved(page, "Picture")).text).toContain(">G1</text>");
    expect((await saved(page, "Trends")).text).toMatch(/^column,lineage.*\nG[13],/);
    await expectSameByCode(page, sample("cells.h5ad"));
    await set(page, "Tables", "Parquet");
    expect(await saved(page, "Rows")).toMatchObject({
      name: "cells-rows.parquet",
      text: expect.stringMatching(/^PAR1.*PAR1$/s),
    });
    await choose(page, { "cut.h5ad": sample("cells.h5ad")["cells.h5ad"].subarray(0, 5000) });
    await alert(page, "cut.h5ad: this is not a whole HDF5 file");
  });
});
