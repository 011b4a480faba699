// Measures the share of random curves that `auto` and `hs` recover, and writes it to the docs.
import { type Cloud, fit, judge, RANDOM_KINDS, randomCurve } from "principal-curves";
import { markdownTable, writeSection } from "./markdown.js";

/** No constant of any method was chosen on these seeds. */
const SEEDS = Array.from({ length: 30 }, (_, k) => 1001 + k);

/** `hs` cannot find out whether a cloud is a loop, so it is told. */
function recovers(cloud: Cloud): boolean[] {
  const settings = [{ method: "auto" }, { method: "hs", closed: cloud.closed }];
  return settings.map((options) => judge(cloud, fit(cloud.points, options)).recovered);
}

const rows: string[][] = [];
function addRow(name: string, verdicts: boolean[][]): boolean[][] {
  const shares = [0, 1].map((k) => `${Math.round((100 * verdicts.filter((row) => row[k]).length) / verdicts.length)}%`);
  rows.push([name, ...shares]);
  console.log(name, ...shares);
  return verdicts;
}

const all = RANDOM_KINDS.flatMap((kind) =>
  addRow(
    `\`${kind}\``,
    SEEDS.map((seed) => recovers(randomCurve({ kind, seed }).load())),
  ),
);
addRow("All", all);
writeSection("docs/automatic-fit.md", "recovery", markdownTable(["Kind", "`auto`", "`hs`"], rows));
