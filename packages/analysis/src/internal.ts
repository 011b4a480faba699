// What sibling packages share. It is not public, and may change in any release.

export {
  type Outcome,
  type Replicate,
  Replicates,
  type Resampling,
  readBootstrap,
  replicate,
  resample,
} from "./bootstrap.js";
export { fitFolds } from "./cross-validate.js";
export { type Failure, fitEach, gatherGroups } from "./groups/fit-each.js";
export { batchesOf, type Round, roundsOf, workOf } from "./groups/fit-groups.js";
export { splitGroups } from "./groups/split.js";
export { fittedGroups, isGrouped } from "./groups/types.js";
export { checkSpacing, modelsOf, positionsOn } from "./output/curve-rows.js";
export { geoJsonLinesOf, positionOf } from "./output/geojson.js";
export { furtherDetails } from "./summary.js";
