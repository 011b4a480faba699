// Measures the share of random curves and networks that the default recovers, and writes it to the docs.
import {
  type Cloud,
  type FitOptions,
  fit,
  judge,
  NETWORK_KINDS,
  RANDOM_KINDS,
  randomCurve,
  randomNetwork,
} from "principal-curves";
import { markdownTable, writeSection } from "./markdown.js";

/** No constant of any method was chosen on these seeds. */
const SEEDS = Array.from({ length: 30 }, (_, k) => 3001 + k);

/** Fits each kind at each seed, and writes a table of how often each of some `tests` holds. */
function measure<Kind>(
  section: string,
  header: string[],
  kinds: Kind[],
  tests: (kind: Kind, seed: number) => boolean[],
): void {
  const rows: string[][] = [];
  function addRow(name: string, verdicts: boolean[][]): boolean[][] {
    const shares = header.map(
      (_, k) => `${Math.round((100 * verdicts.filter((row) => row[k]).length) / verdicts.length)}%`,
    );
    rows.push([name, ...shares]);
    console.log(name, ...shares);
    return verdicts;
  }
  addRow(
    "All",
    kinds.flatMap((kind) =>
      addRow(
        `\`${kind}\``,
        SEEDS.map((seed) => tests(kind, seed)),
      ),
    ),
  );
  writeSection("docs/automatic-fit.md", section, markdownTable(["Kind", ...header], rows));
}

const recovers = (cloud: Cloud, options: FitOptions): boolean => judge(cloud, fit(cloud.points, options)).recovered;

measure("recovery", ["`auto`", "`hs`", "`auto` gives several curves"], RANDOM_KINDS, (kind, seed) => {
  const cloud = randomCurve({ kind, seed }).load();
  const result = fit(cloud.points);
  // `hs` cannot find out whether a cloud is a loop, so it is told.
  return [
    judge(cloud, result).recovered,
    recovers(cloud, { method: "hs", closed: cloud.closed }),
    result.curves.length > 1,
  ];
});

measure("networks", ["`auto`", "`graph`"], NETWORK_KINDS, (kind, seed) => {
  const cloud = randomNetwork({ kind, seed }).load();
  return ["auto", "graph"].map((method) => recovers(cloud, { method, from: new Float64Array(cloud.points.dim) }));
});
