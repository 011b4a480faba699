// Writes src/gapminder-countries.ts from the npm package vega-datasets.
// Usage: node packages/datasets/scripts/gapminder.mjs
import { writeFileSync } from "node:fs";
import { download, SOURCE } from "./vega.mjs";

const rows = download("gapminder-health-income.csv").map((line) => {
  const [, country, income, health] = /^"?(.+?)"?,([\d.]+),([\d.]+),\d+,\w+$/.exec(line);
  return `  [${JSON.stringify(country)}, ${Number(income)}, ${Number(health)}],`;
});
writeFileSync(
  new URL("../src/gapminder-countries.ts", import.meta.url),
  `// Written by scripts/gapminder.mjs from ${SOURCE}. The data are Gapminder's, under CC BY 4.0.

/** Each country's name, its income per person in dollars, and its life expectancy in years. */
export const COUNTRIES: readonly [string, number, number][] = [
${rows.join("\n")}
];
`,
);
