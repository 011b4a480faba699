import { Ambiguity } from "./ambiguity";
import { Curve } from "./curve";
import { createIntegers, nextRows, takeDoubles, takeFlag, takeInteger, takeIntegers, takeNumber } from "./host";
import { at, set } from "./memory";
import { takeBatch } from "./points";
import { Polyline } from "./projection/polyline";
import { Projector } from "./projection/projector";
import { SegmentTree } from "./projection/tree";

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

/** Projects on curves that are laid end to end, as `src/geometry/projection.ts` describes. */
export function projectOnMany(): void {
  const curve = new Curve();
  const owners = takeIntegers("owners");
  const line = new Polyline(curve);
  const tree = new SegmentTree(line, changetype<usize>(owners));
  const points = takeBatch("points", curve.vertices.dim);
  const lambda = takeDoubles("lambda");
  const distance = takeDoubles("distance");
  const branch = takeIntegers("branch");
  const x = line.createVectors(1);
  let k = -1;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < points.dim; j++) set(x, j, points.data[i * points.dim + j]);
      const share = at(changetype<usize>(lambda), i);
      const squared = at(changetype<usize>(distance), i);
      // Pixels and fixes come in order, so the last row's segment bounds the search closely.
      k = tree.nearestSegment(x, k < 0 ? Infinity : (1 + 1e-9) * sqrt(tree.measure(x, k, share, squared, line.bytes)));
      distance[i] = sqrt(tree.measure(x, k, share, squared, line.bytes));
      const to = curve.positions[k + 1];
      lambda[i] = lambda[i] === 1 ? to : min(to, curve.positions[k] + lambda[i] * (to - curve.positions[k]));
      branch[i] = owners[k];
    }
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
