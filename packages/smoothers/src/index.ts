import type { PluginInfo } from "@principal-curves/core";
import { kernel } from "./kernel.js";
import { lowess } from "./lowess.js";
import { runningLine } from "./running-line.js";
import { spline } from "./spline.js";

export { smoothAlong, type Trends } from "./along.js";
export { type BSpline, splineDerivative, splinePoints } from "./b-spline.js";
export { toBezier, toBSpline, toSvgPath } from "./bezier.js";
export { embedFit, embedLineages, type LineageCurve } from "./embed.js";
export type { LineageSmoothOptions } from "./lineage-columns.js";
export { type DifferenceOptions, type LineageDifference, lineageDifferences } from "./lineage-differences.js";
export { type LineageTrend, lineageTrends, type TrendOptions } from "./lineage-trends.js";
export {
  type FittedSpline,
  interpolatingSpline,
  leastSquaresSpline,
  type PathOptions,
  smoothingSpline,
} from "./through-points.js";
export { type TrendLineOptions, type TrendLines, trendLines } from "./trend-lines.js";
export { kernel, lowess, runningLine, spline };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [spline, lowess, runningLine, kernel];
