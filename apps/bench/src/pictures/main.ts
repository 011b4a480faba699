// Draws the pictures of the docs that are named as arguments, or all if none is.
import { writeFileSync } from "node:fs";
import { toPng } from "principal-curves/png";
import { bias } from "./bias.js";
import { gapminder, hardClouds, lineages, networks, shapes } from "./clouds.js";
import { centreLine, route, streets } from "./maps.js";
import { methods } from "./methods.js";

const PICTURES: Record<string, () => Promise<string>> = {
  shapes,
  gapminder,
  "hard-clouds": hardClouds,
  networks,
  lineages,
  route,
  streets,
  "centre-line": centreLine,
  methods,
  bias,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PICTURES)) {
  writeFileSync(`docs/images/${name}.png`, await toPng(await PICTURES[name]()));
  console.log(`docs/images/${name}.png`);
}
