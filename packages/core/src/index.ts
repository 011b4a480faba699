// What the manual names, and the plugin contracts. Helpers for plugin authors are in `toolkit.ts`.

export type { Columns } from "./data/coordinates.js";
export type { Crs } from "./data/crs.js";
export type { Area, Attributes, Polygon, Polygons } from "./data/polygons.js";
export type { ColumnRole } from "./data/roles.js";
export type { DataLike } from "./data/table.js";
export type { Accessor, ColumnOption } from "./data/values.js";
export { InputError, MemoryError, type Place, PluginError } from "./errors.js";
export type { Step } from "./fitting/driver.js";
export { type BasicFitting, fit, steps, withRegistry } from "./fitting/fit.js";
export type { Grid } from "./fitting/grid.js";
export { type Missing, toPoints } from "./fitting/input.js";
export type { DetailsOf, Methods, MethodsOf, WithMethod } from "./fitting/method-types.js";
export type { FitOptions, StateOption } from "./fitting/options.js";
export type { Pins } from "./fitting/pinning.js";
export { type Curve, createCurve } from "./geometry/curve.js";
export { curveDistance } from "./geometry/curve-distance.js";
export { resampleCurve, reverseCurve, sliceCurve } from "./geometry/curve-edits.js";
export type { GeoPlane } from "./geometry/geo.js";
export type { Edge, Junction } from "./geometry/network.js";
export type { Period } from "./geometry/periods.js";
export { type Points, type PointsLike, toRows } from "./geometry/points.js";
export { principalLine } from "./geometry/principal-line.js";
export { type Assignment, type Projection, projectPoints } from "./geometry/projection.js";
export type { Scale, Space } from "./geometry/space.js";
export { spanRows } from "./geometry/span-rows.js";
export type { Topology } from "./geometry/topology.js";
export type { Transform } from "./geometry/unskew.js";
export { LIMITS } from "./limits.js";
export { curvatureAt, signedCurvatureAt } from "./model/curvature.js";
export { elevationAt, fitted, pointAt, tangentAt } from "./model/evaluate.js";
export { type Lineage, type LineageRows, lineagesOf, projectLineages } from "./model/lineages.js";
export type { ProjectOptions } from "./model/new-rows.js";
export { type Offsets, projectOffsets } from "./model/offsets.js";
export { type LeafPath, pathsToLeaves } from "./model/paths.js";
export { project } from "./model/project.js";
export { type GroupModels, load, loadGroups, save } from "./model/save.js";
export type { CommonDetails, Details, Fit, Json, Lineages, Model, Uncertainty } from "./model/types.js";
export { type Centres, groupMeans } from "./numerics/bins.js";
export { orderAgreement } from "./numerics/ranks.js";
export { meanSquare, sortOrder } from "./numerics/statistics.js";
export { checkFitter } from "./plugins/check-fitter.js";
export { checkSmoother } from "./plugins/check-smoother.js";
export type { Cloud, Dataset } from "./plugins/dataset.js";
export { defineDataset, defineFitter, defineFormat, definePlot, defineSmoother } from "./plugins/define.js";
export type {
  Capability,
  Choice,
  ColumnFacts,
  Fitter,
  FitterCurves,
  FitterInput,
  FitterResult,
  FitterRun,
  FitterStep,
  Labels,
  PassLabels,
  RowOutput,
  Shape,
  State,
  States,
} from "./plugins/fitter.js";
export type {
  ColumnInfo,
  ColumnTable,
  FileContent,
  Fix,
  Format,
  FormatFile,
  GeometryOptions,
  RandomAccess,
  Raster,
  Track,
} from "./plugins/format.js";
export type { Plot, PlotInput, RowColour, Trend } from "./plugins/plot.js";
export type { Plugin, PluginDefinition, PluginInfo } from "./plugins/plugin.js";
export { createRegistry, type PluginProducts, type Registry } from "./plugins/registry.js";
export type { NumberRange, OptionSpec, Options, OptionValue, Schema, Settings } from "./plugins/schema.js";
export type { Abscissae, Smooth, Smoother } from "./plugins/smoother.js";
export { type Column, type ColumnSmoother, smootherFrom } from "./plugins/smoother-from.js";
export type { PluginKind, PluginSpec } from "./plugins/spec.js";
