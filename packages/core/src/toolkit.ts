// Helpers for plugin authors and sibling packages. Points and curves here are in the fitting space.

export { type PandasNote, readNote, rolesIn } from "./data/arrow.js";
export { checkSameCrs, crsMember, crsNamed, crsOf, isInDegrees } from "./data/crs.js";
export { areaRows, axisNames, type Features, positionRows, type TrackPart } from "./data/features.js";
export { areaOf, type Element, isGeoJson, listOf, type Part, partsOf } from "./data/geojson.js";
export { findLonLat, freshNames, isElevationName, isIdName, isUnnamed, listNames, wordsOf } from "./data/names.js";
export { fillPolygons } from "./data/polygons.js";
export {
  type ColumnContent,
  impliedPlaces,
  type PlaceOptions,
  placeNames,
  type ReasonToLeaveOut,
  reasonsToLeaveOut,
} from "./data/roles.js";
export type { DataTable } from "./data/table.js";
export { labelOf } from "./data/values.js";
export { blame, isList, messageOf, show, showCount } from "./errors.js";
export { drain } from "./fitting/drain.js";
export { complete, type Draft, drive, runFitter } from "./fitting/driver.js";
export { type CheckedRows, checkNotTransposed, readValues, toWeights } from "./fitting/input.js";
export { type CheckedOptions, OPTION_NAMES, takesPasses, toFitter } from "./fitting/options.js";
export { bendEnds, betweenPins } from "./fitting/pinning.js";
export { createProblem, type Problem } from "./fitting/problem.js";
export { type FitRequest, MARKERS, readRequest, trackOptions } from "./fitting/request.js";
export { markRows } from "./fitting/states.js";
export { lineName, straightFit } from "./fitting/straight-fit.js";
export { commonestLabel } from "./fitting/trajectory.js";
export { type CloudSize, penaltyWeight, segmentLimit, sizeOf } from "./geometry/angle-penalty.js";
export { condenseRows } from "./geometry/condense.js";
export {
  extendCurve,
  placeOn,
  pointsAlong,
  segmentCount,
  segmentDirection,
  stepAlong,
  totalTurn,
  turnAt,
  vertexPosition,
  vertexPositions,
  writePointAt,
} from "./geometry/curve.js";
export { distanceFrom } from "./geometry/curve-distance.js";
export { ambiguousRows, curveInput, type Feet, findFeet } from "./geometry/feet.js";
export { createPlane, isOnGlobe } from "./geometry/geo.js";
export { degreesOf, distancesFrom, endOf, freeNode, reverseEdge, splitEdge } from "./geometry/network.js";
export type { PlacedRow } from "./geometry/partial-projection.js";
export {
  columnOf,
  createPoints,
  distanceOf,
  evenIndices,
  flatPoints,
  groupRows,
  indicesWhere,
  rowOf,
  selectRows,
  selectValues,
  someColumns,
  squaredDistance,
} from "./geometry/points.js";
export { principalEllipse } from "./geometry/principal-line.js";
export { createProjection, meanSquareTo, partOf } from "./geometry/projection.js";
export {
  createSpace,
  distanceIn,
  fromSpace,
  isScaled,
  isWarped,
  toSpace,
  unitAt,
  usualUnits,
} from "./geometry/space.js";
export { stretchOf } from "./geometry/span-rows.js";
export { describeShape, topologyOf } from "./geometry/topology.js";
export { curvesInSpace, inUserUnits, remeasured } from "./geometry/user-units.js";
export { Terms } from "./geometry/vertex-terms.js";
export { checkSize } from "./limits.js";
export { checkPlane, curvatureAlong } from "./model/curvature.js";
export { bandRadius, pointsAt } from "./model/evaluate.js";
export { fittedGroups, isGrouped } from "./model/groups.js";
export { lineagePaths } from "./model/lineages.js";
export { coordinatesFor } from "./model/new-rows.js";
export { offsetsIn } from "./model/offsets.js";
export {
  blocksOf,
  markSkipped,
  type Placer,
  placeBlock,
  placeBlocks,
  placeRows,
  rowsInSpace,
} from "./model/project.js";
export { checkModel } from "./model/types.js";
export { BandMatrix } from "./numerics/banded.js";
export { type Bins, binAbscissae, binMeans } from "./numerics/bins.js";
export {
  type Components,
  componentScores,
  fromScores,
  principalComponents,
  symmetricEigen,
} from "./numerics/components.js";
export { type Descent, minimise, type Objective } from "./numerics/minimise.js";
export { farthestRows, kMeans, type Neighbours, nearestRows, routePieces } from "./numerics/neighbours.js";
export { createRandom, type Random, scramble } from "./numerics/random.js";
export { centredRanks, spearman } from "./numerics/ranks.js";
export { findMinimum, findRoot } from "./numerics/roots.js";
export {
  boundedWeights,
  earlyRows,
  hashRows,
  type Sample,
  sampleGroups,
  sampleRows,
  sampler,
  stepThrough,
  unitWeight,
  type WeightedRows,
  withWeight,
} from "./numerics/sampling.js";
export { smoothPlaces } from "./numerics/smooth-at-knots.js";
export {
  columnMeans,
  columnMoments,
  dot,
  effectiveCount,
  extent,
  interpolate,
  linspace,
  locate,
  meanOf,
  quantile,
  sum,
  totalVariance,
  wrap,
} from "./numerics/statistics.js";
export { unitFreeSample } from "./numerics/unit-free-sample.js";
export { withoutWildRows } from "./numerics/wild.js";
export { checkSpacing, modelsOf, positionsOn } from "./output/curve-rows.js";
export { coursesOf, positionOf } from "./output/geojson.js";
export { cellsFor, smoothColumns, smoothCurve, takesBins } from "./plugins/call-smoother.js";
export { averagesPasses, SHAPES, wantsCurve } from "./plugins/fitter.js";
export { beginsWith } from "./plugins/format.js";
export { isPlugin, makerOf } from "./plugins/plugin.js";
export { checkNames, describeOption, validate } from "./plugins/schema.js";
export { defaultDf } from "./plugins/smoother.js";
export { isSpec } from "./plugins/spec.js";
export type { WasmArray, WasmInputs, WasmResults, WasmRows } from "./wasm/call.js";
export { createWasm, type Wasm } from "./wasm/host.js";
