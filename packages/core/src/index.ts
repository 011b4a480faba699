export { curveDistance, orderAgreement, spearman } from "./agreement.js";
export * from "./banded.js";
export { type Bins, binAbscissae, binMeans, type Centres, groupMeans } from "./bins.js";
export type { BootstrapFit, BootstrapOptions } from "./bootstrap.js";
export * from "./check-fitter.js";
export * from "./check-smoother.js";
export { type Components, componentScores, fromScores, principalComponents, symmetricEigen } from "./components.js";
export * from "./condense.js";
export * from "./crew.js";
export {
  type Curve,
  createCurve,
  extendCurve,
  placeOn,
  pointsAlong,
  segmentCount,
  segmentDirection,
  totalTurn,
  turnAt,
  vertexPosition,
  vertexPositions,
  writePointAt,
} from "./curve.js";
export * from "./curve-edits.js";
export * from "./dataset.js";
export type { Step } from "./driver.js";
export { InputError, messageOf, type Place, PluginError, show, showCount } from "./errors.js";
export * from "./feet.js";
export * from "./fit.js";
export * from "./fitter.js";
export type { GeoPlane } from "./geo.js";
export * from "./geometry.js";
export { checkNotTransposed, checkSize, LIMITS, readValues, toPoints } from "./input.js";
export * from "./kernel.js";
export * from "./minimise.js";
export { curvesInSpace, type Fit, type Model, project, rowsInSpace, type Uncertainty } from "./model.js";
export * from "./neighbours.js";
export { type FitOptions, takesPasses } from "./options.js";
export { betweenPins, type Pins } from "./pin.js";
export * from "./plot.js";
export {
  isPlugin,
  type Plugin,
  type PluginDefinition,
  type PluginInfo,
  type PluginKind,
  type PluginSpec,
  specOf,
} from "./plugin.js";
export * from "./points.js";
export * from "./pool.js";
export * from "./projection.js";
export * from "./random.js";
export * from "./registry.js";
export * from "./sample.js";
export * from "./save.js";
export {
  describeOption,
  type NumberRange,
  type OptionSpec,
  type Options,
  type OptionValue,
  type Schema,
  type Settings,
  settle,
} from "./schema.js";
export * from "./search.js";
export * from "./self-consistency.js";
export * from "./smooth.js";
export * from "./smoother.js";
export * from "./smoother-from.js";
export { fromSpace, type Space, toSpace } from "./space.js";
export * from "./span-rows.js";
export { fittingTasks } from "./spread.js";
export * from "./starts.js";
export * from "./statistics.js";
export * from "./straight-fit.js";
export * from "./summary.js";
export { type Fault, type Reply, type Request, serveTasks, type Task } from "./threads.js";
