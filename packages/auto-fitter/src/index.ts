import { automatic } from "./automatic.js";
import { summaryCurve } from "./summary/method.js";

export type { AutoDetails, TraceEntry } from "./details.js";
export type { SummaryCurveDetails } from "./summary/summary-curve.js";
export { automatic, summaryCurve };

/** This package's plugins, for a registry. */
export const plugins = [automatic, summaryCurve] as const;
export type { Penalties } from "./model/candidate.js";
