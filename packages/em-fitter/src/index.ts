import type { PluginInfo } from "@principal-curves/core";
import { tibshirani } from "./tibshirani.js";

export { logDensity } from "./density.js";
export { tibshirani };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [tibshirani];
