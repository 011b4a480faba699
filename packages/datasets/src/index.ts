import type { PluginInfo } from "@principal-curves/core";
import { randomCurve } from "./random-curve.js";
import { seattle } from "./seattle.js";
import * as shapes from "./shapes.js";

export type { CloudGenerator, GeneratedDataset, SharedOptions } from "./generator.js";
export * from "./judge.js";
export * from "./random-curve.js";
export { type GeneratedCloud, type Profile, type Sampling, sampleCloud } from "./sample-cloud.js";
export * from "./shapes.js";
export * from "./trace.js";
export { seattle };

/** Every dataset in this package. */
export const plugins: readonly PluginInfo<"dataset">[] = [...Object.values(shapes), randomCurve, seattle];
