import { createPoints, createRandom, dot, rowOf, sum } from "@principal-curves/core/internal";
import { Terms } from "@principal-curves/skeleton/internal";
import { expect, test } from "vitest";

test.each([1, 2, 5])("in %i columns, the kernel's distances and gradient are those of the plain formula", (dim) => {
  const random = createRandom(dim);
  const [points, vertices] = [12_000, 4].map((n) => ({
    ...createPoints(n, dim),
    data: new Float64Array(n * dim).map(random.normal),
  }));
  const weights = new Float64Array(points.n).map(random.uniform);
  const [from, to] = [4, 3].map((count) => new Int32Array(points.n).map((_, i) => i % count));
  const plain = (data) =>
    sum(
      weights.map((weight, i) => {
        const a = rowOf({ data, dim }, from[i]);
        const [offset, step] = [rowOf(points, i), rowOf({ data, dim }, to[i])].map((row) =>
          row.map((x, j) => x - a[j]),
        );
        return weight * (dot(offset, offset) - (dot(offset, step) ** 2 / dot(step, step) || 0));
      }),
    );
  const gradient = new Float64Array(4 * dim);
  expect(new Terms(vertices.data, gradient, dim).distances({ points, weights }, from, to, 3)).toBeCloseTo(
    plain(vertices.data),
    6,
  );
  for (const at of [0, 4 * dim - 1]) {
    const [before, after] = [-1e-5, 1e-5].map((nudge) => plain(vertices.data.with(at, vertices.data[at] + nudge)));
    expect(gradient[at] / 3).toBeCloseTo((after - before) / 2e-5, 1);
  }
});
