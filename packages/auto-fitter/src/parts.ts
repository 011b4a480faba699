// The steps of the search that other methods build on.
export type { Skeleton } from "./skeleton.js";
export { type Survey, survey } from "./survey.js";
