// Parts of the smoothers that fitters build on.

export { CubicBasis } from "./cubic-basis.js";
export { trendFinder } from "./lineage-trends.js";
export { dfForSpan } from "./lowess.js";
export { DF_OPTION } from "./smoothness.js";
export { type SplineSites, SplineSystem } from "./spline-system.js";
