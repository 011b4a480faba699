// Has pyarrow read the Parquet that the command writes.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const cwd = mkdtempSync(join(tmpdir(), "principal curves "));
afterAll(() => rmSync(cwd, { recursive: true }));
const bin = resolve("packages/principal-curves/dist/bin.js");
writeFileSync(join(cwd, "principal-curves"), `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`, { mode: 0o755 });
const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, FILES: resolve("test/fixtures/files") };
const run = (command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const printed = run("./principal-curves", "fit", join(env.FILES, "cells.csv")).trim().split("\n");
const lambda = printed.slice(1).map((line) => expect.closeTo(Number(line.split(",")[5]), 9));

test("pyarrow reads the Parquet that the command writes, with the input's columns as they were", () => {
  run("./principal-curves", "fit", join(env.FILES, "types.parquet"), "--columns", "x,y", "--out", "types.parquet");
  for (const name of ["pandas.parquet", "cells.h5ad", "cells.csv"])
    run("./principal-curves", "fit", join(env.FILES, name), "--out", `${name}.parquet`);
  expect(JSON.parse(run("python", resolve("test/languages/read_back.py")))).toEqual({
    unchanged: [true, true],
    missing: 1,
    lambda: [lambda, lambda, lambda],
  });
});
