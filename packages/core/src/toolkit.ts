// Helpers for plugin authors and sibling packages. Points and curves here are in the fitting space.

export { furtherDetails } from "./analysis/summary.js";
export { commonestLabel } from "./analysis/trajectory.js";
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
export { blame, messageOf, show, showCount } from "./errors.js";
export { drain } from "./fitting/drain.js";
export { checkNotTransposed, readValues, toWeights } from "./fitting/input.js";
export { takesPasses } from "./fitting/options.js";
export { bendEnds, betweenPins } from "./fitting/pinning.js";
export { MARKERS, trackOptions } from "./fitting/request.js";
export { lineName, straightFit } from "./fitting/straight-fit.js";
export { type CloudSize, penaltyWeight, segmentLimit, sizeOf } from "./geometry/angle-penalty.js";
export { condenseRows } from "./geometry/condense.js";
export {
  pointsAlong,
  segmentCount,
  segmentDirection,
  totalTurn,
  turnAt,
  vertexPosition,
  vertexPositions,
  writePointAt,
} from "./geometry/curve.js";
export { distanceFrom } from "./geometry/curve-distance.js";
export { ambiguousRows, curveInput, type Feet, findFeet } from "./geometry/feet.js";
export { createPlane, isOnGlobe } from "./geometry/geo.js";
export { degreesOf, distancesFrom, freeNode, splitEdge } from "./geometry/network.js";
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
export { meanSquareTo } from "./geometry/projection.js";
export { createSpace, fromSpace, isScaled, isWarped, toSpace, unitAt, usualUnits } from "./geometry/space.js";
export { stretchOf } from "./geometry/span-rows.js";
export { describeShape, topologyOf } from "./geometry/topology.js";
export { curvesInSpace } from "./geometry/user-units.js";
export { Terms } from "./geometry/vertex-terms.js";
export { fittedGroups, isGrouped } from "./groups/types.js";
export { checkSize } from "./limits.js";
export { checkPlane, curvatureAlong } from "./model/curvature.js";
export { bandRadius, pointsAt } from "./model/evaluate.js";
export { coordinatesFor } from "./model/new-rows.js";
export { offsetsIn } from "./model/offsets.js";
export { rowsInSpace } from "./model/project.js";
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
export { createRandom, type Random } from "./numerics/random.js";
export { centredRanks, spearman } from "./numerics/ranks.js";
export { findMinimum, findRoot } from "./numerics/roots.js";
export {
  boundedWeights,
  earlyRows,
  type Sample,
  sampleGroups,
  sampleRows,
  sampler,
  stepThrough,
  unitWeight,
  type WeightedRows,
  withWeight,
} from "./numerics/sampling.js";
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
export { SHAPES, wantsCurve } from "./plugins/fitter.js";
export { beginsWith } from "./plugins/format.js";
export type { Portable } from "./plugins/modules.js";
export { isPlugin } from "./plugins/plugin.js";
export { checkNames, describeOption, validate } from "./plugins/schema.js";
export { defaultDf } from "./plugins/smoother.js";
export type { WasmArray, WasmInputs, WasmResults, WasmRows } from "./wasm/call.js";
export { createWasm, type Wasm } from "./wasm/host.js";
export { type PoolWorker, type Thread, type ThreadSource, WorkerPool } from "./workers/pool.js";
export { type Fault, type Reply, type Request, serveTasks, type Task } from "./workers/protocol.js";
export { type Job, Scheduler } from "./workers/scheduler.js";
