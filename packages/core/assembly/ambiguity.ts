import { Curve } from "./curve";
import { createDoubles, Doubles, Integers } from "./host";
import { lesser, within } from "./numbers";
import { createPoints, Points } from "./points";
import { Projector } from "./projection/projector";

/** Finds the rows whose λ would move by more than the length of their residual, if that were multiplied by `push`. */
export class Ambiguity {
  private readonly pushed: Points;
  private readonly distances: Doubles;
  private readonly moved: Doubles;
  private readonly spare: Doubles;
  private readonly projector: Projector;

  /** `points` is the buffer for one batch, out of `n` rows in all. */
  constructor(
    private readonly curve: Curve,
    private readonly points: Points,
    n: i32,
    private readonly push: f64,
  ) {
    this.pushed = createPoints(points.n, points.dim);
    this.distances = createDoubles(points.n);
    this.moved = createDoubles(points.n);
    this.spare = createDoubles(points.n);
    this.projector = new Projector(curve, n);
  }

  /** Writes 1 to `marks` for those of a batch of rows, at the positions `lambda`, that are ambiguous. */
  mark(n: i32, lambda: Doubles, marks: Integers): void {
    const curve = this.curve;
    const data = this.points.data;
    const pushed = this.pushed;
    const rounding = 1e-9 * curve.length;
    for (let i = 0; i < n; i++) {
      const k = curve.segmentAt(lambda[i]);
      inline.always(curve.writePoint(k, within(curve.passed(k, lambda[i]), 0, 1), pushed, i));
      let squared = rounding * rounding;
      for (let at = i * pushed.dim; at < (i + 1) * pushed.dim; at++) {
        const offset = data[at] - pushed.data[at];
        squared += offset * offset;
        pushed.data[at] += this.push * offset;
      }
      this.distances[i] = squared;
    }
    this.projector.findFeet(pushed, n, 0, this.moved, this.spare, marks);
    for (let i = 0; i < n; i++) {
      const shift = abs(this.moved[i] - within(lambda[i], curve.positions[0], curve.positions[curve.segments]));
      const move = curve.closed ? lesser(shift, curve.length - shift) : shift;
      marks[i] = (move * move > this.distances[i]) as i32;
    }
  }
}
