import { Curve } from "@principal-curves/core/assembly/curve";
import {
  createDoubles,
  createIntegers,
  Doubles,
  give,
  giveIntegers,
  nextRows,
  takeDoubles,
} from "@principal-curves/core/assembly/host";
import { lesser } from "@principal-curves/core/assembly/numbers";
import { addRow, createPoints, Points } from "@principal-curves/core/assembly/points";
import { Projector } from "@principal-curves/core/assembly/projection/projector";
import { EStep, Rows, Tube } from "./model";
import { Weigher } from "./weigher";

/** Bins on each segment. A segment is a fraction of the bandwidth, so smoothing cannot tell a bin from its rows. */
const BINS = 8;

/** The sums that the M step takes over rows, for narrow bins along the curve. Rows beyond an open end are in none. */
class Bins {
  /** Weighted as in `Profiles`, where a heavy row counts once: inliers, Student-t weights and squared residuals. */
  readonly counts: Doubles;
  readonly robustWeights: Doubles;
  readonly squares: Doubles;
  /** Weighted as in `Spline`: the weights themselves, positions and coordinates. */
  readonly mass: Doubles;
  readonly positions: Doubles;
  readonly sums: Points;
  /** Over all the rows, in a bin or not: the weight of the inliers, and the sum of their squared residuals. */
  inliers: f64 = 0;
  residuals: f64 = 0;

  constructor(count: i32, dim: i32) {
    this.counts = createDoubles(count);
    this.robustWeights = createDoubles(count);
    this.squares = createDoubles(count);
    this.mass = createDoubles(count);
    this.positions = createDoubles(count);
    this.sums = createPoints(count, dim);
  }

  add(curve: Curve, rows: Rows, eStep: EStep, n: i32): void {
    const points = rows.points;
    const sums = this.sums;
    const perUnit = 1 / rows.unit;
    let inliers: f64 = 0;
    let residuals: f64 = 0;
    for (let i = 0; i < n; i++) {
      const weight = rows.weights[i] * perUnit;
      inliers += weight * eStep.member[i];
      residuals += weight * eStep.member[i] * eStep.squared[i];
      const segment = eStep.segment[i];
      const position = eStep.lambda[i];
      const share = inline.always(curve.passed(segment, position));
      if (!(share >= 0 && share <= 1)) continue;
      const bin = BINS * segment + ((share * (BINS - 1e-9)) as i32);
      const evidence = inline.always(lesser(weight, 1));
      const robust = eStep.robustWeight[i];
      this.counts[bin] += evidence * eStep.member[i];
      this.robustWeights[bin] += evidence * robust;
      this.squares[bin] += evidence * robust * eStep.squared[i];
      const mass = weight * robust;
      this.mass[bin] += mass;
      this.positions[bin] += mass * position;
      inline.always(addRow(sums, bin, mass, points, i));
    }
    this.inliers += inliers;
    this.residuals += residuals;
  }

  /** Gives each bin as one row with its E step, which adds to the M step's sums what the bin's rows would. */
  give(unit: f64): void {
    const dim = this.sums.dim;
    const segment = createIntegers(this.mass.length);
    for (let bin = 0; bin < segment.length; bin++) {
      segment[bin] = bin / BINS;
      if (!(this.robustWeights[bin] > 0)) continue;
      for (let j = 0; j < dim; j++) this.sums.data[bin * dim + j] /= this.mass[bin];
      this.positions[bin] /= this.mass[bin];
      this.squares[bin] /= this.robustWeights[bin];
      this.mass[bin] *= unit / this.robustWeights[bin];
    }
    give("means", this.sums.data);
    give("masses", this.mass);
    give("positions", this.positions);
    give("counts", this.counts);
    give("squares", this.squares);
    give("robustWeights", this.robustWeights);
    giveIntegers("segments", segment);
    give("meanSquare", [this.residuals / this.inliers]);
  }
}

/** The E step in one pass, which keeps only each row's position and probability, and sums the rest in bins. */
export function condense(): void {
  const tube = new Tube();
  const rows = new Rows(tube.curve.vertices.dim);
  const size = rows.points.n;
  const eStep = new EStep(
    takeDoubles("lambda"),
    takeDoubles("member"),
    createDoubles(size),
    createIntegers(size),
    createDoubles(size),
  );
  const weigher = new Weigher(tube, rows);
  const projector = new Projector(tube.curve, rows.n);
  const bins = new Bins(BINS * tube.curve.segments, rows.points.dim);
  for (let n = nextRows(); n > 0; n = nextRows()) {
    projector.findFeet(rows.points, n, Infinity, eStep.lambda, eStep.squared, eStep.segment);
    weigher.weigh(n, eStep);
    bins.add(tube.curve, rows, eStep, n);
  }
  bins.give(rows.unit);
}
