import { logPeakOf } from "@principal-curves/skeleton/assembly/student";
import { Tube } from "./model";

/** Degrees of freedom ν of the Student-t noise: nearly Gaussian, but robust to a heavy tail. */
export const NU: f64 = 10;

/** Computes the rows per unit length at which the tube's density would equal that of clutter of log-density `level`. */
export class ClutterRate {
  private readonly q: f64;
  private readonly peak: f64;

  constructor(private readonly tube: Tube) {
    this.q = tube.curve.vertices.dim - 1;
    this.peak = logPeakOf(tube.curve.vertices.dim - 1, NU);
  }

  /** For a row at this position and squared distance. */
  atRow(level: f64, position: f64, squared: f64): f64 {
    const variance = this.tube.curve.profileAt(this.tube.variance, position);
    return this.rate(level, variance, squared / variance);
  }

  /** For a row well out in the noise, which approximates the clutter rows per unit length inside the tube. */
  at(level: f64, position: f64): f64 {
    return this.rate(level, this.tube.curve.profileAt(this.tube.variance, position), this.q + 0.7 * sqrt(this.q));
  }

  private rate(level: f64, variance: f64, z: f64): f64 {
    const q = this.q;
    return Math.exp(level - this.peak + 0.5 * q * Math.log(variance) + 0.5 * (NU + q) * Math.log(1 + z / NU));
  }
}
