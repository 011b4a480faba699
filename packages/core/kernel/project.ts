import { Ambiguity } from "./ambiguity";
import { Curve } from "./curve";
import { aimAt, findFeet } from "./feet";
import { createIntegers, nextRows, takeDoubles, takeFlag, takeInteger, takeIntegers, takeNumber } from "./host";
import { Points } from "./points";

export function project(): void {
  const curve = new Curve();
  aimAt(curve, takeInteger());
  const limit = takeNumber();
  const withSegments = takeFlag();
  const points = new Points(takeDoubles(), curve.vertices.dim);
  const lambda = takeDoubles();
  const distance = takeDoubles();
  const segment = withSegments ? takeIntegers() : createIntegers(points.n);
  for (let n = nextRows(); n > 0; n = nextRows()) {
    findFeet(points, n, limit, lambda, distance, segment);
    for (let i = 0; i < n; i++) distance[i] = sqrt(distance[i]);
  }
}

export function markAmbiguous(): void {
  const curve = new Curve();
  const total = takeInteger();
  const push = takeNumber();
  const ambiguity = new Ambiguity(curve, new Points(takeDoubles(), curve.vertices.dim), total, push);
  const lambda = takeDoubles();
  const marks = takeIntegers();
  for (let n = nextRows(); n > 0; n = nextRows()) ambiguity.mark(n, lambda, marks);
}
