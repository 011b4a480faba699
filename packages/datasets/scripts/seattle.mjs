// Writes src/seattle-days.ts from the hourly normals in the npm package vega-datasets.
// Usage: node packages/datasets/scripts/seattle.mjs
import { writeFileSync } from "node:fs";
import { download, SOURCE } from "./vega.mjs";

const days = new Map();
for (const line of download("seattle-weather-hourly-normals.csv")) {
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
