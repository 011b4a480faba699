// The safe radius of a segment: a distance within which it is provably the nearest segment to any point between its two
// bisecting planes.
//
// Write such a point as x = f + r, with f its projection and r nearly normal to the segment. Another segment cannot be
// nearer if it is over 2|r| away. Nor can it if the distance from x increases along every segment up to it, which holds
// while |r|·sin(angle turned) is less than the distance advanced.

import { allocate, get, set } from "../memory";
import { lesser } from "../numbers";
import { apart, combine, dot } from "../vectors";
import { Polyline } from "./polyline";

export class SafeRadii {
  /** A unit vector for each segment. */
  readonly directions: usize;
  /** The square of each segment's safe radius. */
  readonly squares: usize;
  private readonly middles: usize;
  private readonly lengths: usize;
  /** For each step, the radius that the later segments allow by the first bound, their distance. */
  private readonly beyond: usize;

  constructor(private readonly line: Polyline) {
    this.directions = line.createVectors(line.count);
    this.middles = line.createVectors(line.count);
    this.lengths = allocate(line.count);
    this.beyond = allocate(line.count + 1);
    this.squares = allocate(line.count);
    this.findSafeRadii();
  }

  private cosine(a: i32, b: i32): f64 {
    const line = this.line;
    const bytes = line.bytes;
    return min(1, dot(line.vector(this.directions, a), line.vector(this.directions, b), bytes));
  }

  /** How far vertex `to` lies past vertex `from`, along segment `k`. */
  private advance(from: i32, to: i32, k: i32): f64 {
    const line = this.line;
    const bytes = line.bytes;
    const direction = line.vector(this.directions, k);
    return dot(line.vertex(to), direction, bytes) - dot(line.vertex(from), direction, bytes);
  }

  private radiusTowards(s: i32, sign: i32, slack: f64): f64 {
    const line = this.line;
    const count = line.count;
    const closed = line.closed;
    const bytes = line.bytes;
    const middles = this.middles;
    const steps = closed ? count >> 1 : sign > 0 ? count - 1 - s : s;
    set(this.beyond, steps, Infinity);
    for (let step = steps; step > 1; step--) {
      const k = line.wrapped(s + sign * step);
      const gap = sqrt(inline.always(apart(line.vector(middles, s), line.vector(middles, k), bytes)));
      const allowed = gap / 2 - (get(this.lengths, s) + get(this.lengths, k)) / 4;
      set(this.beyond, step - 1, lesser(get(this.beyond, step), allowed));
    }
    let monotoneRadius: f64 = Infinity;
    let best: f64 = steps === 0 ? Infinity : 0;
    for (let step = 1; step <= steps && monotoneRadius > best; step++) {
      const k = line.wrapped(s + sign * step);
      const cos = this.cosine(s, k);
      if (cos <= 0) break;
      // The bisector already excludes the adjacent segment, unless the projection is at this one's far end.
      const advanced =
        step === 1 ? get(this.lengths, s) * cos : sign > 0 ? this.advance(s + 1, k, k) : this.advance(k + 1, s, k);
      monotoneRadius = min(monotoneRadius, advanced / (sqrt(1 - cos * cos) + slack));
      best = max(best, min(monotoneRadius, get(this.beyond, step)));
    }
    return best;
  }

  private findSafeRadii(): void {
    const line = this.line;
    const count = line.count;
    const bytes = line.bytes;
    for (let k = 0; k < count; k++) {
      const a = line.vertex(k);
      const length = sqrt(apart(a, a + bytes, bytes));
      set(this.lengths, k, length);
      combine(line.vector(this.middles, k), 0.5, a, 0.5, a + bytes, bytes);
      const direction = line.vector(this.directions, k);
      combine(direction, -1, a, 1, a + bytes, bytes);
      combine(direction, length > 0 ? 1 / length : 0, direction, 0, a, bytes);
    }
    for (let s = 0; s < count; s++) {
      // Between the planes, the component of r along the segment is at most |r|·sin(turn / 2). 1e-7 covers rounding.
      const slack =
        sqrt((1 - min(this.cosine(s, line.wrapped(s - 1)), this.cosine(s, line.wrapped(s + 1)))) / 2) + 1e-7;
      const radius = 0.999 * min(this.radiusTowards(s, 1, slack), this.radiusTowards(s, -1, slack));
      set(this.squares, s, radius * radius);
    }
  }
}
