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
export type { Plan } from "./fit-data.js";
export { plugins } from "./formats/built-in.js";
export type { InputFile } from "./formats/file.js";
export { readFurther } from "./further.js";
export { openTable, readArea, readTracks } from "./open-table.js";
export { placeData } from "./place-data.js";
export { bezierListing, bezierSvg } from "./results/bezier.js";
export { curveListing, curveMap, lineageListing } from "./results/curves.js";
export { type Listing, writeListing } from "./results/listing.js";
export { type Outcome, outcomeOf, type Part, type Wishes } from "./results/outcome.js";
export { pictureOf } from "./results/picture.js";
export { type NamedValues, rowColumns } from "./results/row-columns.js";
export { trendListing } from "./results/trends.js";
export { count, type Places, round } from "./results/words.js";
export { findColumn } from "./table/columns.js";
export { cloudTable, pointTable } from "./table/from-values.js";
export type { Labels } from "./table/labels.js";
export { encodeLines, type Lines, spellLines } from "./table/lines.js";
export type { Decimal, NumberStyle } from "./table/numbers.js";
export { type ColumnChoice, type NamedPoints, pointsOf, readPoints, type TablePoints } from "./table/points.js";
export { type RowKey, type RowNames, readFirstColumn, readRowNames } from "./table/row-names.js";
export type { StateRole, StateRoles } from "./table/states.js";
export type { Layout, Row, Table, TableOptions, TextFormat, TrackLayout } from "./table/table.js";
export { type AddedColumns, tableLines, writePoints, writeTable } from "./table/write.js";
export type { TextSource } from "./text/open.js";
export { toGeoJson, toGpx } from "./tracks/write.js";
