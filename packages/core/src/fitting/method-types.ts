// Types that infer the `details` of a result from the option `method`.
import type { Details } from "../model/types.js";
import type { Fitter } from "../plugins/fitter.js";
import type { FitOptions } from "./options.js";

/** The details of each method that is known by name. */
export type Methods = Record<string, Details>;

/** The names and details of a union of fitter plugins. */
export type MethodsOf<P extends { name: string }> = {
  [Plugin in P as Plugin["name"]]: DetailsOf<Plugin, Methods>;
};

/** The details that a method gives: a name, a fitter, or its plugin. */
export type DetailsOf<M, Known extends Methods> = M extends keyof Known
  ? Known[M]
  : M extends Fitter<infer D> | (() => Fitter<infer D>)
    ? D
    : Details;

/** Options whose `method`, if it is a name that the compiler can see, must be a known one. */
export type WithMethod<Options extends Pick<FitOptions, "method">, M, Known extends Methods> = Omit<
  Options,
  "method"
> & {
  method?: string extends M ? M : M extends string ? (M extends keyof Known ? M : keyof Known) : M;
};
