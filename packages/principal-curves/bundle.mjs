// Replaces the command and Node's worker with a few files each, since loading some 240 modules would take 0.4 s.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "rolldown";
import { NOTICES, writeNotices } from "../../scripts/notices.mjs";

// The libraries that this package lists load only when they are needed. Those that every run needs go inside.
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const outside = Object.keys(dependencies).filter((name) => !name.startsWith("@principal-curves/"));

for (const name of readdirSync("dist").filter((file) => file.startsWith("chunk-"))) rmSync(`dist/${name}`);
const { output } = await build({
  input: ["dist/bin.js", "dist/worker-node.js"],
  platform: "node",
  external: [...outside, "@principal-curves/plotting/png"],
  output: { dir: "dist", chunkFileNames: "chunk-[hash].js", minify: true },
});

writeNotices(output, [readFileSync(`../core/${NOTICES}`, "utf8")]);
