// The share of random curves that each method recovers, as a Markdown table. Arguments: the first and the last seed.
import { type Cloud, fit, judge, RANDOM_KINDS, randomCurve } from "principal-curves";

/** No constant of any method was chosen on these seeds. */
const [first = 1001, last = 1030] = process.argv.slice(2).map(Number);

/** `hs` cannot find out whether a cloud is a loop, so it is told. */
const recovers = (cloud: Cloud): boolean[] =>
  [{ method: "auto" }, { method: "hs", closed: cloud.closed }].map(
    (options) => judge(cloud, fit(cloud.points, options)).recovered,
  );

function printRow(name: string, verdicts: boolean[][]): void {
  const shares = [0, 1].map((k) => `${Math.round((100 * verdicts.filter((row) => row[k]).length) / verdicts.length)}%`);
  console.log(`| ${name} | ${shares.join(" | ")} |`);
}

console.log("| Kind | `auto` | `hs` |\n| --- | --- | --- |");
const all = RANDOM_KINDS.flatMap((kind) => {
  const verdicts = Array.from({ length: last - first + 1 }, (_, k) =>
    recovers(randomCurve({ kind, seed: first + k }).load()),
  );
  printRow(`\`${kind}\``, verdicts);
  return verdicts;
});
printRow("All", all);
