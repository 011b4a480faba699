import type { Points } from "@principal-curves/core";
import { columnMoments, createPoints, sum, type WeightedRows } from "@principal-curves/core/internal";
import { LEAST_SPREAD } from "../view.js";

/** Rows to sketch: in the components of a view, with weights that count observations. */
export interface SketchRows extends WeightedRows {
  /** The root mean square distance from the mean. */
  radius: number;
  /** The log of the volume over which clutter is taken to spread. */
  logVolume: number;
  /** The least root mean square distance from a curve: the cloud has no finer detail. */
  leastOffset: number;
}

/** A sketch only has to find how the curves run, so it takes no noise to be finer than this share of the radius. */
const FINEST = 5e-4;
/** The share of the rows that each kind of clutter begins with. */
const FIRST_SHARE = 0.02;

/** The price of an ambiguous row. In the plane a band gains nothing by splitting, but beyond it a sheet does. */
const AMBIGUITY_PRICE = 3;

/** A box is turned by up to a right angle in this many steps, on at most so many rows. */
const TURNS = { steps: 8, rows: 2000 };

/**
 * The share of its volume that the box about some rows keeps if it is turned to fit them best. The components of a
 * square field point anywhere, and segments would line its edges if it seemed emptier than it is.
 */
function tightening({ data, n, dim }: Points): number {
  const stride = Math.ceil(n / TURNS.rows);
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
    const areas = Array.from({ length: TURNS.steps }, (_, k) => (k * Math.PI) / 2 / TURNS.steps).map(
      (angle) => spanOf(j, angle) * spanOf(j, angle + Math.PI / 2),
    );
    return Math.max(0.5, Math.min(...areas) / areas[0]);
  });
  return shares.reduce((product, share) => product * share, 1);
}

/** The rows in units of their radius, and the clutter among them. That is in part even, and in part a wide normal cloud. */
export class Field {
  /** An odd number of columns is padded with zeros. */
  readonly points: Points;
  readonly weights: Float64Array;
  readonly observations: number;
  readonly radius: number;
  /** The number of directions across a segment. */
  readonly q: number;
  readonly leastVariance: number;
  /** The intensity of the clutter at each row. */
  readonly clutter: Float64Array;
  private readonly even: number;
  private readonly normal: Float64Array;
  private masses: number[] = [];

  /** `shares` are those of the rows that are even and normal clutter at first. */
  constructor(
    readonly rows: SketchRows,
    shares = [FIRST_SHARE, FIRST_SHARE],
  ) {
    const { points, weights, radius, logVolume, leastOffset } = rows;
    const { n, dim, data } = points;
    this.points = createPoints(n, dim + (dim % 2));
    [this.weights, this.observations, this.radius, this.q] = [weights, sum(weights), radius, dim - 1];
    this.leastVariance = Math.max(FINEST, leastOffset / radius) ** 2 / this.q;
    const { variances } = columnMoments(points, weights);
    const spreads = variances.map((own) => Math.max(own, LEAST_SPREAD ** 2 * variances[0]));
    const logPeak = -sum(spreads.map((spread) => Math.log((2 * Math.PI * spread) / radius ** 2))) / 2;
    this.normal = new Float64Array(n);
    for (let i = 0; i < n; i++) {
      let squared = 0;
      for (let j = 0; j < dim; j++) {
        this.points.data[i * this.points.dim + j] = data[i * dim + j] / radius;
        squared += data[i * dim + j] ** 2 / spreads[j];
      }
      this.normal[i] = Math.exp(logPeak - squared / 2);
    }
    this.even = Math.exp(dim * Math.log(radius) - logVolume) / tightening(points);
    this.clutter = new Float64Array(n);
    this.spread(shares.map((share) => share * this.observations));
  }

  get ambiguityPrice(): number {
    return this.q > 1 ? AMBIGUITY_PRICE : 0;
  }

  /** The number of rows that are clutter. */
  get mass(): number {
    return sum(this.masses);
  }

  /** The share of the rows that are even clutter, and normal. */
  get shares(): number[] {
    return this.masses.map((mass) => mass / this.observations);
  }

  /** A round of EM for the clutter, beside segments that have these intensities at the rows. */
  refit(intensity: Float64Array): void {
    const { clutter, weights, normal } = this;
    let [even, rest] = [0, 0];
    for (let i = 0; i < clutter.length; i++) {
      const share = weights[i] / (clutter[i] + intensity[i]);
      even += share;
      rest += share * normal[i];
    }
    this.spread([Math.max(0.5, even * this.even * this.masses[0]), Math.max(0.5, rest * this.masses[1])]);
  }

  private spread(masses: number[]): void {
    const { clutter, normal, even } = this;
    this.masses = masses;
    for (let i = 0; i < clutter.length; i++) clutter[i] = masses[0] * even + masses[1] * normal[i];
  }
}
