import type { PluginInfo } from "@principal-curves/core";
import { randomCurve } from "./random-curve.js";
import { seattle } from "./seattle.js";
import * as shapes from "./shapes.js";
import { tree } from "./tree.js";

export type { CloudGenerator, GeneratedDataset, NumberOption, SharedOptions } from "./generator.js";
export * from "./judge.js";
export * from "./random-curve.js";
export { type GeneratedCloud, type Profile, type Sampling, sampleCloud } from "./sample-cloud.js";
export * from "./shapes.js";
export * from "./trace.js";
export { seattle, tree };

/** Every dataset in this package. */
export const plugins: readonly PluginInfo<"dataset">[] = [...Object.values(shapes), tree, randomCurve, seattle];
