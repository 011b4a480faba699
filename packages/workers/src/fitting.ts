// Every way to run a fit, for the methods of a registry.
import {
  type BootstrapFit,
  type BootstrapOptions,
  bootstrap,
  type CrossValidation,
  type CrossValidationOptions,
  crossValidate,
  fitGroups,
  type GroupFits,
  type GroupOptions,
} from "@principal-curves/analysis";
import {
  type BasicFitting,
  withRegistry as basicFitting,
  type DataLike,
  type Details,
  type DetailsOf,
  type Fit,
  type FitOptions,
  type Fitter,
  type Methods,
  type Registry,
  type Step,
  type WithMethod,
} from "@principal-curves/core";
import { toFitter } from "@principal-curves/core/internal";
import { withPasses } from "@principal-curves/track-fitter";
import { runGroupsAsync } from "./group-jobs.js";
import { runBootstrapAsync, runFitAsync } from "./jobs.js";
import type { WorkerPool } from "./pool.js";
import type { AsyncOptions } from "./scheduler.js";

/** The ways to run a fit. Blocking, step-wise and asynchronous runs give the same result. */
export interface Fitting<Known extends Methods = Methods, Default extends string = string>
  extends BasicFitting<Known, Default> {
  /** Fits without blocking: in workers if the job is large, and otherwise between other work on this thread. */
  fitAsync<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<FitOptions, M, Known> & AsyncOptions<Step>,
  ): Promise<Fit<DetailsOf<M, Known>>>;
  /** Fits, and adds a bootstrap confidence band for the curve and an interval for each row's λ. */
  bootstrap<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<BootstrapOptions, M, Known>,
  ): BootstrapFit<DetailsOf<M, Known>>;
  /** The same without blocking. A large job shares its replicates among workers. */
  bootstrapAsync<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<BootstrapOptions, M, Known> & AsyncOptions<{ progress: number }>,
  ): Promise<BootstrapFit<DetailsOf<M, Known>>>;
  /** K-fold cross-validation: the mean distance of held-out rows from the fit, and from the principal line. */
  crossValidate<const M extends FitOptions["method"] = Default>(
    rows: DataLike,
    options?: WithMethod<CrossValidationOptions, M, Known>,
  ): CrossValidation;
  /** Makes one fit for each value of the column `by`. A group that fails gets an `error`, and the rest continue. */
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

/**
 * The fitting functions that know the registry's methods by name, and default to its first. Every method that can take
 * `passes` does. Given a pool, they use workers.
 */
export function withRegistry<Known extends Methods = Methods, Default extends string = string>(
  registry: Registry,
  pool?: WorkerPool,
): Fitting<Known, Default> {
  const { fit, steps } = basicFitting(registry);
  /** The options with their method resolved. Anything but an object is left for the driver to refuse. */
  function resolved<Options extends Pick<FitOptions, "method">>(options = {} as Options): Options & { method: Fitter } {
    if (typeof options !== "object" || options === null || Array.isArray(options)) return options as never;
    return { ...options, method: withPasses(toFitter(options.method, registry)) };
  }
  return {
    fit: (rows: DataLike, options?: FitOptions) => fit(rows, resolved(options)),
    steps: (rows: DataLike, options?: FitOptions) => steps(rows, resolved(options)),
    fitAsync: async (rows: DataLike, options?: FitOptions) => runFitAsync(rows, resolved(options), pool),
    bootstrap: (rows: DataLike, options?: BootstrapOptions) => bootstrap(rows, resolved(options)),
    bootstrapAsync: async (rows: DataLike, options?: BootstrapOptions) =>
      runBootstrapAsync(rows, resolved(options), pool),
    crossValidate: (rows: DataLike, options?: CrossValidationOptions) => crossValidate(rows, resolved(options)),
    fitGroups: (rows: DataLike, options: GroupOptions) => fitGroups(rows, resolved(options)),
    fitGroupsAsync: async (rows: DataLike, options: GroupOptions) => runGroupsAsync(rows, resolved(options), pool),
  } as Fitting<Known, Default>;
}

/** Fits on this thread, but lets other work run between iterations. */
export function fitAsync<D extends Details>(
  rows: DataLike,
  options: FitOptions & AsyncOptions<Step> & { method: Fitter<D> },
): Promise<Fit<D>> {
  return runFitAsync(rows, options) as Promise<Fit<D>>;
}
