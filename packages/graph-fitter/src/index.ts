import type { PluginInfo } from "@principal-curves/core";
import { curveClusters } from "./clusters.js";
import { principalGraph } from "./principal-graph.js";

export { type LeafPath, pathsToLeaves } from "@principal-curves/core";
export { curveClusters, principalGraph };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [principalGraph, curveClusters];
