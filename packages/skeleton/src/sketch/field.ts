import type { Points } from "@principal-curves/core";
import { columnMoments, createPoints, memoised, sum, type WeightedRows } from "@principal-curves/core/internal";
import { MIN_SPREAD } from "../view.js";

/** Rows to sketch: component scores in a view, with weights that count observations. */
export interface SketchRows extends WeightedRows {
  /** The root mean square distance from the mean. */
  radius: number;
  /** Log-volume of the support of the uniform clutter. */
  logVolume: number;
  /** Lower bound on the RMS residual. Finer structure is ignored. */
  minResidual: number;
}

/** Lower bound on the RMS residual, as a fraction of the radius. A sketch needs only the topology. */
const MIN_RELATIVE_NOISE = 5e-4;
/** Initial mixing proportion of each clutter component. */
const INITIAL_SHARE = 0.02;

/** Penalty per ambiguous row in three or more dimensions, where tiling a sheet with segments raises the likelihood. */
const AMBIGUITY_PENALTY = 3;

/** Number of rotations up to 90° that are tried for the bounding box, and maximum number of rows used. */
const ROTATIONS = { steps: 8, rows: 2000 };

/**
 * Factor by which the bounding box shrinks when rotated to fit the rows best. The principal axes of a square are
 * arbitrary, and too large a box would understate the clutter, so that segments would be fitted along its edges.
 */
export function boxShrinkage({ data, n, dim }: Points): number {
  const stride = Math.ceil(n / ROTATIONS.rows);
  const spanOf = (j: number, angle: number): number => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    let [low, high] = [Infinity, -Infinity];
    for (let at = j; at < data.length; at += stride * dim) {
      low = Math.min(low, cos * data[at] + sin * data[at + 1]);
      high = Math.max(high, cos * data[at] + sin * data[at + 1]);
    }
    return high - low;
  };
  const shares = Array.from({ length: Math.min(2, dim - 1) }, (_, j) => {
    const areas = Array.from({ length: ROTATIONS.steps }, (_, k) => (k * Math.PI) / 2 / ROTATIONS.steps).map(
      (angle) => spanOf(j, angle) * spanOf(j, angle + Math.PI / 2),
    );
    return Math.max(0.5, Math.min(...areas) / areas[0]);
  });
  return shares.reduce((product, share) => product * share, 1);
}

/** Rows scaled to unit radius, and the density of the uniform clutter and of the Gaussian clutter at each. */
interface ScaledRows {
  points: Points;
  uniform: number;
  normal: Float64Array;
}

function scaleRows({ points: given, weights, radius, logVolume }: SketchRows): ScaledRows {
  const { n, dim, data } = given;
  const [points, normal] = [createPoints(n, dim + (dim % 2)), new Float64Array(n)];
  const { variances } = columnMoments(given, weights);
  const spreads = variances.map((variance) => Math.max(variance, MIN_SPREAD ** 2 * variances[0]));
  const logPeak = -sum(spreads.map((spread) => Math.log((2 * Math.PI * spread) / radius ** 2))) / 2;
  for (let i = 0; i < n; i++) {
    let squared = 0;
    for (let j = 0; j < dim; j++) {
      points.data[i * points.dim + j] = data[i * dim + j] / radius;
      squared += data[i * dim + j] ** 2 / spreads[j];
    }
    normal[i] = Math.exp(logPeak - squared / 2);
  }
  return { points, normal, uniform: Math.exp(dim * Math.log(radius) - logVolume) / boxShrinkage(given) };
}

/** Every sketch of a sample has the same scaled rows. */
const scaledRowsOf = /* @__PURE__ */ memoised(scaleRows);

/** The rows, scaled to unit radius, and their clutter: a background that mixes a uniform and a wide Gaussian. */
export class Field {
  /** An odd number of columns is padded with zeros. */
  readonly points: Points;
  readonly weights: Float64Array;
  readonly observations: number;
  readonly radius: number;
  /** Dimension of the space normal to a segment. */
  readonly q: number;
  readonly minVariance: number;
  /** The intensity of the clutter at each row. */
  readonly clutter: Float64Array;
  private readonly uniform: number;
  private readonly normal: Float64Array;
  private masses: number[] = [];

  /** `shares` are the initial mixing proportions of the uniform and the Gaussian clutter. */
  constructor(
    readonly rows: SketchRows,
    shares = [INITIAL_SHARE, INITIAL_SHARE],
  ) {
    const { weights, radius, minResidual } = rows;
    const { n, dim } = rows.points;
    const shared = scaledRowsOf(rows);
    [this.points, this.uniform, this.normal] = [shared.points, shared.uniform, shared.normal];
    [this.weights, this.observations, this.radius, this.q] = [weights, sum(weights), radius, dim - 1];
    this.minVariance = Math.max(MIN_RELATIVE_NOISE, minResidual / radius) ** 2 / this.q;
    this.clutter = new Float64Array(n);
    this.spread(shares.map((share) => share * this.observations));
  }

  get ambiguityPenalty(): number {
    return this.q > 1 ? AMBIGUITY_PENALTY : 0;
  }

  /** Expected number of clutter rows. */
  get mass(): number {
    return sum(this.masses);
  }

  /** Mixing proportions of the uniform and the Gaussian clutter. */
  get shares(): number[] {
    return this.masses.map((mass) => mass / this.observations);
  }

  /** One EM iteration for the clutter's proportions, given the segments' total intensity at each row. */
  refit(intensity: Float64Array): void {
    const { clutter, weights, normal } = this;
    let [uniform, rest] = [0, 0];
    for (let i = 0; i < clutter.length; i++) {
      const share = weights[i] / (clutter[i] + intensity[i]);
      uniform += share;
      rest += share * normal[i];
    }
    this.spread([Math.max(0.5, uniform * this.uniform * this.masses[0]), Math.max(0.5, rest * this.masses[1])]);
  }

  private spread(masses: number[]): void {
    const { clutter, normal, uniform } = this;
    this.masses = masses;
    for (let i = 0; i < clutter.length; i++) clutter[i] = masses[0] * uniform + masses[1] * normal[i];
  }
}
