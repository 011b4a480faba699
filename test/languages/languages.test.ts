// Runs the pages for R and Python, and has pyarrow read the Parquet that the command writes.
// It needs Rscript with jsonlite and reticulate, and python with anndata and pyarrow.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

/** Runs the samples of a page and then `more`, whose last line of output is JSON. */
function runPage(command, page, more) {
  const samples = Array.from(readFileSync(page, "utf8").matchAll(/^```(?:r|python)\n(.*?)^```/gms), ([, code]) => code);
  writeFileSync(join(cwd, "script"), [...samples, readFileSync(more, "utf8")].join("\n"));
  return JSON.parse(run(command, "script").trim().split("\n").at(-1));
}

test.each([
  ["Rscript", "docs/from-r.md", "test/languages/more.R"],
  ["python", "docs/from-python.md", "test/languages/more.py"],
])("%s fits a matrix, a data frame and an AnnData object as the command does", (command, page, more) => {
  expect(runPage(command, page, more)).toEqual({
    matrix: lambda,
    frame: lambda,
    anndata: lambda,
    gaps: [false, true, false],
    error: expect.stringContaining('there is no column "nothing"'),
  });
});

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
