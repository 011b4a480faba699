import { anndata } from "@principal-curves/anndata-format";
import { expect, test } from "vitest";
import { dataOf, openFile } from "../../../test/tables.js";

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
