// Writes what two manifests must repeat, or with --check fails if they are out of date. The root, which is what git
// installs, needs every outside dependency and the entry points. `principal-curves` needs those that its bundles load.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const read = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
const ranges = Object.fromEntries(
  readdirSync("packages")
    .filter((name) => name !== "principal-curves")
    .flatMap((name) => Object.entries(read(`packages/${name}`).dependencies ?? {}))
    .filter(([, range]) => !range.startsWith("workspace:"))
    .sort(([a], [b]) => (a < b ? -1 : 1)),
);
const { dependencies, exports, imports, bin } = read("packages/principal-curves");
const repeated = {
  ".": { dependencies: ranges, exports, imports, bin },
  "packages/principal-curves": {
    dependencies: Object.fromEntries(Object.entries(dependencies).map(([name, own]) => [name, ranges[name] ?? own])),
  },
};
for (const [folder, fields] of Object.entries(repeated)) {
  const [was, wanted] = [read(folder), { ...read(folder), ...fields }].map((own) => JSON.stringify(own, null, 2));
  if (was === wanted) continue;
  if (process.argv.includes("--check")) throw new Error(`${folder}/package.json is out of date; run npm run format`);
  writeFileSync(`${folder}/package.json`, `${wanted}\n`);
}
