export { type BootstrapFit, type BootstrapOptions, bootstrap } from "./bootstrap.js";
export { type CrossValidation, type CrossValidationOptions, crossValidate, type Estimate } from "./cross-validate.js";
export type { Stretch } from "./empty-stretches.js";
export { fitGroups } from "./groups/fit-groups.js";
export { type SelfConsistency, selfConsistency } from "./self-consistency.js";
export { type Summary, summarise } from "./summary.js";
export { type Widths, widthAlong } from "./width.js";
