import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

test("the root, which is what git installs, repeats the packages' outside dependencies and entry points", () => {
  const needed = readdirSync("packages").flatMap((name) => Object.entries(read(`packages/${name}`).dependencies ?? {}));
  const { exports, bin } = read("packages/principal-curves");
  const root = read(".");
  expect(root.dependencies).toEqual(Object.fromEntries(needed.filter(([, range]) => !range.startsWith("workspace:"))));
  expect([root.exports, root.bin]).toEqual([exports, bin]);
});
