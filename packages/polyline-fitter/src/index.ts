import type { PluginInfo } from "@principal-curves/core";
import { kSegments } from "./k-segments.js";
import { polygonalLine } from "./polygonal-line.js";

export { type CloudSize, penaltyWeight, sizeOf } from "./penalty.js";
export { Terms } from "./terms.js";
export { kSegments, polygonalLine };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [polygonalLine, kSegments];
