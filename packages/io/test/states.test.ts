import { toRows } from "@principal-curves/core";
import { openTable, readData, readFurther } from "@principal-curves/io";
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

const further = async (text, names = ["c-1", "c-2", "c-3"]) => {
  const found = await readFurther(() => openTable(text), names);
  return [found.names, toRows(found.points)];
};

test.each([
  ["in order", "a,b\n1,2\n3,4\n5,6\n"],
  ["by name", ",a,b\nc-3,5,6\nc-1,1,2\nc-9,0,0\nc-2,3,4\n"],
  ["turned, in order", "gene,p,q,r\na,1,3,5\nb,2,4,6\n"],
  ["turned, by R's names", '"","c.2","c.1","c.3"\n"a",3,1,5\n"b",4,2,6\n'],
])("a second table is matched %s", async (_, text) =>
  expect(await further(text)).toEqual([
    ["a", "b"],
    [
      [1, 2],
      [3, 4],
      [5, 6],
    ],
  ]),
);

test.each([
  ["id,a\nc-1,1\nc-2,2\nc-4,3\n", 'nothing for the row "c-3"'],
  ["a\n1\n2\n", "it has 2 rows and 1 columns of numbers"],
  ["a,b,c\n1,2,3\n4,5,6\n7,8,9\n", "name them in the first column of both tables"],
])("a second table that does not match, or could either way, is refused (%#)", (text, message) =>
  expect(further(text)).rejects.toThrow(message),
);
