// Writes the input files of the guides to examples/data.
import { writeFileSync } from "node:fs";
import { gapminder, randomCells, randomNetwork, randomTable, randomTracks, toRows } from "principal-curves";
import { createRandom } from "principal-curves/toolkit";

type Cell = string | number;

const rounded = (values: number[], digits: number): number[] => values.map((value) => Number(value.toFixed(digits)));

/** A place in metres east and north of an arbitrary origin, as longitude and latitude. */
const toDegrees = ([east, north]: number[]): number[] => rounded([10 + east / 71_475, 50 + north / 111_195], 6);

function csv(header: readonly string[], rows: Cell[][]): string {
  const spell = (cell: Cell): Cell => (String(cell).includes(",") ? `"${cell}"` : cell);
  return [header, ...rows].map((row) => `${row.map(spell)}\n`).join("");
}

function countries(): string {
  const { points, rowNames = [] } = gapminder().load();
  const rows = toRows(points).map((row, i) => [rowNames[i], ...row]);
  return csv(["country", "income", "life_expectancy"], rows);
}

/** Four skewed measures, of which every 25th row lacks one. */
function measures(): string {
  const { points, columns } = randomTable({ seed: 2, n: 200, dim: 4 }).load();
  const rows = toRows(points).map((row, i) => [
    `item${i + 1}`,
    ...row.map((x, j) => (i % 100 === 25 * j + 7 ? "" : x)),
  ]);
  return csv(["item", ...columns], rows);
}

/** Cells that fork into two fates, with a gene that falls along both, one that rises on each, and one that is noise. */
function cells(): string {
  const { points, columns, positions, states } = randomCells({ kind: "fork", seed: 1, n: 600, dim: 5 }).load();
  const random = createRandom(1);
  const types: Record<string, string> = { A1: "Stem", B2: "Alpha", C2: "Beta", B1: "PreAlpha", C1: "PreBeta" };
  const rows = toRows(points).map((row, i) => {
    const [label, time] = [states.labels[i], positions[i] || 0];
    const marker = (branch: string): number => (label.startsWith(branch) ? 3 * Math.max(0, time - 1) : 0);
    const genes = [3 * Math.exp(-2 * time), marker("B"), marker("C"), 1].map((mean) =>
      Math.max(0, mean + 0.4 * random.normal()),
    );
    return [`cell${i + 1}`, types[label] ?? "Progenitor", ...rounded(row, 3), ...rounded(genes, 2)];
  });
  return csv(["cell", "type", ...columns, "early", "alpha_marker", "beta_marker", "steady"], rows);
}

function trips(): string {
  const { points, passes } = randomTracks({ seed: 5 }).load();
  const rows = toRows(points).map((place, i) => [`trip${passes[i]}`, ...toDegrees(place)]);
  return csv(["trip", "lon", "lat"], rows);
}

/** A lake with three arms and an island. */
function lake(): string {
  function ring(count: number, place: (angle: number) => number[]): number[][] {
    return Array.from({ length: count + 1 }, (_, k) => toDegrees(place((2 * Math.PI * (k % count)) / count)));
  }
  const shore = ring(240, (angle) => {
    const radius = 260 / (1.2 - Math.cos(3 * angle)) ** 0.8 + 8 * Math.sin(23 * angle);
    const turned = angle + radius / 1500;
    return [1.5 * radius * Math.cos(turned), radius * Math.sin(turned)];
  });
  const island = ring(24, (angle) => [430 + 70 * Math.cos(angle), 50 - 30 * Math.sin(angle)]);
  const geometry = { type: "Polygon", coordinates: [shore, island] };
  return `${JSON.stringify({ type: "Feature", properties: { name: "An invented lake" }, geometry })}\n`;
}

function network(): string {
  const rows = toRows(randomNetwork({ kind: "cycles", seed: 3 }).load().points).map((row) => rounded(row, 3));
  return csv(["x", "y"], rows);
}

const FILES = {
  "gapminder.csv": countries,
  "measures.csv": measures,
  "cells.csv": cells,
  "trips.csv": trips,
  "lake.geojson": lake,
  "network.csv": network,
};

for (const [name, text] of Object.entries(FILES)) writeFileSync(`examples/data/${name}`, text());
