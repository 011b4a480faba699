// What sibling packages share. It is not public, and may change in any release.

export { type Outcome, type Replicate, Replicates, type Resampling, readBootstrap, replicate } from "./bootstrap.js";
export { type Failure, fitEach, gatherGroups } from "./groups/fit-each.js";
export { batchesOf, type Round, roundsOf, workOf } from "./groups/fit-groups.js";
export { splitGroups } from "./groups/split.js";
export { furtherDetails } from "./summary.js";
