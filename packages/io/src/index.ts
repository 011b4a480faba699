export type { Area } from "./areas/area.js";
export { type ColumnRoles, type Data, fitOptions, readData, type TableFitOptions } from "./data.js";
export { TableError, type TablePlace } from "./errors.js";
export { type FileOptions, fileSource, type InputFile, readText, type TableSource } from "./files.js";
export { openTable, readArea, readTracks } from "./open-table.js";
export { findColumn, listNames, ownLonLat } from "./table/columns.js";
export { cloudTable, pointTable } from "./table/from-values.js";
export { readFirstColumn, readFurther } from "./table/further.js";
export type { Labels } from "./table/labels.js";
export type { Decimal, NumberStyle } from "./table/numbers.js";
export {
  type ColumnChoice,
  isComplete,
  type NamedPoints,
  pointsOf,
  readPoints,
  type TablePoints,
} from "./table/points.js";
export { lineageValues, type NamedValues, resultColumns, widthValues, writeCurves } from "./table/results.js";
export { markerColumns, type StateRole, type StateRoles } from "./table/states.js";
export { type Layout, placeOf, type Row, type Table, type TableOptions, type TrackLayout } from "./table/table.js";
export { readTimes } from "./table/times.js";
export {
  type AddedColumns,
  type Format,
  formatFor,
  type Lines,
  spellLines,
  tableLines,
  writePoints,
  writeRecords,
  writeTable,
} from "./table/write.js";
export type { TextSource } from "./text/open.js";
export type { Fix, Track } from "./tracks/track.js";
export {
  type CurveFeature,
  type FeatureCollection,
  geoJsonOf,
  type JunctionFeature,
  toGeoJson,
  toGpx,
  type VertexValues,
} from "./tracks/write.js";
