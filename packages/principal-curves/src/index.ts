import { type Fitting, type PluginInfo, withRegistry } from "@principal-curves/core";
import { pool } from "#pool";
import { registry } from "./registry.js";

export * from "@principal-curves/auto-fitter";
export * from "@principal-curves/core";
export * from "@principal-curves/datasets";
export * from "@principal-curves/em-fitter";
export * from "@principal-curves/factor-fitter";
export * from "@principal-curves/graph-fitter";
export * from "@principal-curves/hs-fitter";
export * from "@principal-curves/polyline-fitter";
export * from "@principal-curves/ridge-fitter";
export * from "@principal-curves/smoothers";
export { pool, registry };

/** Every built-in plugin. */
export const plugins: readonly PluginInfo[] = registry.plugins;

const fitting = withRegistry(registry, pool);

/** Fits a curve to the rows, and places each row on it. */
export const fit: Fitting["fit"] = fitting.fit;
/** Yields the state after each iteration, and returns the result. */
export const steps: Fitting["steps"] = fitting.steps;
/** Fits without blocking: in workers if the job is large, and otherwise between other work on this thread. */
export const fitAsync: Fitting["fitAsync"] = fitting.fitAsync;
/** Fits, and adds a band round the curve and an interval for each row's λ. */
export const bootstrap: Fitting["bootstrap"] = fitting.bootstrap;
/** The same without blocking. A large job shares its replicates among workers. */
export const bootstrapAsync: Fitting["bootstrapAsync"] = fitting.bootstrapAsync;
