// Draws the pictures of the docs. Arguments: the names of those wanted, or none for all.
import { writeFileSync } from "node:fs";
import { toPng } from "principal-curves/png";
import { bias } from "./bias.js";
import { gapminder } from "./gapminder.js";
import { hardClouds } from "./hard-clouds.js";
import { lineages } from "./lineages.js";
import { centreLine, route, streets } from "./maps.js";
import { methods } from "./methods.js";
import { networks } from "./networks.js";
import { shapes } from "./shapes.js";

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
