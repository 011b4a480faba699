import { Ambiguity } from "./ambiguity";
import { Curve } from "./curve";
import { createIntegers, nextRows, takeDoubles, takeFlag, takeInteger, takeIntegers, takeNumber } from "./host";
import { takeBatch } from "./points";
import { Projector } from "./projection/projector";

export function project(): void {
  const curve = new Curve();
  const projector = new Projector(curve, takeInteger("n"));
  const limit = takeNumber("limit");
  const withSegments = takeFlag("withSegments");
  const points = takeBatch("points", curve.vertices.dim);
  const lambda = takeDoubles("lambda");
  const distance = takeDoubles("distance");
  const segment = withSegments ? takeIntegers("segment") : createIntegers(points.n);
  for (let n = nextRows(); n > 0; n = nextRows()) {
    projector.findFeet(points, n, limit, lambda, distance, segment);
    for (let i = 0; i < n; i++) distance[i] = sqrt(distance[i]);
  }
}

export function markAmbiguous(): void {
  const curve = new Curve();
  const total = takeInteger("n");
  const push = takeNumber("push");
  const ambiguity = new Ambiguity(curve, takeBatch("points", curve.vertices.dim), total, push);
  const lambda = takeDoubles("lambda");
  const marks = takeIntegers("marks");
  for (let n = nextRows(); n > 0; n = nextRows()) ambiguity.mark(n, lambda, marks);
}
