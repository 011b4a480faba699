import type { PluginInfo, Registry } from "@principal-curves/core";
import { plugins as datasets } from "@principal-curves/datasets";
import { plugins as plots } from "@principal-curves/plotting";
import { methods } from "./methods.js";

/** Every built-in method, smoother, dataset and plot. The first fitter is the default method. */
export const registry: Registry = methods.with([...datasets, ...plots]);

/** The same as a list. */
export const plugins: readonly PluginInfo[] = registry.plugins;
