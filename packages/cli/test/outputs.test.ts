import { stations } from "@principal-curves/analysis";
import { projectPoints, toPoints, toRows } from "@principal-curves/core";
import { arc, circle } from "@principal-curves/datasets";
import { describe, expect, test } from "vitest";
import { asWritten, fit, recordsOf, scratchCommand } from "./command.js";

const { run, rows, read, write } = scratchCommand();
const [bow, ring] = [arc, circle].map((cloud) => toRows(cloud({ n: 100 }).load().points));
const column = (records, name) => records.map((record) => Number(record[name]));
const csv = (header, lines) => [header, ...lines].join("\n");
write("bow.csv", csv("x,y", bow));

describe("--by", () => {
  const lines = bow.flatMap((row, i) => [
    [i % 2 ? "Bow" : "bow", ...row],
    ["=ring<", ...ring[i]],
  ]);
  write("groups.csv", csv("kind,x,y", [...lines, "NA,1,1", ",2,2"]));

  test("gives one table of rows and one of curves, and reports the group that it could not fit", async () => {
    const { status, stdout, stderr } = await run([
      "fit groups.csv --by kind --curve curves.csv --plot groups.html".split(" "),
    ]);
    expect(status).toBe(0);
    const found = recordsOf(stdout);
    expect(
      column(
        found.filter(({ kind }) => /bow/i.test(kind)),
        "lambda",
      ),
    ).toEqual(asWritten(fit(bow).lambda));
    expect(
      column(
        found.filter(({ kind }) => /ring/.test(kind)),
        "lambda",
      ),
    ).toEqual(asWritten(fit(ring).lambda));
    expect(found.slice(200).map(({ lambda }) => lambda)).toEqual(["", ""]);
    expect([...new Set(recordsOf(read("curves.csv")).map(({ kind }) => kind))]).toEqual(["Bow", "'=ring<"]);
    expect(stderr).toContain("200 fitted; 2 in no group that was fitted");
    expect(stderr).toContain("not fitted:   NA: a curve needs at least 2 distinct points");
    expect(read("groups.html")).not.toContain("=ring<");
  });

  test("goes with --json, --bootstrap, --start, --trends and GPX", async () => {
    const flags =
      "--by kind --geo --columns x,y --method hs --start auto --bootstrap 10 --json --out rows.csv --curve curves.gpx --trends trends.csv";
    const { groups } = JSON.parse((await run(["fit", "groups.csv", flags.split(" ")])).stdout);
    expect(groups.map(({ group, curves, error }) => [group, curves?.[0].closed ?? typeof error])).toEqual([
      ["Bow", false],
      ["=ring<", true],
      ["NA", "string"],
    ]);
    expect(Object.keys(recordsOf(read("rows.csv"))[0])).toContain("lambda_low");
    expect(read("curves.gpx")).toContain("<trk><name>=ring&#60;</name>");
    expect(recordsOf(read("trends.csv")).map(({ kind }) => kind)).toEqual(["Bow", "Bow", "'=ring<", "'=ring<"]);
  });
});

test("--offsets and --stations give what the library does", async () => {
  const result = fit(bow);
  const found = await rows("fit bow.csv --offsets --stations 0.25 --curve stations.csv --save bow.json".split(" "));
  expect(column(found, "offset").map(Math.abs)).toEqual(asWritten(result.distance));
  expect(await rows("project bow.json bow.csv --offsets".split(" "))).toEqual(found);
  const expected = stations(result, 0.25).map(({ x, y, lambda, curvature }) => [x, y, lambda, curvature].map(String));
  expect(recordsOf(read("stations.csv")).map(Object.values)).toEqual(expected);
});

test("under --geo a third column is the elevation, which stations follow on a straight road", async () => {
  write(
    "hill.csv",
    csv(
      "lat,lon,z",
      Array.from({ length: 200 }, (_, i) => [0, i / 2000, 100 * Math.sin((Math.PI * i) / 199)]),
    ),
  );
  for (const name of ["stations.geojson", "stations.gpx"])
    await rows(`fit hill.csv --geo --columns lat:z --from 0,0 --stations 1000 --curve ${name}`.split(" "));
  const { features } = JSON.parse(read("stations.geojson"));
  expect(features.map(({ properties }) => properties.lambda)).toEqual(Array.from({ length: 12 }, (_, k) => 1000 * k));
  expect(features[5].geometry.coordinates).toEqual([expect.closeTo(5 / 111.195, 5), 0, expect.closeTo(98.9, 0)]);
  expect(read("stations.gpx")).toMatch(/<wpt lat="-?0.00000000" lon="0.0449\d+"><ele>98.\d+<\/ele><name>5000<\/name>/);
});

