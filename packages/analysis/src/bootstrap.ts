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
  /** The number of further fits; 100 by default. */
  replicates?: number;
  /** The coverage aimed at; 0.95 by default. */
  level?: number;
}

/** A fit with its uncertainty. */
export type BootstrapFit<D extends Details = Details> = Fit<D> & { uncertainty: Uncertainty };

const SCHEMA = {
  replicates: { type: "number", integer: true, min: 10, max: 100_000, default: 100, description: "" },
  level: { type: "number", min: 0.5, max: 0.999, default: 0.95, description: "" },
} as const;

/** The band is measured at this many points in all, and at no fewer than the second number on each curve. */
const BAND_POINTS = { all: 200, each: 10 };

/**
 * Replicates share the bias of smoothing, so their spread is widened. At the best bandwidth its square is a quarter
 * of the variance, which gives this factor.
 */
const SMOOTHING_BIAS = 1.12;

/** The share of its weight that an outlier keeps in a replicate. */
const SET_ASIDE = 1e-6;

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

/** How many further fits to make, and the coverage to aim at. */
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
  /** The first fit, and the points of its band in the user's units. */
  model: Model;
  probes: Points;
  index: number;
}

/** How far one replicate passes from each point of the band, and where on the first fit it puts each row. */
export interface Outcome {
  offsets: Float64Array;
  lambda: Float64Array;
  /** For each lineage of the first fit, whether it found that. */
  found?: boolean[];
}

/** Fits again under random weights (Rubin's Bayesian bootstrap), which depend on the seed and the index alone. */
export function* replicate({ rows, options, model, probes, index }: Replicate): Generator<unknown, Outcome, void> {
  const random = createRandom(scramble(options.seed) * 2 ** 17 + index);
  const draw = (): number => -Math.log(random.uniform());
  const weights = new Float64Array(rows.n);
  for (let i = 0; i < rows.n; i++) weights[i] = (options.weights?.[i] ?? 1) * draw();
  // Rows of one pass share their errors, so they also share one random factor.
  const factors = new Map<unknown, number>();
  const ofPass = (label: unknown): number => factors.get(label) ?? (factors.set(label, draw()).get(label) as number);
  const passWeights = options.passes && Float64Array.from(options.passes, ofPass);
  const again = yield* drive(createProblem(rows, { ...options, weights, passWeights }), options.method);
  return {
    offsets: project(again, probes).distance.map((away) => (Number.isNaN(away) ? Infinity : away)),
    lambda: project(model, fitted(again), { missing: "skip" }).lambda,
    found: model.lineages && lineagesFound(model, again),
  };
}

/** Gathers the outcomes of a fit's replicates. */
export class Replicates {
  /** What the replicates share. */
  readonly job: Omit<Replicate, "index">;
  private readonly places: Pick<Projection, "lambda" | "branch">;
  private readonly offsets: Float64Array[] = [];
  private readonly found: boolean[][] = [];
  private readonly shifts: Float64Array;

