import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const { PYTHON = "python3" } = process.env;

/** The path of a file, given relative to the built modules. */
export function pathTo(file: string): string {
  return fileURLToPath(new URL(file, import.meta.url));
}

/** Runs a program and returns its standard output. If it fails, throws an error with its standard error. */
export function runChild(program: string, args: readonly string[], cwd?: string): string {
  const { error, status, signal, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (error) throw error;
  if (status !== 0) throw new Error(stderr.trim() || `${program} ended with ${signal ?? `code ${status}`}`);
  return stdout;
}

/** Runs a module of `jobs/`, which reads `task` as JSON from its one argument. */
export function runJob(name: string, task: object): string {
  return runChild(process.execPath, [pathTo(`jobs/${name}.js`), JSON.stringify(task)]);
}

/** Calls `use` with the path of a temporary file that holds `content`. */
export function withFile<T>(content: string | Float64Array, use: (file: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "principal-curves-"));
  try {
    writeFileSync(join(folder, "input"), content);
    return use(join(folder, "input"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
