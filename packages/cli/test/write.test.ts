import { pbkdf2 } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { writeOutputs } from "../dist/output/write.js";

/** Keeps the threads that do file work busy, and ends after whatever was queued for them before it. */
const occupyThreads = () =>
  Promise.all(Array.from({ length: 8 }, () => promisify(pbkdf2)("", "", 20_000, 8, "sha256")));

test("an output that fails at once leaves no draft, however slow the disk", async () => {
  const folder = mkdtempSync(join(tmpdir(), "principal-curves-"));
  const failing = { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(new Error("no ink")) }) };
  const busy = occupyThreads();
  await expect(writeOutputs([[join(folder, "a.svg"), failing]])).rejects.toThrow("no ink");
  await Promise.all([busy, occupyThreads()]);
  expect(readdirSync(folder)).toEqual([]);
  rmSync(folder, { recursive: true });
});
