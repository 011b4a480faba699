import { summaryCurve } from "./summary-curve.js";

export { type ColumnKind, kindOf } from "./reading.js";
export type { SummaryCurveDetails } from "./summary-curve.js";
export { summaryCurve };

/** This package's plugins, for a registry. */
export const plugins = [summaryCurve] as const;
