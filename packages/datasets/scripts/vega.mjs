// Reads a table from the npm package vega-datasets. Needs npm and tar.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const SOURCE = "vega-datasets@3.3.1";

/** The lines of a CSV file, without its header. */
export function download(name) {
  const cwd = mkdtempSync(join(tmpdir(), "vega-"));
  try {
    const tarball = execFileSync("npm", ["pack", SOURCE, "--silent"], { cwd, encoding: "utf8" }).trim();
    const text = execFileSync("tar", ["-xzOf", tarball, `package/data/${name}`], { cwd, encoding: "utf8" });
    return text.trim().split(/\r?\n/).slice(1);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
