import { kSegments } from "./k-segments.js";
import { polygonalLine } from "./polygonal-line.js";

export type { PolylineDetails } from "./polygonal-line.js";
export { kSegments, polygonalLine };

/** This package's plugins, for a registry. */
export const plugins = [polygonalLine, kSegments] as const;
