import { expect, test } from "vitest";
import { readCase } from "../../../test/cases.js";
import { registry, scratchCommand, table } from "./command.js";

const { shell, read, write } = scratchCommand();

test("a saved model places the rows of another table, matched by name", async () => {
  expect((await shell("fit @exact-line --columns x,y --from 0,0 --save line.json --out rows.csv")).status).toBe(0);
  const [header, ...rows] = table((await shell("project line.json -", "name,Y,X\na,8,6\nb,,1\n")).stdout);
  expect(header).toEqual(["name", "Y", "X", "lambda", "distance", "fitted_X", "fitted_Y"]);
  expect([Number(rows[0][3]), rows[1][3]]).toEqual([expect.closeTo(10, 9), ""]);
  expect((await shell("project line.json -", "x,z\n1,2\n")).stderr).toBe(
    'error: standard input: there is no column "y"; the columns are x, z\n',
  );
  expect((await shell("project rows.csv rows.csv")).stderr).toMatch(/^error: rows.csv: this is not a saved model/);
  expect((await shell("project line.json rows.csv --out line.json")).stderr).toContain("this is the input file");
});

test("--json sums up the fit, with rows named by their lines", async () => {
  const summary = JSON.parse((await shell("fit @missing-value --columns x,y --json")).stdout);
  expect(summary).toMatchObject({
    rows: 60,
    skippedLines: [18],
    length: expect.closeTo(4.59, 0),
    details: { closed: false },
  });
  expect(summary.explained).toBeGreaterThan(summary.explainedByLine);
});

test("a marked root, a bootstrap, a further column and a start each add their part", async () => {
  const [header, ...rows] = table(
    (await shell("fit @direction --from is_root --smooth t --bootstrap 10 --method em --start auto --per-row")).stdout,
  );
  expect(header.slice(4).join()).toBe(
    "lambda,distance,fitted_x,fitted_y,lambda_low,lambda_high,posterior_mean,posterior_spread,smooth_t,pseudotime_1,weight_1",
  );
  for (const row of rows.map((cells) => cells.map(Number))) {
    expect(Math.abs(row[4] - row[2])).toBeLessThan(0.3);
    expect(Math.abs(row[12] - row[2])).toBeLessThan(0.2);
    expect(row[8]).toBeLessThan(row[9]);
  }
});

test("five laps in GPX files are averaged in one command, elevation too", async () => {
  const fixes = readCase("gps-loop").rows("pass", "lon", "lat");
  for (const lap of [1, 2, 3, 4, 5]) {
    const points = fixes
      .filter(([pass]) => pass === lap)
      .map(([, lon, lat]) => `<trkpt lon="${lon}" lat="${lat}"><ele>${97 + lap}</ele></trkpt>`);
    write(`${lap}.gpx`, `<gpx><trk><trkseg>${points.join("")}</trkseg></trk></gpx>`);
  }
  await shell("fit 1.gpx 2.gpx 3.gpx 4.gpx 5.gpx --curve lap.geojson --out rows.csv");
  const [{ properties, geometry }] = JSON.parse(read("lap.geojson")).features;
  expect([properties.closed, properties.length / 2731, geometry.coordinates[0][2]]).toEqual([
    true,
    expect.closeTo(1, 1.6),
    expect.closeTo(100, -0.3),
  ]);
  expect(JSON.parse((await shell("fit @gps-loop --geo --passes pass --json")).stdout)).toMatchObject({
    columns: ["lon", "lat"],
    length: expect.closeTo(properties.length, 3),
  });
});

test("the summary has one count of outliers, and one noise", async () => {
  const { stdout, stderr } = await shell("fit --dataset wave --outliers 0.08 --json");
  const { farLines, noise, details } = JSON.parse(stdout);
  expect([farLines.length, noise]).toEqual([details.outliers, details.noise]);
  expect(stderr.match(/^(far off|outliers|noise):/gm)).toEqual(["noise:", "far off:"]);
});

