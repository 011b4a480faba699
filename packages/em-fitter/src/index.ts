import type { PluginInfo } from "@principal-curves/core";
import { probabilisticCurve } from "./pps.js";
import { tibshirani } from "./tibshirani.js";

export { logDensity } from "./density.js";
export { probabilisticSurface, type Surface, type SurfaceOptions } from "./surface.js";
export { probabilisticCurve, tibshirani };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [tibshirani, probabilisticCurve];
