import { expect, test } from "vitest";
import { recordsOf, scratchCommand } from "./command.js";

const { shell, read, write } = scratchCommand();
const rows = Array.from({ length: 120 }, (_, i) => [
  ["North", "South"][i % 2],
  i,
  50 * (i % 2) + 20 * Math.sin(i / 30),
]);
const table = (header, lines) => [header, ...lines.map((cells) => cells.join())].join("\n");

test("rows are projected on the saved curve of their own group", async () => {
  write("sites.csv", table("site,x,y", rows));
  await shell("fit sites.csv --by site --save sites.json --out fitted.csv");
  expect((await shell("project sites.json sites.csv")).stdout).toBe(read("fitted.csv"));

  write(
    "new.csv",
    table("place,x,y", [
      ["north", 0, 0],
      ["SOUTH", 0, 0],
      ["East", 0, 0],
    ]),
  );
  expect((await shell("project sites.json new.csv")).stderr).toContain('a model for each "site"');
  const { stdout, stderr } = await shell("project sites.json new.csv --by place");
  expect(recordsOf(stdout).map(({ distance }) => distance && Math.round(distance / 50))).toEqual([0, 1, ""]);
  expect(stderr).toContain("2 placed; 1 of a group that has no model");
});
