import { lineages } from "./lineages.js";

export { type Lineage, type LineageRows, lineagesOf, projectLineages } from "@principal-curves/core";
export type { LineagesDetails } from "./lineages.js";
export { type LineageTrend, lineageTrends, type TrendOptions } from "./trends.js";
export { lineages };

/** This package's plugins, for a registry. */
export const plugins = [lineages] as const;
