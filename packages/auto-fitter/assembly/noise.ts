import { logPeakOf } from "@principal-curves/skeleton/assembly/student";
import { Tube } from "./model";

/** The noise is Student's t with these degrees of freedom: near normal, but not upset by a heavy tail. */
export const TAILS: f64 = 10;

/** The log of the t density at its centre, in `q` dimensions and at unit scale. */
export function logPeak(q: i32): f64 {
  return logPeakOf(q, TAILS);
}

/** Gives the rate along the curve at which its rows would be as dense as clutter of log-density `level`. */
export class ClutterRate {
  private readonly q: f64;
  private readonly peak: f64;

  constructor(private readonly tube: Tube) {
    this.q = tube.curve.vertices.dim - 1;
    this.peak = logPeak(tube.curve.vertices.dim - 1);
  }

  /** For a row at this position and squared distance. */
  atRow(level: f64, position: f64, squared: f64): f64 {
    const variance = this.tube.curve.profileAt(this.tube.variance, position);
    return this.rate(level, variance, squared / variance);
  }

  /** For a distance well out in the noise, which counts the clutter in the tube. */
  at(level: f64, position: f64): f64 {
    return this.rate(level, this.tube.curve.profileAt(this.tube.variance, position), this.q + 0.7 * sqrt(this.q));
  }

  private rate(level: f64, variance: f64, z: f64): f64 {
    const q = this.q;
    return Math.exp(level - this.peak + 0.5 * q * Math.log(variance) + 0.5 * (TAILS + q) * Math.log(1 + z / TAILS));
  }
}
