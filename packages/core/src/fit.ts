import { type BootstrapFit, type BootstrapOptions, resample } from "./bootstrap.js";
import { drive, type LazyStep, type Step } from "./driver.js";
import { InputError, show } from "./errors.js";
import type { Fitter } from "./fitter.js";
import type { Fit } from "./model.js";
import { checkOptions, type FitOptions } from "./options.js";
import type { PointsLike } from "./points.js";
import { createProblem } from "./problem.js";
import type { Registry } from "./registry.js";

/** The further options of `fitAsync` and `bootstrapAsync`. */
export interface AsyncOptions<State = Step> {
  /** Cancels the fit between two iterations; the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each iteration. */
  onProgress?: (step: State) => void;
}

/** The ways to run a fit. Blocking, step-wise and asynchronous runs give the same result. */
export interface Fitting {
  /** Fits a curve to the rows, and places each row on it. */
  fit(rows: PointsLike, options?: FitOptions): Fit;
  /** Yields the state after each iteration, and returns the result. */
  steps(rows: PointsLike, options?: FitOptions): Generator<Step, Fit, void>;
  /** Fits on this thread, but lets other work run between iterations. */
  fitAsync(rows: PointsLike, options?: FitOptions & AsyncOptions): Promise<Fit>;
  /** Fits, and adds a band round the curve and an interval for each row's λ. */
  bootstrap(rows: PointsLike, options?: BootstrapOptions): BootstrapFit;
  /** The same, but lets other work run between iterations. */
  bootstrapAsync(
    rows: PointsLike,
    options?: BootstrapOptions & AsyncOptions<{ progress: number }>,
  ): Promise<BootstrapFit>;
}

/** Milliseconds of work between pauses: about one frame. */
const TIME_SLICE = 16;

function start(rows: PointsLike, options: FitOptions = {}, registry?: Registry): Generator<LazyStep, Fit, void> {
  const checked = checkOptions(options, registry);
  return drive(createProblem(rows, checked), checked);
}

function* published(run: Generator<LazyStep, Fit, void>): Generator<Step, Fit, void> {
  for (let next = run.next(); ; next = run.next()) {
    if (next.done) return next.value;
    const { publish, ...step } = next.value;
    yield { ...step, curves: publish() };
  }
}

/** Runs a generator to its end, and returns its result. */
export function drain<Result>(run: Generator<unknown, Result, void>): Result {
  for (;;) {
    const next = run.next();
    if (next.done) return next.value;
  }
}

async function drainAsync<Options, State, Result>(
  given: (Options & AsyncOptions<State>) | undefined,
  begin: (options: Options) => Generator<State, Result, void>,
): Promise<Result> {
  const { signal, onProgress, ...options } = given ?? ({} as AsyncOptions<State>);
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    throw new InputError(`signal must be an AbortSignal; got ${show(signal)}`);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new InputError(`onProgress must be a function; got ${show(onProgress)}`);
  }
  signal?.throwIfAborted();
  const run = begin(options as Options);
  for (let resumed = -Infinity; ; ) {
    if (performance.now() - resumed > TIME_SLICE) {
      await new Promise((resume) => setTimeout(resume));
      resumed = performance.now();
    }
    signal?.throwIfAborted();
    const next = run.next();
    if (next.done) return next.value;
    onProgress?.(next.value);
  }
}

/** The fitting functions that know the registry's methods by name, and default to its first. */
export function withRegistry(registry: Registry): Fitting {
  return {
    fit: (rows, options) => drain(start(rows, options, registry)),
    steps: (rows, options) => published(start(rows, options, registry)),
    fitAsync: (rows, options) => drainAsync(options, (rest: FitOptions) => published(start(rows, rest, registry))),
    bootstrap: (rows, options) => drain(resample(rows, options, registry)),
    bootstrapAsync: (rows, options) => drainAsync(options, (rest: BootstrapOptions) => resample(rows, rest, registry)),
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
export function fitAsync(rows: PointsLike, options: FitOptions & AsyncOptions & { method: Fitter }): Promise<Fit> {
  return drainAsync(options, (rest: FitOptions) => published(start(rows, rest)));
}

/** Fits with the given method, and adds a band round the curve and an interval for each row's λ. */
export function bootstrap(rows: PointsLike, options: BootstrapOptions & { method: Fitter }): BootstrapFit {
  return drain(resample(rows, options));
}
