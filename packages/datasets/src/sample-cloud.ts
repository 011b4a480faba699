import { type Cloud, type Curve, InputError } from "@principal-curves/core";
import {
  checkSize,
  columnOf,
  createPoints,
  createRandom,
  extent,
  interpolate,
  linspace,
  show,
  validate,
  writePointAt,
} from "@principal-curves/core/internal";

/** The options of every generator, which are also the numeric options of {@link sampleCloud}. */
export const SAMPLING = {
  n: { type: "number", integer: true, min: 1, default: 500, description: "Number of rows" },
  noise: { type: "number", min: 0, max: 1e6, default: 0.05, description: "Standard deviation in each column" },
  outliers: { type: "number", min: 0, max: 1, default: 0, description: "Share of rows strewn around the curve" },
  seed: { type: "number", integer: true, default: 1, description: "The same seed gives the same rows" },
} as const;

/** The option that sets the number of columns. */
export const DIM_OPTION = {
  type: "number",
  integer: true,
  min: 2,
  max: 5000,
  description: "Number of columns",
} as const;

/** A quantity that varies along a curve, as a function of the fraction of its arc length, from 0 to 1. */
export type Profile = (share: number) => number;

/** How to draw rows about a curve. */
export interface Sampling {
  /** The number of rows; 500 by default. */
  n?: number;
  /** The standard deviation of the normal noise in each column; 0.05 by default. */
  noise?: number | Profile;
  /** The relative density of rows along the curve; uniform by default. */
  density?: Profile;
  /** The probability that a row is an outlier, uniform in a box about the curve; 0 by default. */
  outliers?: number;
  seed?: number;
}

/** A simulated cloud, with its true curve, positions and noise. */
export type GeneratedCloud = Cloud & Required<Pick<Cloud, "positions" | "truth" | "noise">>;

/** The number of equal intervals in the piecewise constant approximation to a density. */
const CELLS = 1024;

function readProfile(name: string, profile: Profile, share: number): number {
  const value = profile(share);
  if (Number.isFinite(value) && value >= 0) return value;
  throw new InputError(`${name} must be a finite number, at least 0; got ${show(value)} at ${share} of the length`);
}

/** The quantile function of a density. */
function quantiles(density: Profile): (probability: number) => number {
  if (typeof density !== "function") throw new InputError(`density must be a function; got ${show(density)}`);
  const edges = linspace(0, 1, CELLS + 1);
  const mass = new Float64Array(CELLS + 1);
  for (let k = 0; k < CELLS; k++) mass[k + 1] = mass[k] + readProfile("density", density, (k + 0.5) / CELLS);
  if (mass[CELLS] === 0) throw new InputError("density must be above 0 somewhere along the curve");
  return (probability) => interpolate(mass, edges, probability * mass[CELLS]);
}

/** The bounding box of the curves, widened on every side so that outliers lie off even a straight curve. */
export function surroundings(curves: readonly Curve[]): { low: number; width: number }[] {
  const bounds = Array.from({ length: curves[0].vertices.dim }, (_, j) =>
    extent(curves.flatMap(({ vertices }) => extent(columnOf(vertices, j)))),
  );
  const margin = bounds.reduce((widest, [low, high]) => Math.max(widest, high - low), 0) / 4;
  return bounds.map(([low, high]) => ({ low: low - margin, width: high - low + 2 * margin }));
}

/** x, y and z, or x1, x2 and so on. */
export function columnNames(dim: number): string[] {
  return Array.from({ length: dim }, (_, j) => (dim <= 3 ? "xyz"[j] : `x${j + 1}`));
}

/** Draws rows about a curve, in random order. Where the noise varies, the cloud's `noise` is its root mean square. */
export function sampleCloud(truth: Curve, { density, noise: given, ...plain }: Sampling = {}): GeneratedCloud {
  const [profile, level] = typeof given === "function" ? [given, undefined] : [undefined, given];
  const { n, noise, outliers, seed } = validate("sampleCloud", SAMPLING, { ...plain, noise: level });
  const { dim } = truth.vertices;
  checkSize(n, dim);

  const random = createRandom(seed);
  const shareAt = density === undefined ? (probability: number): number => probability : quantiles(density);
  const box = surroundings([truth]);
  const points = createPoints(n, dim);
  const positions = new Float64Array(n);
  let [inliers, variance] = [0, 0];
  for (let i = 0; i < n; i++) {
    if (random.uniform() < outliers) {
      positions[i] = Number.NaN;
      for (let j = 0; j < dim; j++) points.data[i * dim + j] = box[j].low + box[j].width * random.uniform();
      continue;
    }
    const share = shareAt(random.uniform());
    const sigma = profile ? readProfile("noise", profile, share) : noise;
    positions[i] = truth.arcLength[0] + share * truth.length;
    writePointAt(truth, positions[i], points, i);
    for (let j = 0; j < dim; j++) points.data[i * dim + j] += sigma * random.normal();
    inliers++;
    variance += sigma * sigma;
  }
  return {
    points,
    columns: columnNames(dim),
    positions,
    truth,
    noise: profile ? Math.sqrt(variance / (inliers || 1)) : noise,
    closed: truth.closed,
    scale: false,
  };
}
