// Parts of the smoothers that fitters build on.

export { CubicBasis } from "./cubic-basis.js";
export { trendFinder } from "./lineage-trends.js";
export { DF_OPTION, dfForSpan } from "./smoothness.js";
export { type SplineSites, SplineSystem } from "./spline-system.js";
