import { localCurve } from "./lpc.js";
import { orientedPoints } from "./pcop.js";
import { densityRidge } from "./ridge.js";

export { type Density, logDensityAt } from "./kernels.js";
export { type NonLocalOptions, nonLocalParzen } from "./non-local.js";
export { manifoldParzen, type ParzenOptions } from "./parzen.js";
export type { RidgeDetails } from "./ridge.js";
export { type RidgePoints, ridgePoints } from "./scms.js";
export type { WalkDetails } from "./walk.js";
export { densityRidge, localCurve, orientedPoints };

/** This package's plugins, for a registry. */
export const plugins = [densityRidge, orientedPoints, localCurve] as const;
