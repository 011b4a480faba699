import { fit, toRows } from "@principal-curves/core";
import { createRandom, topologyOf } from "@principal-curves/core/internal";
import { hairpin, spiral } from "@principal-curves/datasets";
import { curveClusters, principalGraph } from "@principal-curves/graph-fitter";
import { expect, test } from "vitest";

const random = createRandom(1);
/** Three lines of length 20, a unit apart. */
const wires = Array.from({ length: 900 }, (_, i) => [20 * random.uniform(), (i % 3) + 0.03 * random.normal()]);

test("graph leaves separate curves apart, and averages them if the cloud is said to be that wide", () => {
  expect(topologyOf(fit(wires, { method: principalGraph() }).curves)).toMatchObject({ leaves: 6, pieces: 3 });
  const { curves, details } = fit(wires, { method: principalGraph(), width: 2.5 });
  expect([curves.length, details.width]).toEqual([1, 2.5]);
  for (const [, y] of toRows(curves[0].vertices)) expect(y).toBeCloseTo(1, 0);
});

test("graph is refused where it does not find the shape that was asked for", () =>
  expect(() => fit(wires, { method: principalGraph(), shape: "tree" })).toThrow(
    'shape is "tree", but method "graph" found 3 separate curves: 6 leaves, 0 junctions, 3 pieces',
  ));

test("clusters returns winding and parallel curves whole", () => {
  for (const dataset of [spiral({ n: 800 }), hairpin({ n: 800 })]) {
    const { points, truth } = dataset.load();
    expect(fit(points, { method: curveClusters() }).curves.map(({ length }) => length / truth.length)).toEqual([
      expect.closeTo(1, 1),
    ]);
  }
  const { curves, details } = fit(wires, { method: curveClusters() });
  expect(curves.map(({ length }) => Math.round(length))).toEqual([20, 20, 20]);
  expect(details.noiseRows).toBeLessThan(5);
});
