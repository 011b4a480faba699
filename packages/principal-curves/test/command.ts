import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll } from "vitest";

/** A file that a real writer made. */
export const sample = (name) => resolve("test/fixtures/files", name);

/** The rows of a CSV text, as objects. */
export function recordsOf(text) {
  const cellsOf = (line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) => cell.replace(/^"|"$/g, ""));
  const [names, ...rows] = text.trimEnd().split("\n").map(cellsOf);
  return rows.map((cells) => Object.fromEntries(cells.map((cell, j) => [names[j], cell])));
}

/** The command, in a folder of its own. */
export function scratchCommand() {
  const cwd = mkdtempSync(join(tmpdir(), "principal-curves-command-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const bin = resolve("packages/principal-curves/dist/bin.js");
  const run = (args, input) => spawnSync(process.execPath, [bin, ...args.flat()], { cwd, input, encoding: "utf8" });
  return {
    cwd,
    run,
    /** The rows that it prints. It must not fail. */
    rows(...args) {
      const { status, stdout, stderr } = run(args);
      if (status !== 0) throw new Error(stderr);
      return recordsOf(stdout);
    },
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    write: (name, content) => writeFileSync(join(cwd, name), content),
  };
}

/** Matches numbers as a table of results spells them, which is to ten digits. */
export const asWritten = (values) => Array.from(values, (value) => Number(value.toPrecision(10)));
