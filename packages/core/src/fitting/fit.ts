import { type BootstrapFit, type BootstrapOptions, readBootstrap, resample } from "../analysis/bootstrap.js";
import { type CrossValidation, type CrossValidationOptions, runCrossValidation } from "../analysis/cross-validate.js";
import type { DataLike } from "../data/table.js";
import type { GroupFits, GroupOptions } from "../groups/types.js";
import type { Details, Fit } from "../model/types.js";
import type { Fitter } from "../plugins/fitter.js";
import type { Registry } from "../plugins/registry.js";
import { runGroups, runGroupsAsync } from "../workers/group-jobs.js";
import { runBootstrapAsync, runFitAsync } from "../workers/jobs.js";
import type { WorkerPool } from "../workers/pool.js";
import type { AsyncOptions } from "../workers/scheduler.js";
import { drain } from "./drain.js";
import { drive, type LazyStep, type Step } from "./driver.js";
import type { DetailsOf, Methods, WithMethod } from "./method-types.js";
import type { FitOptions } from "./options.js";
import { createProblem } from "./problem.js";
import { readRequest } from "./request.js";

/**
 * The ways to run a fit. Blocking, step-wise and asynchronous runs give the same result.
 * `Known` are the methods that may be given by name, and `Default` is the first of them.
 */
export interface Fitting<Known extends Methods = Methods, Default extends string = string> {
  /** Fits a curve to the rows, and places each row on it. */
  fit<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<FitOptions, M, Known>,
  ): Fit<DetailsOf<M, Known>>;
  /** Yields the state after each iteration, and returns the result. */
  steps<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<FitOptions, M, Known>,
  ): Generator<Step, Fit<DetailsOf<M, Known>>, void>;
  /** Fits without blocking: in workers if the job is large, and otherwise between other work on this thread. */
  fitAsync<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<FitOptions, M, Known> & AsyncOptions<Step>,
  ): Promise<Fit<DetailsOf<M, Known>>>;
  /** Fits, and adds a band round the curve and an interval for each row's λ. */
  bootstrap<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<BootstrapOptions, M, Known>,
  ): BootstrapFit<DetailsOf<M, Known>>;
  /** The same without blocking. A large job shares its replicates among workers. */
  bootstrapAsync<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<BootstrapOptions, M, Known> & AsyncOptions<{ progress: number }>,
  ): Promise<BootstrapFit<DetailsOf<M, Known>>>;
  /** Holds out each part of the rows in turn, and tells how far they lie from the fit of the others and from their line. */
  crossValidate<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<CrossValidationOptions, M, Known>,
  ): CrossValidation;
  /** Makes one fit for each value of the column `by`. A group that cannot be fitted gets an `error`, and the rest go on. */
  fitGroups<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options: WithMethod<GroupOptions, M, Known>,
  ): GroupFits<DetailsOf<M, Known>>;
  /** The same without blocking. A large job shares its groups among workers. */
  fitGroupsAsync<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options: WithMethod<GroupOptions, M, Known> & AsyncOptions<{ progress: number }>,
  ): Promise<GroupFits<DetailsOf<M, Known>>>;
}

function start(rows: DataLike, options: FitOptions = {}, registry?: Registry): Generator<LazyStep, Fit, void> {
  const request = readRequest(rows, options, registry);
  return drive(createProblem(request.rows, request.options), request.options.method);
}

function* published(run: Generator<LazyStep, Fit, void>): Generator<Step, Fit, void> {
  for (let next = run.next(); ; next = run.next()) {
    if (next.done) return next.value;
    yield next.value.publish();
  }
}

/** The fitting functions that know the registry's methods by name, and default to its first. Given a pool, they use workers. */
export function withRegistry<Known extends Methods = Methods, Default extends string = string>(
  registry: Registry,
  pool?: WorkerPool,
): Fitting<Known, Default> {
  return {
    fit: (rows: DataLike, options?: FitOptions) => drain(start(rows, options, registry)),
    steps: (rows: DataLike, options?: FitOptions) => published(start(rows, options, registry)),
    fitAsync: (rows: DataLike, options?: FitOptions) => runFitAsync(rows, options, registry, pool),
    bootstrap: (rows: DataLike, options?: BootstrapOptions) => drain(resample(readBootstrap(rows, options, registry))),
    bootstrapAsync: (rows: DataLike, options?: BootstrapOptions) => runBootstrapAsync(rows, options, registry, pool),
    crossValidate: (rows: DataLike, options?: CrossValidationOptions) => runCrossValidation(rows, options, registry),
    fitGroups: (rows: DataLike, options: GroupOptions) => runGroups(rows, options, registry),
    fitGroupsAsync: (rows: DataLike, options: GroupOptions) => runGroupsAsync(rows, options, registry, pool),
  } as Fitting<Known, Default>;
}

/** Fits a curve to the rows with the given method, and places each row on it. */
export function fit<D extends Details>(rows: DataLike, options: FitOptions & { method: Fitter<D> }): Fit<D> {
  return drain(start(rows, options)) as Fit<D>;
}

/** Yields the state after each iteration, and returns the result. */
export function steps<D extends Details>(
  rows: DataLike,
  options: FitOptions & { method: Fitter<D> },
): Generator<Step, Fit<D>, void> {
  return published(start(rows, options)) as Generator<Step, Fit<D>, void>;
}

/** Fits on this thread, but lets other work run between iterations. */
export function fitAsync<D extends Details>(
  rows: DataLike,
  options: FitOptions & AsyncOptions<Step> & { method: Fitter<D> },
): Promise<Fit<D>> {
  return runFitAsync(rows, options) as Promise<Fit<D>>;
}

/** Fits with the given method, and adds a band round the curve and an interval for each row's λ. */
export function bootstrap<D extends Details>(
  rows: DataLike,
  options: BootstrapOptions & { method: Fitter<D> },
): BootstrapFit<D> {
  return drain(resample(readBootstrap(rows, options))) as BootstrapFit<D>;
}

/** Holds out each part of the rows in turn, and tells how far they lie from the given method's fit of the others and from their line. */
export function crossValidate(rows: DataLike, options: CrossValidationOptions & { method: Fitter }): CrossValidation {
  return runCrossValidation(rows, options);
}

/** Makes one fit with the given method for each value of the column `by`. */
export function fitGroups<D extends Details>(
  rows: DataLike,
  options: GroupOptions & { method: Fitter<D> },
): GroupFits<D> {
  return runGroups(rows, options) as GroupFits<D>;
}
