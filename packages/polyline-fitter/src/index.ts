import type { PluginInfo } from "@principal-curves/core";
import { kSegments } from "./k-segments.js";
import { polygonalLine } from "./polygonal-line.js";

export { kSegments, polygonalLine };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [polygonalLine, kSegments];
