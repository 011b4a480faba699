// Parts of the smoothers that fitters and other packages build on.

export { CubicBasis } from "./cubic-basis.js";
export { lineageCurves } from "./embed.js";
export type { Finder } from "./lineage-columns.js";
export { byEffect, differenceFinder } from "./lineage-differences.js";
export { byExplained, trendFinder } from "./lineage-trends.js";
export { DF_OPTION, dfForSpan } from "./smoothness.js";
export { type SplineSites, SplineSystem } from "./spline-system.js";
export { LINE_POINTS } from "./trend-lines.js";
