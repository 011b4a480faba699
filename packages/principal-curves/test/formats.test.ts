import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { fit } from "principal-curves";
import { parquet } from "principal-curves/formats";
import { describe, expect, test } from "vitest";
import { dataOf, sample } from "../../../test/tables.js";
import { asWritten, recordsOf, scratchCommand } from "../../cli/test/command.js";
import { inProcess, spawned } from "./command.js";

const { cwd, run, rows, read, write } = scratchCommand(inProcess);
const bundled = scratchCommand(spawned);
const cells = recordsOf(readFileSync(sample("cells.csv"), "utf8"));
const lambda = asWritten(fit(cells).lambda);
const column = (records, name) => records.map((record) => Number(record[name]));
const bytesOf = (name) => readFileSync(sample(name));

test.each(["cells.csv", "pandas.parquet", "polars.parquet", "cells.h5ad", "old.h5ad", "matrix.h5ad"])(
  "%s gives the λ that the same rows give as objects",
  async (name) => {
    expect(column(await bundled.rows("fit", sample(name)), "lambda")).toEqual(lambda);
  },
);

test("a pipe and gzip are read too", async () => {
  for (const input of [bytesOf("pandas.parquet"), gzipSync(bytesOf("old.h5ad"))])
    expect(column(recordsOf((await bundled.run(["fit", "-"], input)).stdout), "lambda")).toEqual(lambda);
});

describe("AnnData", () => {
  test("one command gives lineages, trends, a plot, and rows with obs and the columns that were used", async () => {
    const flags =
      "--columns PC1:PC2 --from type=ductal --smooth G3 --embedding X_umap --plot cells.svg --trends trends.csv --out -";
    const found = await bundled.rows("fit", sample("cells.h5ad"), flags.split(" "));
    expect(Object.keys(found[0]).join()).toBe(
      "obs_names,type,cluster,counts,batch,kept,PC1,PC2,UMAP1,UMAP2,G3,lambda,distance,fitted_PC1,fitted_PC2,smooth_G3,pseudotime_1,weight_1",
    );
    expect([found[1].batch, found[60].type, found[0].kept, found[5].obs_names]).toEqual(["", "", "true", "cell5"]);
    expect(recordsOf(bundled.read("trends.csv")).at(-1).column).toBe("G4");
    expect(bundled.read("cells.svg")).toContain("UMAP1");
  });

  test("its genes can be the further columns of a table in another order", async () => {
    const [header, ...lines] = readFileSync(sample("cells.csv"), "utf8").trim().split("\n");
    write("reversed.csv", [header, ...lines.reverse()].join("\n"));
    await rows(
      "fit",
      "reversed.csv",
      "--from",
      "type=Ductal",
      "--trends",
      "other.csv",
      "--trends-of",
      sample("cells.h5ad"),
    );
    const rising = recordsOf(read("other.csv")).find(({ column }) => column === "G1");
    expect([+rising.explained > 0.95, +rising.at_100 - rising.at_0 > 10]).toEqual([true, true]);
  });
});

describe("Parquet", () => {
  const fitTypes = (name, ...more) => rows("fit", name, "--columns", "x,y", ...more);

  test("every digit of its values reaches a table of text, where text stays text", async () => {
    expect(Object.values((await fitTypes(sample("types.parquet")))[0]).slice(0, 9)).toEqual([
      ...["0.1", "0", "4611686018427387905", "2024-03-31T09:30:00.123456789Z", "2024-03-28", "09:30:00.000005"],
      ...["12345678901234567.89", "[1,2]", "'=1+1"],
    ]);
  });

  test("fit and project write its columns back as they were, beside the results", async () => {
    const direct = await fitTypes(sample("types.parquet"), "--save", "model.json");
    await fitTypes(sample("types.parquet"), "--out", "fit.parquet");
    await rows("project", "model.json", sample("types.parquet"), "--out", "project.parquet");
    // Parquet holds every digit of a result, and text ten.
    const shortened = (record) => ({
      ...record,
      ...Object.fromEntries(
        ["lambda", "distance", "fitted_x", "fitted_y"].map((name) => [
          name,
          record[name] && `${asWritten([+record[name]])}`,
        ]),
      ),
    });
    for (const name of ["fit.parquet", "project.parquet"])
      expect((await fitTypes(name)).map(shortened)).toMatchObject(direct.map(shortened));
    await bundled.rows("fit", sample("pandas.parquet"), "--out", `${cwd}/groups.parquet`);
    expect(column(await rows("fit", "groups.parquet", "--columns", "PC1:PC3"), "lambda")).toEqual([
      ...fit(cells).lambda,
    ]);
  });

  test("a table of text gets the types that keep its cells, also from a pipe", async () => {
    const text = "zip;count;x;y;ok\n007;1;0,5;1;true\n008;NA;1,5;2;FALSE\n009;3;2,5;3;\n";
    write("codes.csv", text);
    await fitTypes("codes.csv", "--out", "codes.parquet", "--curve", "curve.parquet", "--save", "codes.json");
    expect((await run(["project", "codes.json", "-", "--out", "piped.parquet"], text)).status).toBe(0);
    for (const name of ["codes.parquet", "piped.parquet"]) {
      const { layout } = await dataOf(readFileSync(`${cwd}/${name}`), {}, { formats: [parquet()] });
      expect(layout.stored.columns.slice(0, 6).map(({ type }) => type)).toEqual([
        "text",
        "integer",
        "number",
        "integer",
        "boolean",
        "number",
      ]);
      expect((await fitTypes(name))[1]).toMatchObject({ zip: "008", count: "", x: "1.5", ok: "false" });
    }
    expect((await dataOf(readFileSync(`${cwd}/curve.parquet`), {}, { formats: [parquet()] })).columns).toEqual([
      "x",
      "y",
      "lambda",
    ]);
  });

  test("a table of text that begins like it is still text", async () => {
    write("genes.csv", "PAR1,PAR2\n0,0\n3,4\n");
    expect(column(await rows("fit", "genes.csv"), "lambda").sort()).toEqual([0, 5]);
  });
});

