import { type BootstrapFit, type BootstrapOptions, resample } from "../analysis/bootstrap.js";
import type { PointsLike } from "../geometry/points.js";
import type { Fit } from "../model/types.js";
import type { Fitter } from "../plugins/fitter.js";
import type { Registry } from "../plugins/registry.js";
import { runBootstrapAsync, runFitAsync } from "../workers/jobs.js";
import type { WorkerPool } from "../workers/pool.js";
import type { AsyncOptions } from "../workers/scheduler.js";
import { drain } from "./drain.js";
import { drive, type LazyStep, type Step } from "./driver.js";
import { checkOptions, type FitOptions } from "./options.js";
import { createProblem } from "./problem.js";

/** The ways to run a fit. Blocking, step-wise and asynchronous runs give the same result. */
export interface Fitting {
  /** Fits a curve to the rows, and places each row on it. */
  fit(rows: PointsLike, options?: FitOptions): Fit;
  /** Yields the state after each iteration, and returns the result. */
  steps(rows: PointsLike, options?: FitOptions): Generator<Step, Fit, void>;
  /** Fits without blocking: in workers if the job is large, and otherwise between other work on this thread. */
  fitAsync(rows: PointsLike, options?: FitOptions & AsyncOptions<Step>): Promise<Fit>;
  /** Fits, and adds a band round the curve and an interval for each row's λ. */
  bootstrap(rows: PointsLike, options?: BootstrapOptions): BootstrapFit;
  /** The same without blocking. A large job shares its replicates among workers. */
  bootstrapAsync(
    rows: PointsLike,
    options?: BootstrapOptions & AsyncOptions<{ progress: number }>,
  ): Promise<BootstrapFit>;
}

function start(rows: PointsLike, options: FitOptions = {}, registry?: Registry): Generator<LazyStep, Fit, void> {
  const checked = checkOptions(options, registry);
  return drive(createProblem(rows, checked), checked.method);
}

function* published(run: Generator<LazyStep, Fit, void>): Generator<Step, Fit, void> {
  for (let next = run.next(); ; next = run.next()) {
    if (next.done) return next.value;
    yield next.value.publish();
  }
}

/** The fitting functions that know the registry's methods by name, and default to its first. Given a pool, they use workers. */
export function withRegistry(registry: Registry, pool?: WorkerPool): Fitting {
  return {
    fit: (rows, options) => drain(start(rows, options, registry)),
    steps: (rows, options) => published(start(rows, options, registry)),
    fitAsync: (rows, options) => runFitAsync(rows, options, registry, pool),
    bootstrap: (rows, options) => drain(resample(rows, options, registry)),
    bootstrapAsync: (rows, options) => runBootstrapAsync(rows, options, registry, pool),
  };
}

/** Fits a curve to the rows with the given method, and places each row on it. */
export function fit(rows: PointsLike, options: FitOptions & { method: Fitter }): Fit {
  return drain(start(rows, options));
}

/** Yields the state after each iteration, and returns the result. */
export function steps(rows: PointsLike, options: FitOptions & { method: Fitter }): Generator<Step, Fit, void> {
  return published(start(rows, options));
}

/** Fits on this thread, but lets other work run between iterations. */
export function fitAsync(
  rows: PointsLike,
  options: FitOptions & AsyncOptions<Step> & { method: Fitter },
): Promise<Fit> {
  return runFitAsync(rows, options);
}

/** Fits with the given method, and adds a band round the curve and an interval for each row's λ. */
export function bootstrap(rows: PointsLike, options: BootstrapOptions & { method: Fitter }): BootstrapFit {
  return drain(resample(rows, options));
}
