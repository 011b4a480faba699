// Replaces the command and Node's worker with a few files each, since loading some 240 modules would take 0.4 s.
// The browser's worker becomes one file that imports nothing, so that any server can serve it as it is.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "rolldown";
import { writeNotices } from "../../scripts/notices.mjs";

// The libraries that this package lists load only when they are needed. Those that every run needs go inside.
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const outside = Object.keys(dependencies).filter((name) => !name.startsWith("@principal-curves/"));

const remove = (pattern) => {
  for (const name of readdirSync("dist").filter((file) => pattern.test(file))) rmSync(`dist/${name}`);
};

remove(/^chunk-/);
// A user's bundler may leave a worker's address pointing among the app's own files, so the names are ours alone.
const node = await build({
  input: { bin: "dist/bin.js", "principal-curves-worker-node": "dist/worker-node.js" },
  platform: "node",
  external: [...outside, "@principal-curves/plotting/png"],
  output: { dir: "dist", chunkFileNames: "chunk-[hash].js", minify: true },
});
const browser = await build({
  input: "dist/worker.js",
  output: { file: "dist/principal-curves-worker.js", minify: true },
});
remove(/^worker/);

writeNotices([...node.output, ...browser.output]);
