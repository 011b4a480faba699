// Replaces the command and Node's worker with a few files each, since loading some 240 modules would take 0.4 s.
import { readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";

// The libraries that this package lists load only when they are needed. Those that every run needs go inside.
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const outside = Object.keys(dependencies).filter((name) => !name.startsWith("@principal-curves/"));

for (const name of readdirSync("dist").filter((file) => file.startsWith("chunk-"))) rmSync(`dist/${name}`);
const { output } = await build({
  input: ["dist/bin.js", "dist/worker-node.js"],
  platform: "node",
  external: [...outside, "@principal-curves/plotting/png"],
  // Its source, unlike its build, can be cut down to the one decomposition in use.
  resolve: { alias: { "ml-matrix": realpathSync("../core/node_modules/ml-matrix/src/index.js") } },
  output: { dir: "dist", chunkFileNames: "chunk-[hash].js", minify: true },
});

const modules = output.flatMap(({ moduleIds = [] }) => moduleIds.map((id) => id.replaceAll("\\", "/")));
const inside = new Set(modules.flatMap((id) => id.match(/^.*\/node_modules\/[^/]+/) ?? []));
const licences = [...inside].map(
  (folder) => `${folder.split("/").at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}`,
);
// pnpm leaves the project's own licence out of a tarball in which a file's name has that word in it.
writeFileSync("dist/THIRD-PARTY.txt", licences.sort().join("\n\n"));
