export { type BootstrapFit, type BootstrapOptions, bootstrap } from "./bootstrap.js";
export { type CrossValidation, type CrossValidationOptions, crossValidate, type Estimate } from "./cross-validate.js";
export type { Stretch } from "./empty-stretches.js";
export { fitGroups } from "./groups/fit-groups.js";
export type { Group, GroupFits, GroupOptions } from "./groups/types.js";
export { type CurveRow, curveRows, stations } from "./output/curve-rows.js";
export { type FittedRow, fittedRows, projectRows } from "./output/fitted-rows.js";
export {
  type CurveFeature,
  type FeatureCollection,
  type GeoJsonOptions,
  geoJsonOf,
  type JunctionFeature,
  type VertexValues,
} from "./output/geojson.js";
export { type SelfConsistency, selfConsistency } from "./self-consistency.js";
export { type Summary, summarise } from "./summary.js";
export { type Widths, widthAlong } from "./width.js";