describe("a fault is one line that names its cause and what is there, and nothing is written", () => {
  const [table, cellsFile] = [bytesOf("pandas.parquet"), bytesOf("cells.h5ad")];
  const blanked = (bytes, from, count) => Buffer.from(bytes).fill(0, from, from + count);
  write("cut.parquet", table.subarray(0, 5000));
  write("page.parquet", blanked(bytesOf("polars.parquet"), 4, 100));
  write("footer.parquet", blanked(table, table.length - 8 - table.readUInt32LE(table.length - 8), 40));
  write("cut.h5ad", cellsFile.subarray(0, 5000));
  write("heap.h5ad", blanked(cellsFile, cellsFile.indexOf("GCOL") + 16, 64));
  write("start.h5ad", blanked(cellsFile, 0, 8));
  const held =
    "its embeddings are X_pca (PC1:PC3), X_umap (UMAP1:UMAP2); obs has type, cluster, counts, batch, kept; X has G1, G2, G3, G4";
  test.each([
    ["cut.parquet", [], "not a whole Parquet file: its 5,000 bytes"],
    ["page.parquet", [], /column "PC1" cannot be read in rows 1 to 120, .*; the columns are PC1, PC2, PC3/],
    ["footer.parquet", [], "this Parquet file is damaged"],
    ["cut.h5ad", [], "it is cut off after 5,000 of its"],
    ["heap.h5ad", [], "this HDF5 file is damaged: the text at byte"],
    ["start.h5ad", [], "this is not a whole HDF5 file"],
    [sample("plain.h5"), [], "not AnnData: it has no obs; it has matrix"],
    [sample("cells.h5ad"), ["--columns", "X_scvi"], `there is no column "X_scvi"; ${held}`],
    [sample("cells.h5ad"), ["--columns", "PC1:PC15"], 'there is no column "PC15"'],
    [sample("cells.h5ad"), ["--layer", "counts"], 'there is no layer "counts"; it has X, raw, twice'],
    [sample("cells.h5ad"), ["--gene-names", "name"], 'var has no column "name"; it has symbol'],
    [sample("cells.h5ad"), ["--from", "type=Stem"], 'no row has "Stem"; the values are Ductal, Late'],
    [sample("polars.parquet"), ["--time", "day"], 'there is no column "day"; the columns are PC1, PC2, PC3'],
    [sample("polars.parquet"), ["--encoding", "utf-8"], "takes no encoding"],
    [sample("cells.csv"), ["--layer", "raw"], "--layer is for the format h5ad"],
  ])("%#", async (file, flags, message) => {
    const { status, stderr } = await run(["fit", file, flags, "--out", "never.parquet"]);
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(/^error: /)]]);
    expect(stderr).toMatch(message);
    expect(readdirSync(cwd).filter((name) => /never|part$/.test(name))).toEqual([]);
  });
});

test("a stranger's format is read and written, with its own flag, and is named if it fails", async () => {
  const { run, rows, read, write } = bundled;
  write(
    "pairs.mjs",
    `import { defineFormat } from ${JSON.stringify(import.meta.resolve("principal-curves"))};
    export default defineFormat({
      name: "pairs", description: "Bytes",
      schema: { unit: { type: "number", default: 1, description: "The length of a step" } },
      create: ({ unit }) => ({
        recognises: ({ head }) => head[0] === 255,
        async read(file) {
          const { size, read } = await file.random();
          if (size % 2 === 0) throw new Error("odd");
          const columns = [0, 1].map((j) => Array.from(read(1, size).filter((_, k) => k % 2 === j), (x) => unit * x));
          return { columns: [{ name: "x", type: "number" }, { name: "y", type: "number" }], read: (wanted) => [wanted.map((j) => columns[j])] };
        },
        suffixes: ["pairs"],
        async *write({ columns, read }) {
          for await (const block of read([columns.findIndex(({ name }) => name === "lambda")])) yield block[0].join(" ");
        },
      }),
    });`,
  );
  write("line.bin", Uint8Array.of(255, 0, 0, 3, 4));
  write("bad.bin", Uint8Array.of(255, 0));
  await rows(
    "fit",
    "line.bin",
    "--plugin",
    "./pairs.mjs",
    "--unit",
    "2",
    "--from",
    "0,0",
    "--out",
    "line.pairs",
    "--save",
    "line.json",
  );
  expect(read("line.pairs").split(" ").map(Number)).toEqual([0, expect.closeTo(10, 9)]);
  expect(+(await rows("project", "line.json", "line.bin", "--plugin", "./pairs.mjs"))[1].lambda).toBeCloseTo(5, 9);
  expect((await run(["fit", "bad.bin", "--plugin", "./pairs.mjs"])).stderr).toBe(
    'error: bad.bin: format "pairs" failed: odd\n',
  );
});
