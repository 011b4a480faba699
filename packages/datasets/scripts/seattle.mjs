// Writes src/seattle-days.ts from the hourly normals in the npm package vega-datasets. Needs npm and tar.
// Usage: node packages/datasets/scripts/seattle.mjs
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const SOURCE = "vega-datasets@3.3.1";
const TABLE = "package/data/seattle-weather-hourly-normals.csv";

function download() {
  const cwd = mkdtempSync(join(tmpdir(), "seattle-"));
  try {
    const tarball = execFileSync("npm", ["pack", SOURCE, "--silent"], { cwd, encoding: "utf8" }).trim();
    return execFileSync("tar", ["-xzOf", tarball, TABLE], { cwd, encoding: "utf8" });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const days = new Map();
for (const line of download().trim().split("\n").slice(1)) {
  const [time, , temperature] = line.split(",");
  const date = time.slice(0, 10);
  days.set(date, [...(days.get(date) ?? []), Number(temperature)]);
}

const cells = [...days.values()].map((hours) => (hours.reduce((sum, x) => sum + x) / hours.length).toFixed(2));
const lines = `${cells.map(Number).join(", ")},`.match(/\S.{0,116},(?= |$)/g);
writeFileSync(
  new URL("../src/seattle-days.ts", import.meta.url),
  `// Written by scripts/seattle.mjs from ${SOURCE}.

/** The mean temperature (°C) of each day from 1 January. */
export const SEATTLE_DAYS: readonly number[] = [
  ${lines.join("\n  ")}
];
`,
);
