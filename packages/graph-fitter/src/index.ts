import { curveClusters } from "./clusters.js";
import { principalGraph } from "./principal-graph.js";

export { type LeafPath, pathsToLeaves } from "@principal-curves/core";
export type { ClustersDetails } from "./clusters.js";
export type { GraphDetails } from "./principal-graph.js";
export { curveClusters, principalGraph };

/** This package's plugins, for a registry. */
export const plugins = [principalGraph, curveClusters] as const;