  /** `options` hold the `choice` of the first fit, which the replicates keep. */
  constructor(
    rows: PointsLike,
    options: CheckedOptions,
    private readonly result: Fit,
  ) {
    const { curves, junctions, space, method, lineages } = result;
    if (curves.length === 0) throw new InputError("bootstrap needs a fit with a curve; the method found none");
    const model = { curves, junctions, space, method, details: {}, assignment: result.assignment, lineages };
    const { supports } = options.method;
    // Replicates keep to one curve, unless the method seeks lineages: their support needs a fresh search each time.
    const isKept = curves.length === 1 && !(lineages && supports.includes("to"));
    const start = isKept && supports.includes("start") ? model : options.start;
    const closed = isKept && supports.includes("closed") ? curves[0].closed : options.closed;
    const total = sum(curves.map(({ length }) => length));
    const positions = curves.map(({ arcLength: [first], length }) =>
      linspace(first, first + length, Math.max(BAND_POINTS.each, Math.round((BAND_POINTS.all * length) / total))),
    );
    this.places = {
      lambda: Float64Array.from(positions.flatMap((along) => [...along])),
      branch: Int32Array.from(positions.flatMap((along, c) => Array.from(along, () => c))),
    };
    this.shifts = new Float64Array(result.lambda.length);
    const probes = pointsAt(result, this.places.lambda, this.places.branch);
    // A replicate that begins from the curve would otherwise be drawn to the side branches that the fit has set aside.
    const { outlier } = result.perRow;
    const weights =
      start === model && outlier
        ? outlier.map((flag, i) => (options.weights?.[i] ?? 1) * (flag ? SET_ASIDE : 1))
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

  /** Returns the number of outcomes so far. Their order matters to rounding. */
  add({ offsets, lambda, found }: Outcome): number {
    const { curves, branch } = this.result;
    for (let i = 0; i < lambda.length; i++) {
      this.shifts[i] += stepAlong(curves[Math.max(0, branch[i])], this.result.lambda[i], lambda[i]) ** 2;
    }
    if (found) this.found.push(found);
    return this.offsets.push(offsets);
  }

  finish(level: number): BootstrapFit {
    const { result, offsets, shifts, places } = this;
    const { curves, branch } = result;
    const degrees = degreesOf(curves);
    const replicates = offsets.length;
    const z = normalReach(level);
    const noise = localNoise(result, Math.max(1, curves[0].vertices.dim - 1));
    const [lambdaLow, lambdaHigh] = [-1, 1].map((sign) =>
      result.lambda.map((at, i) => {
        const end = at + sign * z * Math.sqrt(shifts[i] / replicates + noise[i] ** 2);
        const { closed, nodes, arcLength, length } = curves[Math.max(0, branch[i])];
        // An interval may run on through a junction, but not past a leaf.
        const last = degrees.get(nodes[1]) === 1 ? arcLength[0] + length : Infinity;
        return closed ? end : Math.max(0, Math.min(last, end));
      }),
    );
    // Noise carries rows past a true end, and every replicate follows them, so the band widens there by that much.
    const usualNoise = quantile(noise.filter(Number.isFinite), 0.5);
    const { ends } = this.job.options;
    const radius = places.lambda.map((at, k) => {
      const spread =
        SMOOTHING_BIAS *
        quantile(
          offsets.map((distances) => distances[k]),
          level,
        );
      const { closed, nodes, arcLength, length } = curves[places.branch[k]];
      const depths = [at - arcLength[0], arcLength[0] + length - at];
      const overruns = depths.map((depth, side) =>
        closed || ends?.[side] || degrees.get(nodes[side]) !== 1 ? 0 : Math.min(z * usualNoise, length / 5) - depth,
      );
      return Math.hypot(spread, Math.max(0, ...overruns));
    });
    const support = result.lineages?.names.map((_, l) => this.found.filter((found) => found[l]).length / replicates);
    return {
      ...result,
      uncertainty: {
        level,
        replicates,
        band: { ...places, radius },
        lambdaLow,
        lambdaHigh,
        ...(support && { support }),
      },
    };
  }
}

/** A whole bootstrap on this thread. */
export function* resample({
  rows,
  options,
  replicates,
  level,
}: FitRequest & Resampling): Generator<unknown, BootstrapFit, void> {
  const problem = createProblem(rows, options);
  const { choice } = problem.input;
  const outcomes = new Replicates(rows, { ...options, choice }, yield* drive(problem, options.method));
  for (let index = 0; index < replicates; index++) outcomes.add(yield* replicate({ ...outcomes.job, index }));
  return outcomes.finish(level);
}

/** Fits with the given method, and adds a band round the curve and an interval for each row's λ. */
export function bootstrap<D extends Details>(
  rows: DataLike,
  options: BootstrapOptions & { method: Fitter<D> },
): BootstrapFit<D> {
  return drain(resample(readBootstrap(rows, options))) as BootstrapFit<D>;
}
