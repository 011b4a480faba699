// The `test` script of each package and app: builds it with what it needs, then runs its tests from the root.
// Any arguments go to Vitest.
import { spawnSync } from "node:child_process";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = relative(root, process.cwd());

for (const args of [
  ["scripts/build.mjs", "--quiet", basename(folder)],
  ["node_modules/vitest/vitest.mjs", "run", join(folder, "test/"), ...process.argv.slice(2)],
]) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
