import { automatic } from "./automatic.js";

export type { AutoDetails, TraceEntry } from "./details.js";
export { automatic };

/** This package's plugins, for a registry. */
export const plugins = [automatic] as const;
export type { Prices } from "./model/score.js";
