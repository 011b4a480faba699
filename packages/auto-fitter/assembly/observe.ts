import { Curve } from "@principal-curves/core/assembly/curve";
import { give, nextRows, takeDoubles, takeInteger, takeIntegers } from "@principal-curves/core/assembly/host";
import { takeBatch } from "@principal-curves/core/assembly/points";
import { Projector } from "@principal-curves/core/assembly/projection/projector";
import { EStep, Rows, Tube } from "./model";
import { Weigher } from "./weigher";

/** Projects rows on a curve whose open ends are extended linearly. */
export function place(): void {
  const curve = new Curve();
  const projector = new Projector(curve, takeInteger("n"));
  const points = takeBatch("points", curve.vertices.dim);
  const lambda = takeDoubles("lambda");
  const squared = takeDoubles("squared");
  const segment = takeIntegers("segment");
  for (let n = nextRows(); n > 0; n = nextRows()) projector.findFeet(points, n, Infinity, lambda, squared, segment);
}

/** Projects the rows, and computes each one's posterior probability of being an inlier rather than clutter. */
export function observe(): void {
  const tube = new Tube();
  const rows = new Rows(tube.curve.vertices.dim);
  const eStep = new EStep();
  const weigher = new Weigher(tube, rows);
  const projector = new Projector(tube.curve, rows.n);
  let logLikelihood: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    projector.findFeet(rows.points, n, Infinity, eStep.lambda, eStep.squared, eStep.segment);
    weigher.weigh(n, eStep);
    logLikelihood += weigher.logLikelihood(n);
  }
  give("logLikelihood", [logLikelihood]);
}
