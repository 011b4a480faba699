import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { createCurve, createRegistry, defineFitter, definePlot, toPoints } from "@principal-curves/core";
import { plugins as hs } from "@principal-curves/hs-fitter";
import { plugins as smoothers } from "@principal-curves/smoothers";
import { afterEach, beforeEach, expect, test } from "vitest";
import { runHere } from "./command.js";

const echo = defineFitter({
  name: "echo",
  description: "Reports its options",
  schema: {
    smoother: { type: "smoother", description: "" },
    df: { type: "number", description: "" },
    scale: { type: "number", description: "" },
    trim: { type: "boolean", default: true, description: "" },
  },
  create: ({ smoother, ...settings }) => ({
    supports: [],
    *run() {
      const curves = [
        createCurve(
          toPoints([
            [0, 0],
            [1, 1],
          ]),
        ),
      ];
      yield { curves, meanSquaredDistance: 0 };
      return { curves, converged: true, details: { ...settings, ownDf: smoother?.options.df, note: "All is well" } };
    },
  }),
});
const picture = definePlot({
  name: "picture",
  description: "Draws only if asked to",
  schema: { works: { type: "boolean", description: "" } },
  create: ({ works }) => ({ draw: async () => (works ? "<svg/>" : Promise.reject(new Error("no ink"))) }),
});
const registry = createRegistry([...hs, ...smoothers, echo, picture]);
const LINE = "x,y,w\n0,0,1\n3,4,1\n6,8,1\n";

let folder: string;
const at = (name) => join(folder, name);
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "principal-curves-"));
  writeFileSync(at("in.csv"), LINE);
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Runs a command in which "@name" is a file in the test's folder. */
const shell = (command) =>
  runHere(
    registry,
    command.split(" ").map((word) => (word[0] === "@" ? at(word.slice(1)) : word)),
  );

test("every row keeps its place, its cells and its separator", async () => {
  writeFileSync(at("in.csv.gz"), gzipSync("id;x;y;tag\n1;0,0;0;a\n2;NA;1;b\n3;1,50;2;c\n4;3;4;d\n"));
  const { stderr } = await shell("fit @in.csv.gz --out @out.csv.gz --curve @curve.csv");
  const lines = gunzipSync(readFileSync(at("out.csv.gz")))
    .toString()
    .split("\n");
  expect(lines[0]).toBe("id;x;y;tag;lambda;distance;fitted_x;fitted_y");
  expect(lines[2]).toBe("2;NA;1;b;;;;");
  expect(lines[3]).toMatch(/^3;1,50;2;c;2,(5|4999)/);
  expect(stderr).toContain("id (row index), tag (text)");
  expect(stderr).toContain("3 fitted; 1 row with a missing value skipped (line 3)");
  expect(readFileSync(at("curve.csv"), "utf8")).toMatch(/^x;y;lambda\n/);
});

test("a file's name sets its separator", async () => {
  await shell("fit @in.csv --out @out.TSV --curve @curve.tsv.gz");
  expect(readFileSync(at("out.TSV"), "utf8")).toMatch(/^x\ty\tw\tlambda\t.*\n0\t0\t1\t/);
  expect(gunzipSync(readFileSync(at("curve.tsv.gz"))).toString()).toMatch(/^x\ty\tw\tlambda\n/);
  writeFileSync(at("in.txt"), "x\ty\ttag\n0,5\t0\ta;b\n3\t4\tc\n");
  await shell("fit @in.txt --out @out.csv");
  expect(readFileSync(at("out.csv"), "utf8")).toMatch(/^x;y;tag;lambda;.*\n0,5;0;"a;b";/);
});

test("a model is read under any name, and gives fit and project the same total", async () => {
  writeFileSync(at("in.csv"), "name,x,y\na,0,0\nsum,3,4\nc,6,8\nTotal,9,12");
  const fitted = await shell("fit @in.csv --from 0,0 --save @model");
  await shell("fit @in.csv --start @model --save @model.gz");
  const projected = await shell("project @model.gz @in.csv --out @placed.csv");
  const rows = readFileSync(at("placed.csv"), "utf8").trim().split("\n").slice(1);
  expect(rows.map((row) => Number.parseFloat(row.split(",")[3]))).toEqual([
    ...[0, 5, 10].map((lambda) => expect.closeTo(lambda, 6)),
    Number.NaN,
  ]);
  for (const { stderr } of [fitted, projected]) expect(stderr).toMatch(/rows: +3 \w+; the total skipped/);
});

test("an error of the library names the file's line", async () => {
  writeFileSync(at("in.csv"), "x,y,w\n0,,1\n\n3,4,1\n6,8,-1\n");
  expect((await shell("fit @in.csv --weights w")).stderr).toMatch(/in.csv: line 5: weights must be/);
});

test("flags reach the method and the smoother, and details reach the summary", async () => {
  const flags = "--method echo --method-df 3 --smoother-df 8 --method-scale 2 --no-trim";
  const { stderr } = await shell(`fit @in.csv --columns X,Y ${flags}`);
  expect(stderr).toMatch(/df: +3\nscale: +2\ntrim: +false\nown df: +8\nAll is well\.\n/);
});

test("a plugin from a file brings its flags", async () => {
  const core = new URL("../../core/dist/index.js", import.meta.url);
  const plugin = `import { definePlot } from "${core}";
    export default definePlot({ name: "mine", description: "", schema: { inkWidth: { type: "number", description: "" } },
      create: ({ inkWidth }) => ({ draw: async () => String(inkWidth) }) });`;
  writeFileSync(at("mine.mjs"), plugin);
  await shell("fit @in.csv --ink-width 3 --plot @p.svg --plot-kind mine --plugin @mine.mjs");
  expect(readFileSync(at("p.svg"), "utf8")).toBe("3");
});

test.each([
  ["--method line --df 8", "--df is not an option of method line"],
  ["--method line --smoother lowess", "takes no --smoother"],
  ["--method echo --df 8", "use --method-df or --smoother-df"],
  ["--df many", "--df takes a number"],
  ["--works", "it belongs to plot picture"],
  ["--closed --open", "cannot go with --open"],
  ["--columns x,z", 'there is no column "z"'],
  ["--out @link.csv", "this is the input file"],
  ["--out @a.csv --curve @a.csv", "two outputs"],
  ["--out @none/a.csv", "there is no folder"],
  ["--out @a.gpx.gz", "writes text tables"],
  ["--from w", 'column "w": it marks every row'],
  ["--start nothing", 'there is no file or method "nothing"'],
  ["--method line --passes w", "does not support the option passes"],
  ["--plot @a.pdf", "must end in"],
  ["--out @a.csv --plot @a.svg", "no ink"],
  ["--plugin no-such-plugin", "--plugin no-such-plugin"],
])("%s is refused in one line, and nothing is written", async (flags, message) => {
  symlinkSync(at("in.csv"), at("link.csv"));
  const { status, stdout, stderr } = await shell(`fit @in.csv ${flags}`);
  expect([status, stdout, stderr.split("\n")]).toEqual([1, "", [expect.stringContaining(message), ""]]);
  expect(readdirSync(folder).sort()).toEqual(["in.csv", "link.csv"]);
  expect(readFileSync(at("in.csv"), "utf8")).toBe(LINE);
});

test("methods lists the plugins, and the flags of one", async () => {
  expect((await shell("methods")).stdout).toMatch(/echo +Reports its options/);
  expect((await shell("methods echo")).stdout).toMatch(/--method-scale <n>.*--\[no-]trim/s);
});