test("the summary says when it standardises, and warns a method that does not", async () => {
  const arc = Array.from({ length: 300 }, (_, i) => [
    Math.cos(i / 100) + 0.03 * Math.sin(i * i),
    1000 * Math.sin(i / 100) + 30 * Math.cos(i * i * i),
  ]);
  const summary = async (flags) => (await shell(`fit - --out units.csv${flags}`, `x,y\n${arc.join("\n")}\n`)).stderr;
  expect(await summary("")).toContain("each standardised; --no-scale keeps their units");
  expect(await summary(" --no-scale")).not.toMatch(/standardised|--scale/);
  expect(await summary(" --method line")).toContain("y holds almost all the variance");
});

test("--cloud-width is the cloud's, and --width the plot's", async () => {
  const banks = `x,y\n${Array.from({ length: 200 }, (_, i) => [i / 10, i % 2 ? 1 : -1]).join("\n")}\n`;
  expect(JSON.parse((await shell("fit - --cloud-width 2 --shape curve --json", banks)).stdout).length).toBeCloseTo(
    20,
    0,
  );
  expect((await shell("fit - --cloud-width 2 --width 500 --plot banks.svg --out banks.csv", banks)).status).toBe(0);
  expect(read("banks.svg")).toContain('width="500"');
});

test("the default finds a tree and says so, and --shape curve gives its main path", async () => {
  const { stdout, stderr } = await shell("fit --dataset tree");
  expect(stderr).toMatch(/shape: +a tree of 7 curves: 5 leaves, 3 junctions, 1 piece\n/);
  expect(stdout.split("\n")[0]).toContain("branch");
  expect(JSON.parse((await shell("fit --dataset tree --shape curve --json")).stdout).shape).toMatchObject({
    kind: "curve",
    leaves: 2,
  });
});

test("cells get named lineages, with support, trends and columns that a saved model gives again", async () => {
  const { points, positions, states } = registry.get("dataset", "cells")({ n: 500, dim: 4 }).load();
  const cells = states.labels.map((type, i) => [
    `c${i}`,
    ...points.data.subarray(4 * i, 4 * i + 4),
    type,
    positions[i] || 0,
    i % 7,
  ]);
  write("cells.csv", ["cell,a,b,c,d,type,=rising,noise", ...cells].join("\n"));
  const fitting = `fit cells.csv --columns a,b,c,d --labels type --from a1 --to ${states.to}`;

  const { stdout, stderr } = await shell(`${fitting} --trends trends.csv --bootstrap 10 --save cells.json`);
  expect(stdout).toBe("");
  for (const name of states.to) expect(stderr).toMatch(new RegExp(`lineage: +${name}: length .*; support 100%`));
  const [header, ...trends] = table(read("trends.csv"));
  expect(header.slice(0, 6)).toEqual(["column", "lineage", "explained", "peak", "at_0", "at_10"]);
  expect(trends.map(([column, , explained]) => [column, explained > 0.5])).toEqual([
    ["'=rising", true],
    ["'=rising", true],
    ["noise", false],
    ["noise", false],
  ]);

  const last = (text) => table(text).map((row) => row.slice(-4));
  const fitted = last((await shell(fitting)).stdout);
  expect(fitted[0].toSorted()).toEqual(
    ["pseudotime", "weight"].flatMap((kind) => states.to.map((name) => `${kind}_${name}`)),
  );
  expect(last((await shell("project cells.json cells.csv")).stdout)).toEqual(fitted);

  const turned = cells.toReversed();
  write("genes.csv", `gene,${turned.map(([id]) => id)}\nGata6,${turned.map((cell) => cell[6])}\n`);
  await shell(`${fitting} --trends genes-out.csv --trends-of genes.csv`);
  expect(table(read("genes-out.csv")).slice(1)).toEqual(trends.slice(0, 2).map((row) => row.with(0, "Gata6")));
});
