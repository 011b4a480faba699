import { readFileSync } from "node:fs";
import { anndata } from "@principal-curves/anndata-format";
import { toRows } from "@principal-curves/core";
import { readData } from "@principal-curves/io";
import { expect, test } from "vitest";
import { dataOf, openFile, sample } from "../../../test/tables.js";

const formats = [anndata()];
const fixture = (name) => new URL(`fixtures/${name}.h5ad.gz`, import.meta.url);
const expected = (width) => Array.from({ length: 64 * width }, (_, k) => Math.floor(k / width) / 4 + (k % width));

test.each(["lzf", "zstd", "half", "wide"])("%s gives its embedding and its genes", async (name) => {
  const { points, smooth } = await dataOf(fixture(name), { smooth: ["X"] }, { formats });
  expect([[...points.data], [...smooth.points.data]]).toEqual([expected(2), expected(3)]);
});

test("a repeated gene gets a name that no other has", async () => {
  const { smooth } = await dataOf(fixture("lzf"), { smooth: ["X"] }, { formats });
  expect(smooth.names).toEqual(["Nkx2", "Nkx2-2", "Nkx2-1"]);
});

test("the columns of obs say what they are", async () => {
  const { layout } = await openFile(fixture("lzf"), { formats });
  expect(layout.stored.columns.slice(0, 3)).toMatchObject([
    { name: "obs_names", index: true },
    { name: "stage", role: "category", levels: ["early", "middle", "late"], ordered: true },
    { name: "source", type: "integer", unsigned: true },
  ]);
});

test.each(["genes", "levels"])("more %s than the file can hold are refused", (name) =>
  expect(openFile(fixture(name), { formats })).rejects.toThrow("declares 100,000,000 values"),
);

const cells = Array.from({ length: 120 }, (_, i) => i);
const genes = cells.map((i) => [Math.round((12 * i) / 119), Number(i % 7 === 0), 12 - Math.round((12 * i) / 119), 0]);
const bytesOf = (name) => readFileSync(sample(name));

test.each([
  ["sparse by rows", "cells.h5ad", {}, 1, 4],
  ["sparse by columns", "old.h5ad", {}, 1, 4],
  ["a dense layer of 64-bit integers", "cells.h5ad", { layer: "twice" }, 2, 4],
  ["raw", "cells.h5ad", { layer: "raw" }, 3, 2],
])("genes are read from %s", async (_, name, options, factor, count) => {
  const { smooth } = await dataOf(bytesOf(name), { smooth: ["X"] }, { formats: [anndata(options)] });
  expect(toRows(smooth.points)).toEqual(genes.map((row) => row.slice(0, count).map((value) => factor * value)));
});

test.each(["cells.h5ad", "old.h5ad"])("columns of %s can be read in any order, or one after another", async (name) => {
  const table = await openFile(bytesOf(name), { formats: [anndata({ geneNames: "symbol" })] });
  const names = ["Up", "Spiky", "Down", "Up-1"];
  for (const wanted of [[0], [1], [2, 3], [3, 0]]) {
    const { smooth } = await readData(table, { smooth: wanted.map((j) => names[j]) });
    expect(toRows(smooth.points)).toEqual(genes.map((row) => wanted.map((j) => row[j])));
  }
});

test.each(["cells.h5ad", "old.h5ad", "matrix.h5ad"])("%s gives the components that its CSV holds", async (name) => {
  const [own, text] = [await dataOf(bytesOf(name), {}, { formats }), await dataOf(bytesOf("cells.csv"))];
  expect([own.columns, toRows(own.points)]).toEqual([["PC1", "PC2", "PC3"], toRows(text.points)]);
});

test("another embedding can be chosen by its name", async () => {
  const [umap, pca] = [
    await dataOf(bytesOf("cells.h5ad"), { columns: ["X_umap"] }, { formats }),
    await dataOf(bytesOf("cells.csv")),
  ];
  expect(toRows(umap.points)).toEqual(toRows(pca.points).map(([first, second]) => [2 * first, 2 * second]));
});

test.each([
  ["a file that is cut off", bytesOf("cells.h5ad").subarray(0, 5000), {}, "it is cut off after 5,000 of its"],
  ["other HDF5", bytesOf("plain.h5"), {}, "not AnnData: it has no obs; it has matrix"],
  ["an unknown layer", bytesOf("cells.h5ad"), { layer: "counts" }, 'there is no layer "counts"; it has X, raw, twice'],
  ["unknown gene names", bytesOf("cells.h5ad"), { geneNames: "name" }, 'var has no column "name"; it has symbol'],
])("%s is refused", (_, bytes, options, message) =>
  expect(openFile(bytes, { formats: [anndata(options)] })).rejects.toThrow(message),
);
