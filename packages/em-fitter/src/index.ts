import { probabilisticCurve } from "./pps.js";
import { tibshirani } from "./tibshirani.js";

export { logDensity, type SavedMixture } from "./density.js";
export type { PpsDetails } from "./pps.js";
export { probabilisticSurface, type Surface, type SurfaceOptions } from "./surface.js";
export type { EmDetails } from "./tibshirani.js";
export { probabilisticCurve, tibshirani };

/** This package's plugins, for a registry. */
export const plugins = [tibshirani, probabilisticCurve] as const;
