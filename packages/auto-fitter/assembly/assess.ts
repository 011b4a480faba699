import { Ambiguity } from "@principal-curves/core/assembly/ambiguity";
import { Curve } from "@principal-curves/core/assembly/curve";
import { createDoubles, createIntegers, Doubles, give, nextRows } from "@principal-curves/core/assembly/host";
import { within } from "@principal-curves/core/assembly/numbers";
import { Points } from "@principal-curves/core/assembly/points";
import { EStep, Rows, Tube } from "./model";

/**
 * A row is ambiguous if doubling its residual would move it to another part of the curve. But an empty lane between two
 * parts settles which is whose, so their number is limited by that of the rows midway, which a push by 1.1 would move.
 * Where rows fill the space evenly, the factor between the two numbers is 5.5.
 */
const MIDWAY_PUSH: f64 = 1.1;
const MIDWAY_FACTOR: f64 = 8;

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
 * Log-Jacobian of row `i`, −log(1 − κ·r) for curvature κ and residual r, which the likelihood omits by treating the
 * curve as locally straight. Inside a bend it is replaced by log(1 + κ·r), which has no pole.
 */
function bendCorrection(curve: Curve, bends: Doubles, points: Points, eStep: EStep, i: i32): f64 {
  const data = curve.vertices.data;
  const dim = points.dim;
  const from = eStep.segment[i] * dim;
  const to = curve.next(eStep.segment[i]) * dim;
  const share = within(curve.passed(eStep.segment[i], eStep.lambda[i]), 0, 1);
  let inward: f64 = 0;
  for (let j = 0; j < dim; j++) {
    const foot = data[from + j] + share * (data[to + j] - data[from + j]);
    inward += (points.data[i * dim + j] - foot) * ((1 - share) * bends[from + j] + share * bends[to + j]);
  }
  return copysign(Math.log(1 + abs(inward)), inward);
}

/** The weight of the inliers whose position would jump if their residual were multiplied by `push`. */
function weightThatJumps(curve: Curve, rows: Rows, eStep: EStep, push: f64): f64 {
  const ambiguity = new Ambiguity(curve, rows.points, rows.n, push);
  const marks = createIntegers(rows.points.n);
  let total: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    ambiguity.mark(n, eStep.lambda, marks);
    for (let i = 0; i < n; i++) total += rows.weights[i] * eStep.member[i] * marks[i];
  }
  return total;
}

/** Computes the fraction of inliers whose position is ambiguous, and the log-likelihood's correction for curvature. */
export function assess(): void {
  const curve = new Tube().curve;
  const rows = new Rows(curve.vertices.dim);
  const eStep = new EStep();
  const bends = bendsOf(curve);
  let inliers: f64 = 0;
  let correction: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) {
      const weight = rows.weights[i] * eStep.member[i];
      inliers += weight;
      correction += weight * bendCorrection(curve, bends, rows.points, eStep, i);
    }
  }
  let ambiguous = weightThatJumps(curve, rows, eStep, 2);
  if (ambiguous > MIDWAY_FACTOR * MIDWAY_FACTOR)
    ambiguous = min(ambiguous, MIDWAY_FACTOR * (MIDWAY_FACTOR + weightThatJumps(curve, rows, eStep, MIDWAY_PUSH)));
  give("ambiguity", [inliers > 0 ? ambiguous / inliers : 0]);
  give("bendCorrection", [correction]);
}
