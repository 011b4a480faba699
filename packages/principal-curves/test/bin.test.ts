import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { bin, spawned } from "./command.js";

test("rows go from standard input to standard output, and the summary to standard error", () => {
  const { status, stdout, stderr } = spawned(["fit", "-", "--method", "line"], "x,y\n0,0\n3,4\n6,8\n");
  const rows = stdout.trim().split("\n").slice(1);
  expect(status).toBe(0);
  expect(Number(rows[1].split(",")[2])).toBeCloseTo(5);
  expect(stderr).toMatch(/length: +10\n/);
});

test("a fault is one line and exit code 1", () => {
  expect(spawned(["fit", "-"], "x,y\n0,0\n3,four\n6,8\n")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^error: standard input: line 3, column "y": [^\n]*\n$/),
  });
});

test("a reader that stops early is no fault", async () => {
  const child = spawn(process.execPath, [bin, "fit", "--dataset", "seattle", "--method", "hs"]);
  child.stdout.destroy();
  child.stderr.resume();
  expect(await once(child, "close")).toEqual([0, null]);
});
