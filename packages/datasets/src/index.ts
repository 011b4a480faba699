import type { PluginInfo } from "@principal-curves/core";
import { gapminder } from "./gapminder.js";
import { handwriting } from "./handwriting.js";
import { lake } from "./lake.js";
import { laps } from "./laps.js";
import { randomCells } from "./random-cells.js";
import { randomCurve } from "./random-curve.js";
import { randomNetwork } from "./random-network.js";
import { randomTable } from "./random-table.js";
import { randomTracks } from "./random-tracks.js";
import { seattle } from "./seattle.js";
import * as shapes from "./shapes.js";
import { tree } from "./tree.js";

export type { CloudGenerator, GeneratedDataset, NumberOption, SharedOptions } from "./generator.js";
export { judge, type Verdict } from "./judge.js";
export { CELL_KINDS, randomCells } from "./random-cells.js";
export { RANDOM_KINDS, randomCurve } from "./random-curve.js";
export { NETWORK_KINDS, randomNetwork } from "./random-network.js";
export { type GeneratedTracks, randomTracks } from "./random-tracks.js";
export type { GeneratedCells } from "./sample-cells.js";
export { type GeneratedCloud, type Profile, type Sampling, sampleCloud } from "./sample-cloud.js";
export {
  arc,
  bumps,
  circle,
  figureEight,
  flower,
  hairpin,
  helix,
  sCurve,
  segment,
  spiral,
  trefoil,
  wave,
  zigzag,
} from "./shapes.js";
export { embedCurve, type Path, traceCurve } from "./trace.js";
export { gapminder, handwriting, lake, laps, randomTable, seattle, tree };

/** Every dataset in this package. */
export const plugins: readonly PluginInfo<"dataset">[] = [
  ...Object.values(shapes),
  tree,
  randomCurve,
  randomNetwork,
  randomCells,
  randomTracks,
  randomTable,
  laps,
  lake,
  handwriting,
  seattle,
  gapminder,
];
