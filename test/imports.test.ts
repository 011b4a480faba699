import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const folders = ["packages", "apps"].flatMap((group) => readdirSync(group).map((name) => join(group, name)));
const filesIn = (part) =>
  folders
    .map((folder) => join(folder, part))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith(".ts"));
const importsOf = (file) =>
  Array.from(
    readFileSync(file, "utf8").matchAll(/(?:^(?:import|export|\}).* from |import\()"([^"?]+)/gm),
    ([, path]) => path,
  );

test("no file imports itself by way of others, even for types", () => {
  const left = new Map(
    [...filesIn("src"), ...filesIn("assembly")].map((file) => [
      file,
      importsOf(file)
        .filter((path) => path.startsWith("."))
        .map((path) => `${join(dirname(file), path).replace(/\.js$/, "")}.ts`),
    ]),
  );
  expect(left.size).toBeGreaterThan(200);
  // A file that imports none of those left, or that none of them imports, is on no cycle.
  for (let size = 0; size !== left.size; ) {
    size = left.size;
    const imported = new Set([...left.values()].flat());
    for (const [file, needs] of left)
      if (!imported.has(file) || !needs.some((need) => left.has(need))) left.delete(file);
  }
  expect([...left.keys()]).toEqual([]);
});

test("a fitter uses another only by its public face, and only auto and em need one", () => {
  const uses = filesIn("src")
    .filter((file) => file.includes("-fitter"))
    .flatMap((file) =>
      importsOf(file).flatMap((path) => (path.includes("-fitter") ? `${file.split(/[/\\]/)[1]} ${path}` : [])),
    );
  expect([...new Set(uses)].sort()).toEqual([
    "auto-fitter @principal-curves/area-fitter",
    "auto-fitter @principal-curves/lineage-fitter",
    "auto-fitter @principal-curves/track-fitter",
    "em-fitter @principal-curves/hs-fitter",
  ]);
});

test("tests run the build: a package by its name, and its insides from dist", () => {
  const others = filesIn("test").filter((file) =>
    importsOf(file).some((path) => /\/src\/|dist\/(index|toolkit|internal)\./.test(path)),
  );
  expect(others).toEqual([]);
});
