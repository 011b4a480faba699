import { parametricMapping } from "./paramap.js";
import { polynomialCurve } from "./polynomial.js";

export { continuityIndex, parametricMap } from "./continuity.js";
export type { ParamapDetails } from "./paramap.js";
export type { PolynomialDetails } from "./polynomial.js";
export { parametricMapping, polynomialCurve };

/** This package's plugins, for a registry. */
export const plugins = [polynomialCurve, parametricMapping] as const;
