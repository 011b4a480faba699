import { lineages } from "./lineages.js";

export { type Lineage, type LineageRows, lineagesOf, projectLineages } from "@principal-curves/core";
export type { LineagesDetails } from "./lineages.js";
export { lineages };

/** This package's plugins, for a registry. */
export const plugins = [lineages] as const;
