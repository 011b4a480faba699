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
  const [time, , temperature, wind] = line.split(",");
  const date = time.slice(0, 10);
  if (!days.has(date)) days.set(date, { temperatures: [], winds: [] });
  days.get(date).temperatures.push(Number(temperature));
  days.get(date).winds.push(Number(wind));
}

const cells = [...days.values()].flatMap(({ temperatures, winds }) => [
  (Math.max(...temperatures) - Math.min(...temperatures)).toFixed(1),
  (winds.reduce((sum, wind) => sum + wind) / winds.length).toFixed(3),
]);
const lines = `${cells.map(Number).join(", ")},`.match(/\S.{0,116},(?= |$)/g);
writeFileSync(
  new URL("../src/seattle-days.ts", import.meta.url),
  `// Written by scripts/seattle.mjs from ${SOURCE}.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: these are measurements

/** For each day from 1 January: the range of its hourly temperatures (°C), then its mean wind speed (m/s). */
export const SEATTLE_DAYS: readonly number[] = [
  ${lines.join("\n  ")}
];
`,
);
