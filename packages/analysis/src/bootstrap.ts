import {
  type DataLike,
  type Details,
  type Fit,
  type FitOptions,
  type Fitter,
  fitted,
  InputError,
  type Model,
  type Points,
  type PointsLike,
  type Projection,
  project,
  type Uncertainty,
} from "@principal-curves/core";
import {
  type CheckedOptions,
  checkNames,
  createProblem,
  createRandom,
  degreesOf,
  drain,
  drive,
  type FitRequest,
  findRoot,
  linspace,
  mapYields,
  OPTION_NAMES,
  pointsAt,
  quantile,
  readRequest,
  readValues,
  scramble,
  stepAlong,
  sum,
  validate,
} from "@principal-curves/core/internal";
import { localNoise } from "./local-noise.js";
import { lineagesFound } from "./support.js";

/** The options of `bootstrap`. */
export interface BootstrapOptions extends FitOptions {
  /** The number of bootstrap replicates; 100 by default. */
  replicates?: number;
  /** The nominal coverage; 0.95 by default. */
  level?: number;
}

/** A fit with its uncertainty. */
export type BootstrapFit<D extends Details = Details> = Fit<D> & { uncertainty: Uncertainty };

const SCHEMA = {
  replicates: { type: "number", integer: true, min: 10, max: 100_000, default: 100, description: "" },
  level: { type: "number", min: 0.5, max: 0.999, default: 0.95, description: "" },
} as const;

/** The band is evaluated at about `all` points in total, and at least `each` on every curve. */
const BAND_POINTS = { all: 200, each: 10 };

/**
 * Inflates the band for the smoothing bias that all replicates share. At the MSE-optimal bandwidth, bias² is a quarter
 * of the variance, which gives √1.25.
 */
const SMOOTHING_BIAS = 1.12;

/** The factor on an outlier's weight in a replicate. */
const OUTLIER_WEIGHT = 1e-6;

