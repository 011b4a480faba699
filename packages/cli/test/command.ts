import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { plugins as auto } from "@principal-curves/auto-fitter";
import { run } from "@principal-curves/cli";
import { createRegistry } from "@principal-curves/core";
import { plugins as datasets } from "@principal-curves/datasets";
import { plugins as em } from "@principal-curves/em-fitter";
import { plugins as graph } from "@principal-curves/graph-fitter";
import { plugins as hs } from "@principal-curves/hs-fitter";
import { plugins as parquet } from "@principal-curves/parquet-format";
import { plugins as plots } from "@principal-curves/plotting";
import { plugins as polyline } from "@principal-curves/polyline-fitter";
import { plugins as smoothers } from "@principal-curves/smoothers";
import { withRegistry } from "@principal-curves/workers";
import { afterAll, vi } from "vitest";
import { casePath } from "../../../test/cases.js";

export const registry = createRegistry([auto, hs, em, graph, polyline, smoothers, datasets, plots, parquet].flat());

/** The library's functions for the same methods. */
export const { fit, crossValidate } = withRegistry(registry);

/** The rows of a CSV text, as objects. */
export function recordsOf(text) {
  const cellsOf = (line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) => cell.replace(/^"|"$/g, ""));
  const [names, ...rows] = text.trimEnd().split("\n").map(cellsOf);
  return rows.map((cells) => Object.fromEntries(cells.map((cell, j) => [names[j], cell])));
}

/** Matches numbers as a table of results spells them, which is to ten digits. */
export const asWritten = (values) => Array.from(values, (value) => Number(value.toPrecision(10)));

/** Runs the command in this process, which is far quicker than starting one, and gives what it wrote. */
export async function runHere(plugins, args, input = "") {
  const said = { stdout: "", stderr: "" };
  const spies = Object.keys(said).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text, done) => {
      said[name] += Buffer.from(text);
      done?.();
      return true;
    }),
  );
  spies.push(vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(input)])));
  try {
    return { status: await run(plugins, args), ...said };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** The command, in a folder of its own. `execute` runs it there, given its arguments and its standard input. */
export function scratchCommand(execute = (args, input) => runHere(registry, args, input)) {
  const cwd = mkdtempSync(join(tmpdir(), "principal-curves-command-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  async function runThere(args, input) {
    const before = process.cwd();
    process.chdir(cwd);
    try {
      return await execute(args.flat(), input);
    } finally {
      process.chdir(before);
    }
  }
  return {
    cwd,
    run: runThere,
    /** Takes the arguments as one line, in which "@name" is a generated table. */
    shell: (line, input) =>
      runThere(
        line.split(" ").map((word) => (word[0] === "@" ? casePath(word.slice(1)) : word)),
        input,
      ),
    /** The rows that it prints. It must not fail. */
    async rows(...args) {
      const { status, stdout, stderr } = await runThere(args);
      if (status !== 0) throw new Error(stderr);
      return recordsOf(stdout);
    },
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    write: (name, content) => writeFileSync(join(cwd, name), content),
  };
}

/** The lines of a CSV text that has no quotes, as lists. */
export const table = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
