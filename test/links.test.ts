import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const inside = (folder, options) => readdirSync(folder, options).map((name) => join(folder, name));
const manual = inside("docs", { recursive: true }).filter((path) => path.endsWith(".md"));
const readmes = ["packages", "apps", "bindings", "examples"]
  .flatMap((folder) => inside(folder))
  .map((folder) => join(folder, "README.md"))
  .filter(existsSync);
const changesets = inside(".changeset").filter((path) => path.endsWith(".md"));

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```/gms, "");
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

/** The `[path, anchor]` of each link and picture of a page, and of each page of the manual that it names. */
function targetsOf(page) {
  const prose = proseOf(page);
  const links = Array.from(prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g), ([, path, anchor]) => [
    path ? join(dirname(page), path) : page,
    anchor,
  ]);
  return [...links, ...Array.from(prose.matchAll(/`(docs\/[\w/-]+\.md)`/g), ([, path]) => [path, ""])];
}

test.each(["README.md", ...manual, ...readmes, ...changesets])("the links of %s lead somewhere", (page) => {
  const isBroken = ([path, anchor]) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  expect(targetsOf(page).filter(isBroken)).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(targetsOf("README.md").map(([path]) => path)).toEqual(expect.arrayContaining(manual));
});
