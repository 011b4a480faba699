import {
  checkFitter,
  createCurve,
  defineFitter,
  fit,
  load,
  pathsToLeaves,
  project,
  save,
  toPoints,
  toRows,
} from "@principal-curves/core";
import { expect, test } from "vitest";

const near = (values, digits = 9) => Array.from(values, (value) => expect.closeTo(value, digits));

/** A fitter that returns these lines, which are in the units of the rows, whose mean is the origin. */
const giving = (lines, rest = {}) =>
  defineFitter({
    name: "given",
    description: "",
    create: () => ({
      supports: ["ends", "weights"],
      *run() {
        const curves = lines.map((line) => createCurve(toPoints(line)));
        const result = { curves, ...rest };
        yield { ...result, meanSquaredDistance: 0 };
        return { ...result, converged: true };
      },
    }),
  })();

// A T with arms of 2, 3 and 4, given in no helpful direction.
const T = [
  [
    [0, 0],
    [-2, 0],
  ],
  [
    [3, 0],
    [0, 0],
  ],
  [
    [0, 0],
    [0, 4],
  ],
];
const ROWS = [
  [-2, 0],
  [3, 0],
  [0, 4],
  [-1, -4],
];
const FORMS = {
  nodes: giving(T, {
    nodes: [
      [7, 1],
      [2, 7],
      [7, 3],
    ],
  }),
  junctions: giving(T, { junctions: [{ point: [0, 0], curves: [0, 1, 2] }] }),
  "a junction within a curve": giving(
    [
      [
        [-2, 0],
        [3, 0],
      ],
      [
        [0, 4],
        [0, 0.01],
      ],
    ],
    { junctions: [{ point: [0, 0], curves: [0, 1] }] },
  ),
};
const tips = (result) => project(result, ROWS.slice(0, 3)).lambda;

test.each(Object.entries(FORMS))("a network given by %s is rooted, pinned, saved and walked", (_, method) => {
  const run = (options) => fit(ROWS, { method, ...options });
  expect([...tips(run())]).toEqual(near([6, 7, 0]));
  expect([...tips(run({ from: [-1.9, 0.2] }))]).toEqual(near([0, 5, 6]));
  expect([...tips(run({ from: { rows: [1] } }))]).toEqual(near([5, 0, 7]));
  expect([...tips(run({ time: [5, 1, 5, 5] }))]).toEqual(near([5, 0, 7]));
  expect([...tips(run({ from: [0.1, 2] }))]).toEqual(near([4, 5, 2]));
  expect([...tips(run({ from: [0, 0] }))]).toEqual(near([2, 3, 4]));
  expect([...tips(run({ ends: [null, [0, 5]] }))]).toEqual(near([5, 0, 7]));

  const ends = [
    [2, 0],
    [-3, 0],
  ];
  const result = run({ ends });
  expect([...project(result, ends).lambda]).toEqual(near([0, 5]));
  expect(result.curves.map(({ nodes }) => nodes)).toEqual([
    [0, 1],
    [1, 2],
    [1, 3],
  ]);
  expect(result.junctions).toEqual([{ point: near([0, 0]), curves: [0, 1, 2] }]);
  const [trunk, ...arms] = result.curves.map(({ vertices }) => toRows(vertices));
  for (const arm of arms) expect(arm[0]).toEqual(trunk.at(-1));
  const paths = pathsToLeaves(load(save(result)));
  expect(paths.map(({ branches, curve }) => [branches, curve.length])).toEqual([
    [[0, 1], expect.closeTo(6, 9)],
    [[0, 2], expect.closeTo(5, 9)],
  ]);
});

test("a root in the middle makes two arms of a network's one curve, but not of a plain one", () => {
  const [line, rows] = [
    [
      [
        [-5, 0],
        [5, 0],
      ],
    ],
    [
      [-5, 0],
      [5, 0],
    ],
  ];
  const from = [1, 0];
  expect([...fit(rows, { method: giving(line, { nodes: [[0, 1]] }), from }).lambda]).toEqual(near([6, 4]));
  expect([...fit(rows, { method: giving(line, { junctions: [] }), from: [4, 0] }).lambda]).toEqual(near([10, 0]));
  expect([...fit(rows, { method: giving(line), from }).lambda]).toEqual(near([10, 0]));
});

test("a separate piece starts again from 0, and a loop goes on from its junction", () => {
  const lines = [
    [
      [9, 0],
      [9, 2],
    ],
    [
      [0, 0],
      [-2, 0],
    ],
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 0],
    ],
  ];
  const method = giving(lines, {
    nodes: [
      [5, 6],
      [0, 1],
      [0, 0],
    ],
  });
  const { curves } = fit(
    [
      [-1, 0],
      [1, 0],
    ],
    { method, from: [-2, 0] },
  );
  expect(curves.map(({ arcLength, length, closed, nodes }) => [arcLength[0], length, closed, nodes])).toEqual([
    [0, 2, false, [0, 1]],
    [2, 4, true, [1, 1]],
    [0, 2, false, [2, 3]],
  ]);
});

test("a position is moved by its own curve, and an assignment follows the curves", () => {
  const rest = {
    nodes: [
      [7, 1],
      [2, 7],
      [7, 3],
    ],
    perRow: { at: { kind: "position", values: Float64Array.of(0.5, 0.5, 0.5, Number.NaN) } },
    assignment: { levels: [1, 2, 3], variances: [1, 1, 1], noiseLevel: -99 },
  };
  const { perRow, assignment } = fit(ROWS, { method: giving(T, rest), from: [3, 0] });
  expect([[...perRow.at], assignment.levels]).toEqual([
    [...near([3.5, 0.5, 3.5]), Number.NaN],
    [2, 3, 1],
  ]);
});

test("under geo, λ runs on through a junction without a step", () => {
  const method = giving(
    T.map((line) => line.map((point) => point.map((x) => 3e5 * x))),
    {
      nodes: [
        [7, 1],
        [2, 7],
        [7, 3],
      ],
    },
  );
  const [trunk, ...arms] = fit(
    [
      [10, 50],
      [20, 60],
    ],
    { method, geo: true },
  ).curves;
  for (const { arcLength } of arms) expect(arcLength[0]).toBe(trunk.length);
});

test.each([
  [{ nodes: [[0, 1]] }, "two whole numbers for each curve"],
  [{ junctions: [{ point: [0, 0], curves: [0, 3] }] }, "indices into its curves"],
])("%j is refused", (rest, message) => expect(() => fit(ROWS, { method: giving(T, rest) })).toThrow(message));

test("checkFitter finds curves that name one node but do not meet", () => {
  const method = giving(
    [
      [
        [-1, 0],
        [0, 0],
      ],
      [
        [0, 1],
        [1, 1],
      ],
    ],
    {
      nodes: [
        [0, 1],
        [1, 2],
      ],
    },
  );
  expect(() => checkFitter(method)).toThrow(/λ can run from either end.*join only curves that reach each other/s);
});
