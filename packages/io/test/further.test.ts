import { toRows } from "@principal-curves/core";
import { openTable, readFirstColumn, readFurther, readRowNames } from "@principal-curves/io";
import { expect, test } from "vitest";

const CELLS = "cell,x\nc-1,0.5\nc-2,1.5\nc-3,2.5\n";
async function further(text, first = CELLS) {
  const found = await readFurther(() => openTable(text), await readRowNames(await openTable(first)));
  return [found.names, toRows(found.points).flat()];
}
const MATCHED = [
  ["a", "b"],
  [1, 2, 3, 4, 5, 6],
];

test.each([
  ["in order", "a,b\n1,2\n3,4\n5,6\n"],
  ["in order, if it only counts its rows", ",a,b\n0,1,2\n1,3,4\n2,5,6\n"],
  ["by name", ",a,b\nc-3,5,6\nc-1,1,2\nc-9,0,0\nc-2,3,4\n"],
  ["by names in a later column", ",a,b,barcode\n0,5,6,c-3\n1,1,2,c-1\n2,3,4,c-2\n"],
  [
    "by the index of a data frame in JSON",
    '{"columns":["a","b"],"index":["c-2","c-3","c-1"],"data":[[3,4],[5,6],[1,2]]}',
  ],
  ["turned, in order", "gene,V1,V2,V3\na,1,3,5\nb,2,4,6\n"],
  ["turned, by R's names", '"","c.2","c.1","c.3"\n"a",3,1,5\n"b",4,2,6\n'],
])("a second table is matched %s", async (_, text) => expect(await further(text)).toEqual(MATCHED));

test.each([
  ["a shuffled index", ",x\n0,0.5\n1,1.5\n2,2.5\n", ",a,b\n2,5,6\n0,1,2\n1,3,4\n"],
  ["IDs", "x,cell_id\n0.5,70\n1.5,20\n2.5,40\n", "id,a,b\n20,3,4\n40,5,6\n70,1,2\n"],
  ["IDs that are not row numbers", "id,x\n3,0.5\n1,1.5\n2,2.5\n", ",a,b\n1,1,2\n2,3,4\n3,5,6\n"],
])("numbers name rows too: %s", async (_, first, text) => expect(await further(text, first)).toEqual(MATCHED));

test("the names may be given as a list", async () => {
  const names = await readFirstColumn(await openTable(CELLS));
  const { points } = await readFurther(() => openTable("n,a\nc-3,3\nc-1,1\nc-2,2\n"), names);
  expect([...points.data]).toEqual([1, 2, 3]);
});

test.each([
  ["id,a\nc-1,1\nc-2,2\nc-4,3\n", 'nothing for the row "c-3"'],
  [",a\nc-1,1\nc-2,2\nc-3,3\nc-1,4\n", 'several rows named "c-1"'],
  ["cell,a\np,1\nq,2\nr,3\n", 'its names, such as "p", are not those of the rows that were fitted, such as "c-1"'],
  ["gene,p,q,r\na,1,3,5\nb,2,4,6\n", 'its names, such as "p"'],
  ["a\n1\n2\n", "it has 2 rows and 1 columns of numbers"],
  ["a,b,c\n1,2,3\n4,5,6\n7,8,9\n", "give both tables a column of their names"],
])("a second table that does not match, or could either way, is refused (%#)", (text, message) =>
  expect(further(text)).rejects.toThrow(message),
);
