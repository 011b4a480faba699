import { pointsAlong } from "./curve.js";
import { drive } from "./driver.js";
import { InputError } from "./errors.js";
import { fitted } from "./geometry.js";
import { localNoise } from "./local-noise.js";
import { curvesInSpace, type Fit, project, type Uncertainty } from "./model.js";
import { type CheckedOptions, checkOptions, type FitOptions, OPTION_NAMES } from "./options.js";
import type { PointsLike } from "./points.js";
import { createProblem } from "./problem.js";
import { createRandom } from "./random.js";
import type { Registry } from "./registry.js";
import { checkNames, settle } from "./schema.js";
import { findRoot } from "./search.js";
import { fromSpace } from "./space.js";
import { linspace, quantile, wrap } from "./statistics.js";

/** The options of `bootstrap`. */
export interface BootstrapOptions extends FitOptions {
  /** The number of further fits; 100 by default. */
  replicates?: number;
  /** The coverage aimed at; 0.95 by default. */
  level?: number;
}

/** A fit with its uncertainty. */
export type BootstrapFit = Fit & { uncertainty: Uncertainty };

const SCHEMA = {
  replicates: { type: "number", integer: true, min: 10, max: 100_000, default: 100, description: "" },
  level: { type: "number", min: 0.5, max: 0.999, default: 0.95, description: "" },
} as const;

const BAND_POINTS = 200;

/** The z that a standard normal stays within with chance `level`, by the series for erf. */
function normalReach(level: number): number {
  const within = (z: number): number => {
    let [term, total] = [z, z];
    for (let k = 1; k < 80; k++) {
      term *= (z * z) / (2 * k + 1);
      total += term;
    }
    return total * Math.sqrt(2 / Math.PI) * Math.exp((-z * z) / 2);
  };
  return findRoot((z) => within(z) - level, 2, 0.1, 0, 4);
}

/** Fits, then fits again under random weights (Rubin's Bayesian bootstrap). It yields the share of the work done. */
export function* resample(
  rows: PointsLike,
  given: BootstrapOptions = {},
  registry?: Registry,
): Generator<{ progress: number }, BootstrapFit, void> {
  checkNames("bootstrap", given, [...OPTION_NAMES, ...Object.keys(SCHEMA)]);
  const { replicates: count, level: aim, ...rest } = given;
  const { replicates, level } = settle("bootstrap", SCHEMA, { replicates: count, level: aim });
  const options = checkOptions(rest, registry);
  if (!options.method.supports.includes("weights")) {
    throw new InputError(`bootstrap needs a method that supports weights, which "${options.method.name}" does not`);
  }
  function* fitWith(changes: Partial<CheckedOptions>, done: number): Generator<{ progress: number }, Fit, void> {
    const changed = { ...options, ...changes };
    const run = drive(createProblem(rows, changed), changed);
    for (let next = run.next(); ; next = run.next()) {
      if (next.done) return next.value;
      yield { progress: (done + next.value.progress) / (replicates + 1) };
    }
  }

  const result = yield* fitWith({}, 0);
  if (result.curves.length !== 1)
    throw new InputError(`bootstrap needs a fit of one curve; got ${result.curves.length}`);
  const [curve] = curvesInSpace(result);
  const { length, closed } = curve;
  const positions = linspace(0, length, BAND_POINTS);
  const probes = fromSpace(result.space, pointsAlong(curve, positions));
  const strays = Array.from(positions, () => new Float64Array(replicates));
  const shifts = new Float64Array(result.lambda.length);
  const random = createRandom(options.seed);
  const from = options.method.supports.includes("start") ? { start: result } : {};
  const units = { closed: options.method.supports.includes("closed") ? closed : undefined };
  for (let r = 0; r < replicates; r++) {
    // Rows of one pass share their errors, so they share their luck.
    const luck = new Map<unknown, number>();
    const draw = (): number => -Math.log(random.uniform());
    const ofPass = (label: unknown): number => luck.get(label) ?? (luck.set(label, draw()).get(label) as number);
    const weights = shifts.map((_, i) => (options.weights?.[i] ?? 1) * draw());
    const passWeights = options.passes && shifts.map((_, i) => ofPass(options.passes?.[i]));
    const again = yield* fitWith({ ...from, ...units, weights, passWeights }, r + 1);
    for (const [k, away] of project(again, probes).distance.entries()) strays[k][r] = away;
    for (const [i, at] of project(result, fitted(again), { missing: "skip" }).lambda.entries()) {
      const shift = at - result.lambda[i];
      shifts[i] += (closed ? wrap(shift + length / 2, length) - length / 2 : shift) ** 2 / replicates;
    }
  }

  const z = normalReach(level);
  const noise = localNoise(result, Math.max(1, curve.vertices.dim - 1));
  const [lambdaLow, lambdaHigh] = [-1, 1].map((sign) =>
    result.lambda.map((at, i) => {
      const end = at + sign * z * Math.sqrt(shifts[i] + noise[i] ** 2);
      return closed ? end : Math.max(0, Math.min(length, end));
    }),
  );
  const radius = Float64Array.from(strays, (distances) => quantile(distances, level));
  return { ...result, uncertainty: { level, replicates, band: { lambda: positions, radius }, lambdaLow, lambdaHigh } };
}
