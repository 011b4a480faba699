export {
  type CurveFeature,
  type FeatureCollection,
  geoJsonOf,
  type JunctionFeature,
  type VertexValues,
} from "@principal-curves/analysis";
export type { Area, Fix, Track } from "@principal-curves/core";
export { type ColumnRoles, type Data, fitOptions, readData, type TableFitOptions } from "./data.js";
export { TableError, type TablePlace } from "./errors.js";
export { type FileOptions, fileSource, readText, type TableSource } from "./files.js";
export { crossValidateData, fitData, type Plan } from "./fit-data.js";
export { plugins } from "./formats/built-in.js";
export type { InputFile } from "./formats/file.js";
export { furtherFrom, ownFurther, readFurther } from "./further.js";
export { openTable, readArea, readTracks } from "./open-table.js";
export { bezierListing, bezierSvg } from "./results/bezier.js";
export { curveListing, curveMap } from "./results/curves.js";
export { columnTypes, extendedColumns } from "./results/extended.js";
export { type Listing, listingColumns, writeListing } from "./results/listing.js";
export { type Outcome, outcomeOf, type Part, type Wishes } from "./results/outcome.js";
export { pictureOf } from "./results/picture.js";
export { lineageValues, type NamedValues, offsetValues, resultColumns, rowColumns } from "./results/row-columns.js";
export { trendListing } from "./results/trends.js";
export {
  count,
  describeCrossValidation,
  describeError,
  describeExplained,
  describePlaces,
  describeReading,
  type Places,
  placesOfPart,
  round,
  rowCounts,
  summaryOf,
  uncapitalised,
  unitOf,
  warningsOf,
} from "./results/words.js";
export { readColour } from "./table/colour.js";
export { findColumn, findColumns, ownLonLat } from "./table/columns.js";
export { cloudTable, pointTable } from "./table/from-values.js";
export type { Labels } from "./table/labels.js";
export { encodeLines, type Lines, spellLines } from "./table/lines.js";
export { oneName, splitNames } from "./table/name-list.js";
export type { Decimal, NumberStyle } from "./table/numbers.js";
export {
  type ColumnChoice,
  isComplete,
  type NamedPoints,
  pointsOf,
  readPoints,
  type TablePoints,
} from "./table/points.js";
export { type RowKey, type RowNames, readFirstColumn, readRowNames } from "./table/row-names.js";
export { markerColumns, type StateRole, type StateRoles } from "./table/states.js";
export {
  batchesWith,
  type Layout,
  placeOf,
  type Row,
  type Table,
  type TableOptions,
  type TextFormat,
  type TrackLayout,
} from "./table/table.js";
export { readTimes } from "./table/times.js";
export {
  type AddedColumns,
  formatFor,
  tableLines,
  writePoints,
  writeTable,
} from "./table/write.js";
export type { TextSource } from "./text/open.js";
export { toGeoJson, toGpx } from "./tracks/write.js";
