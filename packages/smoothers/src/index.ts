import type { PluginInfo } from "@principal-curves/core";
import { kernel } from "./kernel.js";
import { lowess } from "./lowess.js";
import { runningLine } from "./running-line.js";
import { spline } from "./spline.js";

export { embedFit, smoothAlong, type Trends } from "./along.js";
export { type BSpline, splineDerivative, splinePoints } from "./b-spline.js";
export { toBezier, toBSpline, toSvgPath } from "./bezier.js";
export {
  type FittedSpline,
  interpolatingSpline,
  leastSquaresSpline,
  type PathOptions,
  smoothingSpline,
} from "./through-points.js";
export { kernel, lowess, runningLine, spline };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [spline, lowess, runningLine, kernel];
export { type LineageTrend, lineageTrends, type TrendOptions } from "./lineage-trends.js";
