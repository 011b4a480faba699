import { oneName, openTable, readData, splitNames } from "@principal-curves/io/internal";
import { expect, test } from "vitest";

const CELLS =
  "x,y,type,cluster,last\n0,0,Stem,3,0\n1,0, stem ,3,0\n2,0,Stem,03,0\n3,1,NA,5,0\n4,1,Beta,5,yes\n4,-1,Alpha,7,0\n";
const optionsOf = async (roles) => (await readData(await openTable(CELLS), { columns: ["x", "y"], ...roles })).options;

test("labels are read in any letter case, and states are labels, marked rows or points", async () => {
  expect(await optionsOf({ labels: "type", from: "STEM", to: ["alpha", "last", [4, 0]] })).toMatchObject({
    labels: ["Stem", "Stem", "Stem", null, "Beta", "Alpha"],
    from: "Stem",
    to: ["Alpha", { rows: Int32Array.of(4) }, [4, 0]],
  });
});

test("numbers are labels if they all are, and otherwise a point", async () => {
  expect(
    await optionsOf({
      labels: "cluster",
      from: [5],
      to: [
        [7, 5],
        [7, 1],
      ],
    }),
  ).toMatchObject({ from: "5", to: ["7", "5", [7, 1]] });
});

test("an unknown state is refused with the labels that there are", () =>
  expect(optionsOf({ labels: "type", to: ["Delta"] })).rejects.toThrow(
    'column "type": to is "Delta", which no row has; the labels are Alpha, Beta, Stem',
  ));

test.each([
  ['"T cell, CD4",B', ["T cell, CD4", "B"]],
  ["T cell, CD4,B", ["T cell, CD4", "B"]],
  ['type="t cell, cd4"', ["T cell, CD4"]],
  ["type=B,T cell,CD4", ["B", "T cell, CD4"]],
  ["A,B", ["A", "B"]],
  ['"A,B"', ["A,B"]],
])("a label may hold a comma: %s", async (list, to) => {
  const table = await openTable('x,y,type\n0,0,A\n1,0,B\n2,0,"A,B"\n3,1,"T cell, CD4"\n');
  const roles = { labels: "type", from: oneName('"T cell, CD4"'), to: splitNames(list) };
  expect((await readData(table, roles)).options).toMatchObject({ from: "T cell, CD4", to });
});
