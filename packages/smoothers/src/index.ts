import type { PluginInfo } from "@principal-curves/core";
import { kernel } from "./kernel.js";
import { dfForSpan, lowess } from "./lowess.js";
import { runningLine } from "./running-line.js";
import { spline } from "./spline.js";

export * from "./along.js";
export { type BSpline, splineDerivative, splinePoints } from "./b-spline.js";
export * from "./bezier.js";
export { CubicBasis } from "./cubic-basis.js";
export { DF_OPTION } from "./smoothness.js";
export { type SplineSites, SplineSystem } from "./spline-system.js";
export * from "./through-points.js";
export { dfForSpan, kernel, lowess, runningLine, spline };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [spline, lowess, runningLine, kernel];
