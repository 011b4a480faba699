import { InputError, type Model, type PointsLike, toPoints } from "@principal-curves/core";
import { rowsInSpace } from "@principal-curves/core/internal";
import { posteriors } from "./mixture.js";

/** A mixture as plain data, in the fitting space. */
export type SavedMixture = { means: number[][]; masses: number[]; variances: number[][] };

/** The log-density of each row under a model that was fitted as a mixture, per unit volume of the fitting space. */
export function logDensity(model: Model, rows: PointsLike): Float64Array {
  const { points } = rowsInSpace(model, rows);
  const saved = model.details.mixture as SavedMixture | undefined;
  if (!saved?.masses)
    throw new InputError(`logDensity needs a mixture, such as em fits; got a fit by ${model.method.name}`);
  const mixture = {
    means: toPoints(saved.means),
    masses: Float64Array.from(saved.masses),
    variances: toPoints(saved.variances),
  };
  const { n, dim } = mixture.means;
  if (dim !== points.dim || mixture.masses.length !== n || mixture.variances.data.length !== n * dim) {
    throw new InputError("the model is damaged: the parts of details.mixture differ in size");
  }
  return posteriors(mixture, points).logDensity;
}
