export { type CloudSize, penaltyWeight, segmentLimit, sizeOf } from "./angle-penalty.js";
export { crowdedShare, linkedCentres, type Skeleton, thinSkeleton } from "./centres.js";
export { BEGIN_OPTION, firstCurve } from "./first-curve.js";
export { firstGraph } from "./first-graph.js";
export { Graph } from "./graph.js";
export { reachLeaves } from "./leaves.js";
export { type Outline, outlineOf } from "./outline.js";
export { type GraphSets, partitionGraph } from "./partition.js";
export { findResolution, unround } from "./resolution.js";
export { respace, type Tidying, tidy } from "./restructure.js";
export { routePieces } from "./route.js";
export { sketchAlong } from "./sketch/along.js";
export {
  type Chain,
  curveThrough,
  endsOf,
  isLeaf,
  isRing,
  networkOf,
  sketchChains,
  sketchPieces,
} from "./sketch/chains.js";
export type { Field, SketchRows } from "./sketch/field.js";
export { isApart } from "./sketch/joins.js";
export { mainPath, type Path, type PathWanted } from "./sketch/main-path.js";
export { bestSketch, improve } from "./sketch/search.js";
export type { Segment, Vertex } from "./sketch/segment.js";
export { type Share, sharesOf } from "./sketch/shares.js";
export type { Sketch } from "./sketch/sketch.js";
export { firstSketches, type Start } from "./sketch/starts.js";
export { type Strands, strandsOf } from "./sketch/strands.js";
export { tidySketch } from "./sketch/tidy.js";
export { joinPieces, openLoops } from "./sketch/tree.js";
export { strandSpacing } from "./strand-spacing.js";
export { type MemberSet, memberSets } from "./strays.js";
export { type Survey, survey } from "./survey.js";
export { toNetwork } from "./to-network.js";
export { Terms } from "./vertex-terms.js";
export { arranged, createView, curveInView, evidenceInView, LEAST_SPREAD, logVolumeOf, type View } from "./view.js";
