import type { PluginInfo } from "@principal-curves/core";
import { localCurve } from "./lpc.js";
import { orientedPoints } from "./pcop.js";
import { densityRidge } from "./ridge.js";

export { type Density, logDensityAt } from "./kernels.js";
export { type NonLocalOptions, nonLocalParzen } from "./non-local.js";
export { manifoldParzen, type ParzenOptions } from "./parzen.js";
export { type RidgePoints, ridgePoints } from "./scms.js";
export { densityRidge, localCurve, orientedPoints };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [densityRidge, orientedPoints, localCurve];
