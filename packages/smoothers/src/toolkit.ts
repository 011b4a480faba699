// Parts of the smoothers that fitters build on.

export { CubicBasis } from "./cubic-basis.js";
export { dfForSpan } from "./lowess.js";
export { DF_OPTION } from "./smoothness.js";
export { type SplineSites, SplineSystem } from "./spline-system.js";
