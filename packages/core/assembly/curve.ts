import { Doubles, takeDoubles, takeFlag } from "./host";
import { locate, within } from "./numbers";
import { Points, takePoints } from "./points";

/** A polyline, taken from what `curveInput` lists. */
export class Curve {
  readonly vertices: Points = takePoints("vertices");
  /** Where the segments begin and end. A lone vertex has one segment, of no length. */
  readonly positions: Doubles = takeDoubles("positions");
  readonly closed: bool = takeFlag("closed");

  get segments(): i32 {
    return this.positions.length - 1;
  }

  get length(): f64 {
    return this.positions[this.segments] - this.positions[0];
  }

  /** The vertex on which segment `k` ends. */
  next(k: i32): i32 {
    return k + 1 < this.vertices.n ? k + 1 : 0;
  }

  /** The segment that holds a position, or the nearer end's. */
  segmentAt(position: f64): i32 {
    return min(locate(this.positions, position), this.segments - 1);
  }

  /** The fraction along segment `k` at a position. It is outside [0, 1] if the position is beyond the segment. */
  passed(k: i32, position: f64): f64 {
    const width = this.positions[k + 1] - this.positions[k];
    return width > 0 ? (position - this.positions[k]) / width : 0;
  }

  /** Writes the point at `share` of segment `k` to row `i` of `out`. */
  writePoint(k: i32, share: f64, out: Points, i: i32): void {
    const data = this.vertices.data;
    const dim = out.dim;
    const next = this.next(k);
    for (let j = 0; j < dim; j++) {
      out.data[i * dim + j] = data[k * dim + j] + share * (data[next * dim + j] - data[k * dim + j]);
    }
  }

  /** Interpolates per-vertex values linearly at a position, with constant extrapolation beyond open ends. */
  profileAt(profile: Doubles, position: f64): f64 {
    const k = this.segmentAt(position);
    return profile[k] + within(this.passed(k, position), 0, 1) * (profile[this.next(k)] - profile[k]);
  }
}
