import { bootstrap, selfConsistency } from "@principal-curves/analysis";
import { createCurve, defineFitter, fit, toPoints } from "@principal-curves/core";
import { expect, test } from "vitest";

const near = (values) => values.map((value) => expect.closeTo(value, 9));

/** A fitter that returns these lines, whatever the rows. They are measured from the mean of the rows. */
const giving = (lines, nodes) =>
  defineFitter({
    name: "given",
    description: "",
    create: () => ({
      supports: ["weights"],
      *run() {
        const result = { curves: lines.map((line) => createCurve(toPoints(line))), nodes };
        yield { ...result, meanSquaredDistance: 0 };
        return { ...result, converged: true };
      },
    }),
  })();

test("self-consistency is the offset of the local means", () => {
  const result = fit(
    { x: [0, 10], y: [0, 0] },
    {
      method: giving([
        [
          [-5, 0],
          [5, 0],
        ],
      ]),
    },
  );
  const rows = (ys) => [1, 3, 6, 9].flatMap((x) => ys.map((y) => [x, y]));
  expect(selfConsistency(result, rows([1, -1])).offset).toBeCloseTo(0, 12);
  const lopsided = selfConsistency(result, rows([3, -1]), { bins: 2 });
  expect([lopsided.offset, lopsided.ratio, lopsided.places[1].lambda]).toEqual(near([1, 1 / Math.sqrt(5), 7.5]));
  expect(selfConsistency(result, rows([3, -1]), { weights: [1, 3, 1, 3, 1, 3, 1, 3] }).offset).toBeCloseTo(0, 12);
});

test("the bootstrap gives each curve of a network its band", () => {
  const method = giving(
    [
      [0, 4],
      [3, 0],
      [-2, 0],
    ].map((tip) => [[0, 0], tip]),
    [
      [0, 1],
      [0, 2],
      [0, 3],
    ],
  );
  const rows = { x: [-2, 3, 0, -1], y: [0, 0, 4, -4] };
  const { uncertainty, curves } = bootstrap(rows, { method, replicates: 10 });
  const { lambda, branch, radius } = uncertainty.band;
  expect(curves.map((_, c) => [lambda[branch.indexOf(c)], lambda[branch.lastIndexOf(c)]])).toEqual([
    [0, 4],
    [4, 7],
    [4, 6],
  ]);
  // Each replicate is centred on its own mean, so this fixed shape moves with it.
  expect(radius.every((size) => size > 0 && size < 4)).toBe(true);
});
