import { existsSync } from "node:fs";
import { join } from "node:path";
import { toRows } from "@principal-curves/core";
import { randomCells } from "@principal-curves/datasets";
import { embedLineages, lineageDifferences, lineageTrends, spline } from "@principal-curves/smoothers";
import { expect, test } from "vitest";
import { fit, recordsOf, scratchCommand } from "./command.js";

const { cwd, shell, read, write } = scratchCommand();
const { points, states } = randomCells({ n: 400, dim: 3 }).load();
const [rows, { labels, to }] = [toRows(points), states];
const embedding = rows.map(([a, b, c]) => [a + c, b - c]);
const names = ["noise", "=Marker"];
const genes = labels.map((label, i) => [i % 7, Number(label === to[1])]);
write(
  "cells.csv",
  ["cell,a,b,c,type,u,v", ...rows.map((row, i) => [`c${i}`, row, labels[i], embedding[i]])].join("\n"),
);
write("genes.csv", [`cell,${names}`, ...genes.map((row, i) => `c${i},${row}`).reverse()].join("\n"));
const fitting = `fit cells.csv --columns a,b,c --labels type --from A1 --to ${to}`;
const result = fit(points, { labels, from: "A1", to });
const rounded = (x) => String(Number(x.toPrecision(5)));

test("writes the library's lineages in the embedding, or else in the fitted columns", async () => {
  await shell(`${fitting} --embedding u,v --lineage-curves lines.csv`);
  const lines = embedLineages(result, embedding).flatMap(({ name, pseudotime, points: line }) =>
    toRows(line).map(([u, v], k) => ({ lineage: name, pseudotime: `${pseudotime[k]}`, u: `${u}`, v: `${v}` })),
  );
  expect(recordsOf(read("lines.csv"))).toEqual(lines);
  await shell(`${fitting} --lineage-curves own.csv`);
  expect(read("own.csv")).toMatch(/^lineage,pseudotime,a,b,c\n/);
});

test("writes bands and differences, and draws chosen genes, from one second table", async () => {
  const { stdout } = await shell(
    `${fitting} --trends-of genes.csv --trends t.csv --differences d.csv --level 0.8 --trends-df 9 --plot-trends =marker --plot genes.svg --title <Genes> --width 500 --height 300`,
  );
  expect(stdout).toBe("");
  const options = { names, smoother: spline({ df: 9 }) };
  const [{ low, high, pseudotime }] = lineageTrends(result, points, genes, { ...options, level: 0.8 });
  expect(recordsOf(read("t.csv"))[0]).toMatchObject({
    low_30: rounded(low[3]),
    high_100: rounded(high[10]),
    length: rounded(pseudotime[10]),
  });
  const [{ effect, peak }] = lineageDifferences(result, points, genes, options);
  expect(recordsOf(read("d.csv"))[0]).toMatchObject({
    column: "'=Marker",
    higher: to[1],
    lower: to[0],
    effect: rounded(effect),
    peak: rounded(peak),
  });
  const svg = read("genes.svg");
  for (const part of ['viewBox="0 0 500 300"', ">&#60;Genes&#62;<", ">=Marker<", `>${to[0]}<`])
    expect(svg).toContain(part);
  expect(svg.match(/aria-label="area"/g)).toHaveLength(2);
});

test("draws any column of the input, and colours the labels when given their colours", async () => {
  await shell(`${fitting} --plot-trends a,u --label-colours a1=teal --key none --plot own.svg`);
  expect(read("own.svg").match(/fill="#008080"/g)).toHaveLength(2 * labels.filter((label) => label === "A1").length);
});

test.each([
  ["--between x,y", "--between needs --differences"],
  ["--differences no.csv --between x,y", 'there is no lineage "x"'],
  ["--trends-df 8", "--trends-df needs"],
  ["--trends no.csv --trends-df 1", "from 2 to 50"],
  ["--differences no.csv --level 0.9", "--level needs"],
  ["--lineage-curves no.png", "--lineage-curves writes text tables"],
  ["--trends no.csv --trends-of genes.csv --plot-trends Ins1 --plot no.svg", 'have no "Ins1"'],
  ["--plot-trends a --plot no.svg --embedding u,v", "--plot-trends or --embedding"],
  ["--title Cells", "--title needs --plot"],
  ["--plot no.svg --pixel-ratio 3", "--pixel-ratio needs"],
  ["--lineage-curves no.csv --plot no.svg --lineage-colours x=red", 'there is no "x"'],
])("refuses %s, and writes nothing", async (flags, message) => {
  const { status, stdout, stderr } = await shell(`${fitting} ${flags}`);
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(message)]);
  expect(["no.csv", "no.svg"].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
});
