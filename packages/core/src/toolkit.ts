// Helpers for plugin authors. Points and curves here are in the fitting space.

export { show } from "./errors.js";
export { straightFit } from "./fitting/straight-fit.js";
export { pointsAlong, turnAt } from "./geometry/curve.js";
export { type Feet, findFeet } from "./geometry/feet.js";
export { columnOf, createPoints, flatPoints, rowOf, selectRows, squaredDistance } from "./geometry/points.js";
export { principalEllipse } from "./geometry/principal-line.js";
export { meanSquareTo } from "./geometry/projection.js";
export { stretchOf } from "./geometry/span-rows.js";
export { BandMatrix } from "./numerics/banded.js";
export { type Bins, binAbscissae } from "./numerics/bins.js";
export { type Components, principalComponents, symmetricEigen } from "./numerics/components.js";
export { type Descent, minimise, type Objective } from "./numerics/minimise.js";
export { farthestRows, kMeans, type Neighbours, nearestRows } from "./numerics/neighbours.js";
export { createRandom, type Random } from "./numerics/random.js";
export { spearman } from "./numerics/ranks.js";
export { findRoot } from "./numerics/roots.js";
export { earlyRows, type Sample, sampleRows, type WeightedRows } from "./numerics/sampling.js";
export { columnMoments, quantile } from "./numerics/statistics.js";
export { smoothColumns, smoothCurve } from "./plugins/call-smoother.js";
export { validate } from "./plugins/schema.js";
export type { WasmArray, WasmInputs, WasmResults, WasmRows } from "./wasm/call.js";
export { createWasm, type Wasm } from "./wasm/host.js";