/** The z for which P(|Z| ≤ z) = `level` for a standard normal Z, by the series for erf. */
function normalCriticalValue(level: number): number {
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

/** The number of replicates, and the nominal coverage. */
export interface Resampling {
  replicates: number;
  level: number;
}

/** Checks the options of a bootstrap, and that a fit with these `options` can have one. */
export function checkResampling({ replicates, level }: Partial<Resampling>, options: CheckedOptions): Resampling {
  const settings = validate("bootstrap", SCHEMA, { replicates, level });
  if (options.area) throw new InputError("bootstrap is for rows that were sampled; the cells of an area are exact");
  if (!options.method.supports.includes("weights")) {
    throw new InputError(`bootstrap needs a method that supports weights, which "${options.method.name}" does not`);
  }
  return settings;
}

/** Reads a call of `bootstrap`. */
export function readBootstrap(data: DataLike, given: BootstrapOptions = {}): FitRequest & Resampling {
  checkNames("bootstrap", given, [...OPTION_NAMES, ...Object.keys(SCHEMA)]);
  const { replicates, level, ...rest } = given;
  const request = readRequest(data, rest);
  return { ...request, ...checkResampling({ replicates, level }, request.options) };
}

/** All that one replicate needs. */
export interface Replicate<Method = Fitter> {
  rows: Points;
  options: Omit<CheckedOptions, "method"> & { method: Method };
  /** The original fit, and the points at which its band is evaluated, in the user's units. */
  model: Model;
  probes: Points;
  index: number;
}

/** A replicate's distance from each point of the band, and the λ on the original fit of its fitted values. */
export interface Outcome {
  offsets: Float64Array;
  lambda: Float64Array;
  /** For each lineage of the original fit, whether the replicate has it too. */
  found?: boolean[];
}

/** Refits with exponential random weights (Rubin's Bayesian bootstrap), which depend only on the seed and index. */
export function* replicate({ rows, options, model, probes, index }: Replicate): Generator<unknown, Outcome, void> {
  const random = createRandom(scramble(options.seed) * 2 ** 17 + index);
  const draw = (): number => -Math.log(random.uniform());
  const weights = new Float64Array(rows.n);
  for (let i = 0; i < rows.n; i++) weights[i] = (options.weights?.[i] ?? 1) * draw();
  // Errors are correlated within a pass, so its rows also share one random factor, as in a cluster bootstrap.
  const factors = new Map<unknown, number>();
  const ofPass = (label: unknown): number => factors.get(label) ?? (factors.set(label, draw()).get(label) as number);
  const passWeights = options.passes && Float64Array.from(options.passes, ofPass);
  const refit = yield* drive(createProblem(rows, { ...options, weights, passWeights }), options.method);
  return {
    offsets: project(refit, probes).distance.map((distance) => (Number.isNaN(distance) ? Infinity : distance)),
    lambda: project(model, fitted(refit), { missing: "skip" }).lambda,
    found: model.lineages && lineagesFound(model, refit),
  };
}

/** Accumulates the outcomes of a fit's replicates. */
export class Replicates {
  /** What the replicates share. */
  readonly job: Omit<Replicate, "index">;
  private readonly bandPositions: Pick<Projection, "lambda" | "branch">;
  private readonly offsets: Float64Array[] = [];
  private readonly found: boolean[][] = [];
  private readonly squaredShifts: Float64Array;

  /** `options` hold the original fit's `choice` of scaling, which the replicates keep. */
  constructor(
    rows: PointsLike,
    options: CheckedOptions,
    private readonly result: Fit,
  ) {
    const { curves, junctions, space, method, lineages } = result;
    if (curves.length === 0) throw new InputError("bootstrap needs a fit with a curve; the method found none");
    const model = { curves, junctions, space, method, details: {}, assignment: result.assignment, lineages };
    const { supports } = options.method;
    // Replicates of a single curve start from it, except for lineages, whose support needs a fresh search each time.
    const keepsShape = curves.length === 1 && !(lineages && supports.includes("to"));
    const start = keepsShape && supports.includes("start") ? model : options.start;
    const closed = keepsShape && supports.includes("closed") ? curves[0].closed : options.closed;
    const total = sum(curves.map(({ length }) => length));
    const positions = curves.map(({ arcLength: [first], length }) =>
      linspace(first, first + length, Math.max(BAND_POINTS.each, Math.round((BAND_POINTS.all * length) / total))),
    );
    this.bandPositions = {
      lambda: Float64Array.from(positions.flatMap((along) => [...along])),
      branch: Int32Array.from(positions.flatMap((along, c) => Array.from(along, () => c))),
    };
    this.squaredShifts = new Float64Array(result.lambda.length);
    const probes = pointsAt(result, this.bandPositions.lambda, this.bandPositions.branch);
    // Downweight outliers, or a replicate that starts from the curve would be pulled towards excluded side branches.
    const { outlier } = result.perRow;
    const weights =
      start === model && outlier
        ? outlier.map((flag, i) => (options.weights?.[i] ?? 1) * (flag ? OUTLIER_WEIGHT : 1))
        : options.weights;
    this.job = {
      rows: readValues(rows),
      options: {
        ...options,
        start,
        closed,
        scale: options.choice?.scale,
        weights,
        replicating: start === model,
        elevation: undefined,
      },
      model,
      probes,
    };
  }

  /** Adds an outcome, and returns the count so far. The order of the outcomes affects rounding. */
  add({ offsets, lambda, found }: Outcome): number {
    const { curves, branch } = this.result;
    for (let i = 0; i < lambda.length; i++) {
      this.squaredShifts[i] += stepAlong(curves[Math.max(0, branch[i])], this.result.lambda[i], lambda[i]) ** 2;
    }
    if (found) this.found.push(found);
    return this.offsets.push(offsets);
  }

  finish(level: number): BootstrapFit {
    const { result, offsets, squaredShifts, bandPositions } = this;
    const { curves, branch } = result;
    const degrees = degreesOf(curves);
    const replicates = offsets.length;
    const z = normalCriticalValue(level);
    const noise = localNoise(result, Math.max(1, curves[0].vertices.dim - 1));
    const [lambdaLow, lambdaHigh] = [-1, 1].map((sign) =>
      result.lambda.map((at, i) => {
        const end = at + sign * z * Math.sqrt(squaredShifts[i] / replicates + noise[i] ** 2);
        const { closed, nodes, arcLength, length } = curves[Math.max(0, branch[i])];
        // An interval may run on through a junction, but not past a leaf.
        const last = degrees.get(nodes[1]) === 1 ? arcLength[0] + length : Infinity;
        return closed ? end : Math.max(0, Math.min(last, end));
      }),
    );
    // Free ends are biased outwards by the noise, which resampling cannot detect. So the band is widened there by
    // z·σ, but over no more than a fifth of the curve.
    const medianNoise = quantile(noise.filter(Number.isFinite), 0.5);
    const pins = project(
      { ...result, assignment: undefined },
      (this.job.options.ends ?? []).filter((end) => end !== null),
    );
    const pinnedNodes = Array.from(
      pins.branch,
      (c, k) => curves[c].nodes[Number(pins.lambda[k] > curves[c].arcLength[0] + curves[c].length / 2)],
    );
    const radius = bandPositions.lambda.map((at, k) => {
      const distances = offsets.map((replicated) => replicated[k]);
      const spread = SMOOTHING_BIAS * quantile(distances, level);
      const { closed, nodes, arcLength, length } = curves[bandPositions.branch[k]];
      const distancesToEnds = [at - arcLength[0], arcLength[0] + length - at];
      const overruns = distancesToEnds.map((depth, side) =>
        closed || pinnedNodes.includes(nodes[side]) || degrees.get(nodes[side]) !== 1
          ? 0
          : Math.min(z * medianNoise, length / 5) - depth,
      );
      return Math.hypot(spread, Math.max(0, ...overruns));
    });
    const support = result.lineages?.names.map((_, l) => this.found.filter((found) => found[l]).length / replicates);
    const band = { ...bandPositions, radius };
    return { ...result, uncertainty: { level, replicates, band, lambdaLow, lambdaHigh, ...(support && { support }) } };
  }
}

/** A whole bootstrap on this thread. It yields the fraction of the replicates that are done. */
export function* resample(request: FitRequest & Resampling): Generator<number, BootstrapFit, void> {
  const { rows, options, replicates, level } = request;
  const problem = createProblem(rows, options);
  const { choice } = problem.input;
  const outcomes = new Replicates(
    rows,
    { ...options, choice },
    yield* mapYields(drive(problem, options.method), () => 0),
  );
  for (let index = 0; index < replicates; index++) {
    outcomes.add(yield* mapYields(replicate({ ...outcomes.job, index }), () => index / replicates));
  }
  return outcomes.finish(level);
}

/** Fits with the given method, and adds a pointwise confidence band for the curve and an interval for each row's λ. */
export function bootstrap<D extends Details>(
  rows: DataLike,
  options: BootstrapOptions & { method: Fitter<D> },
): BootstrapFit<D> {
  return drain(resample(readBootstrap(rows, options))) as BootstrapFit<D>;
}
