// Bundles the command and Node's worker into a few files each, since loading some 240 modules would take 0.4 s.
// The browser's worker becomes one file that imports nothing, so that any server can serve it as it is.
import { readFileSync } from "node:fs";
import { build } from "rolldown";
import { writeNotices } from "../../scripts/notices.mjs";

// The libraries that this package lists load only when they are needed. Those that every run needs go inside.
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const outside = Object.keys(dependencies).filter((name) => !name.startsWith("@principal-curves/"));

// A user's bundler may leave a worker's address pointing among the app's own files, so the names are ours alone.
const node = await build({
  input: { bin: "dist/command.js", "principal-curves-worker-node": "dist/worker-node.js" },
  platform: "node",
  external: [...outside, "@principal-curves/plotting/png"],
  output: { dir: "dist", chunkFileNames: "chunk-[name].js", minify: true },
});
const browser = await build({
  input: "dist/worker.js",
  output: { file: "dist/principal-curves-worker.js", minify: true },
});
writeNotices([...node.output, ...browser.output]);
