// Under `ulimit -v`, as cluster schedulers set it.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { arc, fit, toRows } from "principal-curves";
import { afterAll, describe, expect, test } from "vitest";
import { bin } from "./command.js";

const cwd = mkdtempSync(join(tmpdir(), "principal-curves-limit-"));
afterAll(() => rmSync(cwd, { recursive: true }));

// A cluster's machine has more cores than the limit has room for workers.
writeFileSync(
  join(cwd, "cores.cjs"),
  'require("node:os").availableParallelism = () => 64; require("node:module").syncBuiltinESMExports();',
);
const limit = (gigabytes) => ["-c", `ulimit -v ${gigabytes * 1e6} && exec "$@"`, "sh", process.execPath];
const limited = (gigabytes, args, env = {}) =>
  spawnSync("sh", [...limit(gigabytes), "--require", "./cores.cjs", ...args], {
    cwd,
    env: { ...process.env, NODE_OPTIONS: "", ...env },
    encoding: "utf8",
  });

describe.runIf(process.platform === "linux")("with little address space", () => {
  test.each([
    [300, ["--bootstrap", "40", "--workers", "64"]],
    [300_000, []],
  ])("the command fits and plots %i rows with %j", (n, flags) => {
    const { points } = arc({ n }).load();
    writeFileSync(join(cwd, "in.csv"), ["x,y", ...toRows(points)].join("\n"));
    const args = `fit in.csv --json --out ${n}.csv --plot ${n}.png`.split(" ");
    const { status, stdout, stderr } = limited(8, [bin, ...args, ...flags]);
    expect(status, stderr).toBe(0);
    expect(stderr).not.toContain("workers cannot start");
    expect(JSON.parse(stdout).length).toBe(fit(points).curves[0].length);
    const lines = readFileSync(join(cwd, `${n}.csv`), "utf8").trim();
    expect(lines.split("\n")).toHaveLength(n + 1);
    expect(readFileSync(join(cwd, `${n}.png`), "latin1").slice(1, 4)).toBe("PNG");
  });

  test("the command keeps its exit code", () => {
    expect(limited(8, [bin, "fit", "absent.csv"])).toMatchObject({
      status: 1,
      stderr: "error: absent.csv: no such file or directory\n",
    });
  });

  test("a signal ends the whole command", async () => {
    writeFileSync(join(cwd, "wait.mjs"), 'console.log("in"); await new Promise(() => setInterval(() => {}, 1000));');
    const child = spawn("sh", [...limit(8), bin, "methods", "--plugin", "./wait.mjs"], { cwd });
    await once(child.stdout, "data");
    child.kill("SIGTERM");
    // The streams close only when every process that holds them has ended.
    expect(await once(child, "close")).toEqual([null, "SIGTERM"]);
  });

  test.each([8, 16])("the library runs in %i GB, or names a remedy that works", (gigabytes) => {
    const script = `import { arc, bootstrapAsync, fit } from "${new URL("../dist/index.js", import.meta.url)}";
      const { points } = arc().load();
      try {
        for (const method of ["auto", "em", "polyline"]) fit(points, { method });
        await bootstrapAsync(points, { replicates: 20, workers: 64 });
        console.log("done");
      } catch (error) {
        console.log(String(error));
      }`;
    const run = (env?) => limited(gigabytes, ["--input-type=module", "-e", script], env).stdout;
    const NODE_OPTIONS = "--disable-wasm-trap-handler";
    // The newest versions of Node apply the remedy themselves.
    expect(run()).toMatch(new RegExp(`^(done|MemoryError: no address space .* NODE_OPTIONS=${NODE_OPTIONS})\n$`));
    expect(run({ NODE_OPTIONS })).toBe("done\n");
  });
});
