// Draws the pictures of the docs that are named as arguments, or all if none is.
import { writeFileSync } from "node:fs";
import { toPng } from "principal-curves/png";
import { plotOf } from "../guides.js";
import { bias } from "./bias.js";
import { hardClouds, shapes } from "./clouds.js";
import { streets } from "./maps.js";
import { methods } from "./methods.js";

/** Each gives SVG, or the PNG that a guide's own command writes. */
const PICTURES: Record<string, () => Promise<string> | Uint8Array> = {
  gapminder: () => plotOf("docs/tutorial.md", "gapminder.png"),
  score: () => plotOf("docs/score.md", "score.png"),
  cells: () => plotOf("docs/pseudotime.md", "cells.png"),
  genes: () => plotOf("docs/pseudotime.md", "genes.png"),
  route: () => plotOf("docs/route.md", "route.png"),
  lake: () => plotOf("docs/centre-line.md", "lake.png"),
  network: () => plotOf("docs/network.md", "network.png"),
  streets,
  shapes,
  "hard-clouds": hardClouds,
  methods,
  bias,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
  const picture = await PICTURES[name]();
  writeFileSync(`docs/images/${name}.png`, typeof picture === "string" ? await toPng(picture) : picture);
  console.log(`docs/images/${name}.png`);
}
