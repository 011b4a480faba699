import type { PluginInfo } from "@principal-curves/core";
import { parametricMapping } from "./paramap.js";
import { polynomialCurve } from "./polynomial.js";

export { continuityIndex, parametricMap } from "./continuity.js";
export { parametricMapping, polynomialCurve };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [polynomialCurve, parametricMapping];
