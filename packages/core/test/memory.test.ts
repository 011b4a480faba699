import { MemoryError } from "@principal-curves/core";
import { createPoints, farthestRows, nearestRows } from "@principal-curves/core/toolkit";
import { expect, onTestFinished, test, vi } from "vitest";

test.each([
  ["its inputs", 1_000_000, 10],
  ["its own work", 7_000_000, 1],
])("a kernel gets more than its first 64 MB for %s", (_, n, dim) => {
  const points = createPoints(n, dim);
  [points.data[7 * dim], points.data[(n - 1) * dim]] = [-2, 3];
  expect([...farthestRows(points, 2)]).toEqual([n - 1, 7]);
});

test("a kernel that is refused memory says so, and works once there is some", () => {
  const points = { data: Float64Array.of(0, 1, 5), n: 3, dim: 1 };
  const memory = vi.spyOn(WebAssembly, "Memory").mockImplementation(function refuse() {
    throw new RangeError("could not allocate memory");
  });
  onTestFinished(() => memory.mockRestore());
  expect(() => farthestRows(createPoints(1_000_000, 10), 1)).toThrow(MemoryError);
  memory.mockRestore();
  expect([...nearestRows(points, 2).rowsOf(2)]).toEqual([2, 1]);
});
