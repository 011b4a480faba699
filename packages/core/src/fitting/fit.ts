import type { DataLike } from "../data/table.js";
import type { Details, Fit } from "../model/types.js";
import type { Fitter } from "../plugins/fitter.js";
import type { Registry } from "../plugins/registry.js";
import { drive, type LazyStep, type Step } from "./driver.js";
import { drain, mapYields } from "./generators.js";
import type { DetailsOf, Methods, WithMethod } from "./method-types.js";
import type { FitOptions } from "./options.js";
import { createProblem } from "./problem.js";
import { readRequest } from "./request.js";

/** Fitting on this thread. `Known` are the methods that may be given by name, and `Default` is the first of them. */
export interface BasicFitting<Known extends Methods = Methods, Default extends string = string> {
  /** Fits a curve to the rows, and projects each row on it. */
  fit<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<FitOptions, M, Known>,
  ): Fit<DetailsOf<M, Known>>;
  /** Yields the state after each iteration, and returns the result. */
  steps<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<FitOptions, M, Known>,
  ): Generator<Step, Fit<DetailsOf<M, Known>>, void>;
}

function start(rows: DataLike, options: FitOptions = {}, registry?: Registry): Generator<LazyStep, Fit, void> {
  const request = readRequest(rows, options, registry);
  return drive(createProblem(request.rows, request.options), request.options.method);
}

const publish = (step: LazyStep): Step => step.publish();

/** A `fit` and a `steps` that know the registry's methods by name, and default to its first. */
export function withRegistry<Known extends Methods = Methods, Default extends string = string>(
  registry: Registry,
): BasicFitting<Known, Default> {
  return {
    fit: (rows: DataLike, options?: FitOptions) => drain(start(rows, options, registry)),
    steps: (rows: DataLike, options?: FitOptions) => mapYields(start(rows, options, registry), publish),
  } as BasicFitting<Known, Default>;
}

/** Fits a curve to the rows with the given method, and projects each row on it. */
export function fit<D extends Details>(rows: DataLike, options: FitOptions & { method: Fitter<D> }): Fit<D> {
  return drain(start(rows, options)) as Fit<D>;
}

/** Yields the state after each iteration, and returns the result. */
export function steps<D extends Details>(
  rows: DataLike,
  options: FitOptions & { method: Fitter<D> },
): Generator<Step, Fit<D>, void> {
  return mapYields(start(rows, options), publish) as Generator<Step, Fit<D>, void>;
}
