// K-fold cross-validation of a fit against the first principal component line.
import {
  type DataLike,
  type FitOptions,
  type Fitter,
  InputError,
  type Model,
  principalLine,
  project,
} from "@principal-curves/core";
import {
  checkNames,
  createProblem,
  dot,
  drain,
  drive,
  effectiveSampleSize,
  type FitRequest,
  hashRows,
  indicesWhere,
  inUserUnits,
  isScaled,
  mapYields,
  OPTION_NAMES,
  type Problem,
  readRequest,
  readValues,
  remeasured,
  selectRows,
  selectValues,
  sum,
  validate,
  withoutGrossOutlierRows,
} from "@principal-curves/core/internal";
import { subsetter } from "./subset.js";

/** The options of `crossValidate`. */
export interface CrossValidationOptions extends FitOptions {
  /** The number of folds; 10 by default. */
  folds?: number;
}

/** A mean over the rows, and its standard error. */
export interface Estimate {
  mean: number;
  standardError: number;
}

/** How far held-out rows lie from a fit, and from a straight line. */
export interface CrossValidation {
  /** The number of folds. */
  folds: number;
  /** Whether the distances are in standard deviations of the columns. Otherwise they are in the units of λ. */
  standardised: boolean;
  /** The `mean` distance of a held-out row from the fit, and its `standardError`. */
  fit: Estimate;
  /** The same for the first principal component. */
  line: Estimate;
  /** The paired difference, line minus fit, whose standard error is far smaller than theirs. */
  gain: Estimate;
  /** Whether the gain is more than twice its standard error. */
  beatsLine: boolean;
}

const SCHEMA = { folds: { type: "number", integer: true, min: 2, max: 1000, default: 10, description: "" } } as const;

function estimate(values: Float64Array, weights: Float64Array): Estimate {
  const mean = dot(values, weights) / sum(weights);
  const squares = values.map((value) => (value - mean) ** 2);
  return { mean, standardError: Math.sqrt(dot(squares, weights) / sum(weights) / (effectiveSampleSize(weights) - 1)) };
}

/**
 * Each row's fold, or −1 if its weight is 0. Folds are ranges of a hash of the coordinates, so they do not depend on
 * row order, and duplicates share a fold.
 */
function assignFolds({ points, weights }: Problem, folds: number, seed: number): Int32Array {
  const hashes = hashRows(points, seed);
  const distinct = hashes
    .filter((_, i) => weights[i] > 0)
    .sort()
    .filter((hash, k, all) => hash !== all[k - 1]);
  if (distinct.length < Math.max(4, folds))
    throw new InputError(
      `crossValidate needs at least 4 distinct rows, and one for each of its ${folds} folds; got ${distinct.length}`,
    );
  const limits = Array.from({ length: folds }, (_, fold) => distinct[Math.floor((fold * distinct.length) / folds)]);
  return Int32Array.from(hashes, (hash, i) => (weights[i] > 0 ? limits.findLastIndex((limit) => limit <= hash) : -1));
}

/** The rows in the space in which distances are compared: the fit's, but not unskewed, which would bend the line. */
function commonProblem({ rows, options }: FitRequest): Problem {
  const problem = createProblem(rows, options);
  return problem.space.unskew ? createProblem(rows, { ...options, scale: true, choice: {} }) : problem;
}

/** `crossValidate` as a generator, which yields the fraction of the folds that are done. */
export function* fitFolds(data: DataLike, given: CrossValidationOptions): Generator<number, CrossValidation, void> {
  checkNames("crossValidate", given, [...OPTION_NAMES, "folds"]);
  const { folds: asked, ...rest } = given;
  const { folds } = validate("crossValidate", SCHEMA, { folds: asked });
  const request = readRequest(data, rest);
  const { options } = request;
  const conflict = (["passes", "area"] as const).find((name) => options[name]);
  if (conflict)
    throw new InputError(`crossValidate is for rows that were sampled one by one, so it cannot go with ${conflict}`);

  const common = commonProblem(request);
  const { points, space } = common;
  const weights = withoutGrossOutlierRows(points, common.weights);
  const foldOf = assignFolds(common, folds, options.seed);
  const all = readValues(request.rows);
  const subset = subsetter(all, options, "the folds that are fitted");
  const [fromFit, fromLine] = [0, 1].map(() => new Float64Array(points.n));
  for (let fold = 0; fold < folds; fold++) {
    const heldOut = indicesWhere(points.n, (i) => foldOf[i] === fold);
    const others = indicesWhere(points.n, (i) => foldOf[i] >= 0 && foldOf[i] !== fold);
    const training = subset(others);
    const result = yield* mapYields(
      drive(createProblem(training.rows, training.options), options.method),
      () => fold / folds,
    );
    if (result.curves.length === 0)
      throw new InputError("crossValidate needs a fit with a curve; the method found none");
    const inliers = others.filter((i) => weights[i] > 0);
    const line = principalLine(selectRows(points, inliers), selectValues(weights, inliers));
    for (const [curves, distances] of [
      [remeasured(space, result.curves), fromFit],
      [[inUserUnits(space, line)], fromLine],
    ] as const) {
      const model = { space, curves } as Model;
      const { distance } = project(model, selectRows(all, heldOut), { missing: options.missing });
      for (const [k, i] of heldOut.entries()) distances[i] = distance[k];
    }
  }
  const gains = fromLine.map((distance, i) => distance - fromFit[i]);
  const [fit, line, gain] = [fromFit, fromLine, gains].map((values) => estimate(values, weights));
  // For exactly collinear rows, any gain is rounding error.
  const rounding = 1e-9 * Math.sqrt(dot(points.data, points.data) / points.n);
  const beatsLine = gain.mean > 2 * gain.standardError + rounding;
  return { folds, standardised: isScaled({ space }), fit, line, gain, beatsLine };
}

/** K-fold cross-validation: the mean distance of held-out rows from the method's fit, and from the principal line. */
export function crossValidate(data: DataLike, options: CrossValidationOptions & { method: Fitter }): CrossValidation {
  return drain(fitFolds(data, options));
}
