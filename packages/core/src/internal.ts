// What sibling packages share. It is not public, and may change in any release.

export { ARROW_TYPES, type PandasMetadata, parseMetadata, rolesIn } from "./data/arrow.js";
export { checkSameCrs, crsMember, crsNamed, crsOf, isInDegrees } from "./data/crs.js";
export { areaRows, axisNames, positionRows, type TrackPart } from "./data/features.js";
export { areaOf, type Element, isGeoJson, listOf, type Part, partsOf } from "./data/geojson.js";
export {
  findLonLat,
  findRaDec,
  freshNames,
  isElevationName,
  isIdName,
  isUnnamed,
  listNames,
  wordsOf,
} from "./data/names.js";
export { areaWithin, fillPolygons, measureRing, polygonsOfRows, toOwnPlane, withShortSteps } from "./data/polygons.js";
export {
  type ColumnContent,
  type GeoDetectionOptions,
  impliedGeoColumns,
  type ReasonToLeaveOut,
  reasonsToLeaveOut,
} from "./data/roles.js";
export { type DataTable, recordOf } from "./data/table.js";
export { factorise, labelOf } from "./data/values.js";
export { blame, isList, messageOf, showCount } from "./errors.js";
export { complete, type Draft, drive, runFitter } from "./fitting/driver.js";
export { drain, mapYields } from "./fitting/generators.js";
export { type CheckedRows, checkNotTransposed, readValues, toWeights } from "./fitting/input.js";
export { type CheckedOptions, OPTION_NAMES, takesPasses, toFitter } from "./fitting/options.js";
export { bendEnds, betweenPins } from "./fitting/pinning.js";
export { createProblem, type Problem } from "./fitting/problem.js";
export { type FitRequest, MARKERS, readRequest, trackOptions } from "./fitting/request.js";
export { markRows } from "./fitting/states.js";
export { lineName } from "./fitting/straight-fit.js";
export { commonestLabel } from "./fitting/trajectory.js";
export { condenseRows } from "./geometry/condense.js";
export {
  extendCurve,
  locateSegment,
  segmentCount,
  segmentDirection,
  stepAlong,
  totalTurn,
  vertexPosition,
  vertexPositions,
  writePointAt,
} from "./geometry/curve.js";
export { distanceFrom } from "./geometry/curve-distance.js";
export { ambiguousRows, curveInput } from "./geometry/feet.js";
export { createPlane, fromPlane, isOnGlobe, radiusOf, stretchAt, toPlane, toSphere } from "./geometry/geo.js";
export {
  degreesOf,
  distancesFrom,
  endOf,
  freeNode,
  junctionsOf,
  measureFrom,
  reverseEdge,
  splitEdge,
} from "./geometry/network.js";
export type { PlacedRow } from "./geometry/partial-projection.js";
export {
  distanceOf,
  evenIndices,
  groupRows,
  indicesWhere,
  mapCells,
  rowsBetween,
  selectValues,
  tabulate,
} from "./geometry/points.js";
export { createProjection, partOf } from "./geometry/projection.js";
export {
  columnCount,
  continued,
  createSpace,
  distancesIn,
  fromSpace,
  isCurvedSpace,
  isNonlinearSpace,
  isScaled,
  periodsOf,
  toSpace,
  unitAt,
  unitsAtCentre,
} from "./geometry/space.js";
export { describeShape, topologyOf } from "./geometry/topology.js";
export { curvesInSpace, inUserUnits, remeasured } from "./geometry/user-units.js";
export { type Adjacency, addEdge, contractPath, createAdjacency, findChains, removePath } from "./graph/adjacency.js";
export { componentsOf, DisjointSets } from "./graph/components.js";
export { type ShortestPaths, shortestPaths } from "./graph/shortest-paths.js";
export { checkSize } from "./limits.js";
export { memoised } from "./memoised.js";
export { checkPlane, curvatureAlong, isPlane } from "./model/curvature.js";
export { bandRadius, pointsAt } from "./model/evaluate.js";
export { lineagePaths } from "./model/lineages.js";
export { columnNames, coordinatesFor, readProjectOptions, tableFor } from "./model/new-rows.js";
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
export { loadAny } from "./model/save.js";
export { checkModel } from "./model/types.js";
export { binMeans } from "./numerics/bins.js";
export { componentScores, fromScores } from "./numerics/components.js";
export { withoutGrossOutlierRows } from "./numerics/gross-outliers.js";
export { scramble } from "./numerics/random.js";
export { centredRanks } from "./numerics/ranks.js";
export {
  boundedWeights,
  hashRows,
  sampleGroups,
  sampler,
  systematicPpsSample,
  unitWeight,
  withWeight,
} from "./numerics/sampling.js";
export { smoothAtKnots } from "./numerics/smooth-at-knots.js";
export {
  columnMeans,
  cumulativeSums,
  differences,
  dot,
  effectiveSampleSize,
  extent,
  interpolate,
  linspace,
  locate,
  meanOf,
  sum,
  totalVariance,
  wrap,
} from "./numerics/statistics.js";
export { unitFreeSample } from "./numerics/unit-free-sample.js";
export { cellsFor, takesBins } from "./plugins/call-smoother.js";
export { averagesPasses, SHAPES, wantsCurve } from "./plugins/fitter.js";
export { beginsWith } from "./plugins/format.js";
export { isPlugin, makerOf } from "./plugins/plugin.js";
export { checkNames, describeOption } from "./plugins/schema.js";
export { defaultDf } from "./plugins/smoother.js";
export { isSpec } from "./plugins/spec.js";
export * from "./toolkit.js";