test("--bezier keeps within its tolerance, as a table or as SVG", async () => {
  await rows("fit bow.csv --bezier pieces.csv --bezier-tolerance 0.002".split(" "));
  const pieces = recordsOf(read("pieces.csv"));
  const middles = pieces.map((piece) =>
    ["x", "y"].map((name) => [1, 3, 3, 1].reduce((total, share, k) => total + (share * piece[name + k]) / 8, 0)),
  );
  const { curves } = fit(bow);
  expect(Math.max(...projectPoints(curves, toPoints(middles)).distance)).toBeLessThan(0.002);
  expect(+pieces[0].x0).toBeCloseTo(curves[0].vertices.data[0], 2);
  await rows("fit bow.csv --bezier pieces.svg --bezier-tolerance 0.002".split(" "));
  expect(read("pieces.svg").match(/C/g)).toHaveLength(pieces.length);
});

test("a range may run backwards or by number, and a name with a colon comes first", async () => {
  write(
    "wide.csv",
    csv(
      "a,b,c,a:b,day",
      bow.map(([x, y], i) => [x, y, x + y, x - y, i < 10 ? "0.0" : 1]),
    ),
  );
  const columnsOf = async (list) =>
    JSON.parse((await run(["fit wide.csv --json --method line --columns".split(" "), list])).stdout).columns.join(" ");
  const found = [];
  for (const list of ["C:a", "1:2,4", "a:b,c", "c:a:b"]) found.push(await columnsOf(list));
  expect(found).toEqual(["c b a", "a b a:b", "a:b c", "c a:b"]);
  expect((await run(["fit wide.csv --method line --from day=0 --json".split(" ")])).stdout).toContain(
    '"columns":["a","b","c","a:b"]',
  );
});

test("--to names several values of one column", async () => {
  const lineages = async (flags) =>
    JSON.parse((await run([`fit --dataset cells --json --from type=A1 ${flags}`.split(" ")])).stdout).lineages.map(
      ({ name }) => name,
    );
  const names = await lineages("--labels type");
  expect(await lineages(`--to type=${names}`)).toHaveLength(names.length);
  expect(await lineages(`--labels type --to type=${names[0]}`)).toEqual([names[0]]);
});

test.each([
  ["groups.csv --by x --columns x,y", "no group could be fitted"],
  ["bow.csv --stations 1", "--stations needs --curve"],
  ["bow.csv --stations 0 --curve a.csv", "Expected a number above 0"],
  ["bow.csv --bezier-tolerance 1", "needs --bezier"],
  ["bow.csv --bezier a.png", "--bezier writes text tables, .parquet, .svg"],
  ["--dataset helix --offsets", "--offsets needs 2 columns"],
  ["--dataset helix --bezier a.svg", "needs 2 columns"],
])("fit %s is refused", async (args, message) => {
  const { status, stderr } = await run(["fit", args.split(" ")]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test("--colour leaves the fit alone, and smoothed columns are drawn for each lineage", async () => {
  const flags = "fit --dataset cells --labels type --from A1 --smooth PC2".split(" ");
  expect(await rows(flags, "--colour", "PC1", "--plot", "cells.html")).toEqual(await rows(flags));
  const [cloud, columns] = read("cells.html").split("<figure>").slice(1);
  expect(cloud).toContain("coloured by PC1");
  expect([...new Set(columns.match(/(?<=>)[A-Z]+\d+(?=<)/g))]).toEqual(["PC2", "B2", "C2", "PC1"]);
});

test("--open is refused if a method that cannot be told so finds a loop", async () => {
  expect((await run(["fit --dataset circle --method graph --open".split(" ")])).stderr).toContain(
    'method "graph" found a loop',
  );
});
