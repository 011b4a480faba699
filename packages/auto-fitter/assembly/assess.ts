import { Ambiguity } from "@principal-curves/core/assembly/ambiguity";
import { Curve } from "@principal-curves/core/assembly/curve";
import { createDoubles, createIntegers, Doubles, give, nextRows } from "@principal-curves/core/assembly/host";
import { within } from "@principal-curves/core/assembly/numbers";
import { Points } from "@principal-curves/core/assembly/points";
import { Rows, Seen, Tube } from "./model";

/** The curvature vector at each vertex. */
function bendsOf(curve: Curve): Doubles {
  const data = curve.vertices.data;
  const dim = curve.vertices.dim;
  const bends = createDoubles(data.length);
  for (let k = curve.closed ? 0 : 1; k < curve.segments; k++) {
    const previous = k > 0 ? k - 1 : curve.segments - 1;
    const before = curve.positions[previous + 1] - curve.positions[previous];
    const after = curve.positions[k + 1] - curve.positions[k];
    for (let j = 0; j < dim; j++) {
      const here = data[k * dim + j];
      const turn = (data[curve.next(k) * dim + j] - here) / after - (here - data[previous * dim + j]) / before;
      bends[k * dim + j] = (2 * turn) / (before + after);
    }
  }
  return bends;
}

/**
 * The likelihood treats the curve as straight about each row, but rows outside a bend spread over more room than
 * that, and rows inside over less. This is the correction for row `i`, with the gain inside kept modest.
 */
function bendCorrection(curve: Curve, bends: Doubles, points: Points, seen: Seen, i: i32): f64 {
  const data = curve.vertices.data;
  const dim = points.dim;
  const from = seen.segment[i] * dim;
  const to = curve.next(seen.segment[i]) * dim;
  const share = within(curve.passed(seen.segment[i], seen.lambda[i]), 0, 1);
  let inward: f64 = 0;
  for (let j = 0; j < dim; j++) {
    const foot = data[from + j] + share * (data[to + j] - data[from + j]);
    inward += (points.data[i * dim + j] - foot) * ((1 - share) * bends[from + j] + share * bends[to + j]);
  }
  return copysign(Math.log(1 + abs(inward)), inward);
}

/** Gives the share of the members whose position is ambiguous, and the correction to the likelihood for bends. */
export function assess(): void {
  const curve = new Tube().curve;
  const rows = new Rows(curve.vertices.dim);
  const seen = new Seen();
  const ambiguity = new Ambiguity(curve, rows.points, rows.n, 2);
  const marks = createIntegers(rows.points.n);
  const bends = bendsOf(curve);
  let members: f64 = 0;
  let ambiguous: f64 = 0;
  let correction: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    ambiguity.mark(n, seen.lambda, marks);
    for (let i = 0; i < n; i++) {
      const weight = rows.weights[i] * seen.member[i];
      members += weight;
      ambiguous += weight * marks[i];
      correction += weight * bendCorrection(curve, bends, rows.points, seen, i);
    }
  }
  give("ambiguity", [members > 0 ? ambiguous / members : 0]);
  give("bendCorrection", [correction]);
}
