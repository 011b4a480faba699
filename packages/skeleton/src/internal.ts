// What sibling packages share. It is not public, and may change in any release.

export { type CloudSize, penaltyWeight, segmentLimit, sizeOf } from "./angle-penalty.js";
export { crowdedShare } from "./centres.js";
export { concatRows } from "./concat-rows.js";
export * from "./index.js";
export { routePieces } from "./route.js";
export { curveThrough, endsOf, forksOf, isLeaf, isRing, sketchPieces } from "./sketch/chains.js";
export { boxShrinkage } from "./sketch/field.js";
export { cosine } from "./sketch/segment.js";
export { separateStrands } from "./sketch/separate.js";
export { spanningPath } from "./spanning-forest.js";
export { crossingPairs } from "./straight-on.js";
export { strandPaths } from "./strand-paths.js";
export { strandSpacing } from "./strand-spacing.js";
export { Terms } from "./vertex-terms.js";
export { arranged, curveInView, logVolumeOf, MIN_SPREAD, viewIfCurved } from "./view.js";
