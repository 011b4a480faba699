import { automatic } from "@principal-curves/auto-fitter";
import { fit, load, pathsToLeaves, project, save, toRows } from "@principal-curves/core";
import { createRandom, distanceFrom, spearman, sum, topologyOf } from "@principal-curves/core/internal";
import { arc, circle, figureEight, traceCurve, tree } from "@principal-curves/datasets";
import { describe, expect, test } from "vitest";
import { auto } from "./auto.js";

const { sin, cos, hypot, PI } = Math;
const range = (n) => Array.from({ length: n }, (_, i) => i);
const polar = (radius, angle) => [radius * cos(angle), radius * sin(angle)];
const line = (from, to) => (u) => from.map((x, j) => x + u * (to[j] - x));
const ring = (radius) => (u) => polar(radius, 2 * PI * u);
const lengthOf = ({ curves }) => sum(curves.map(({ length }) => length));

/** So many rows about each path. */
function about(paths, n, noise, seed = 1) {
  const random = createRandom(seed);
  return paths.flatMap((path) => range(n).map(() => path(random.uniform()).map((x) => x + noise * random.normal())));
}

/** Leaves, pieces and cycles. */
function counts({ curves }) {
  const { leaves, pieces, cycles } = topologyOf(curves);
  return [leaves, pieces, cycles];
}

const FORK = [line([0, 0], [1, 0]), line([1, 0], [2, 0.8]), line([1, 0], [1.6, -0.6])];
const fork = about(FORK, 200, 0.05);
const depth = fork.map(([x, y], i) => (i < 200 ? x : 1 + hypot(x - 1, y)));
const theta = about([(u) => polar(1, PI * u), (u) => polar(1, -PI * u), line([-1, 0], [1, 0])], 400, 0.04);

describe("shapes", () => {
  test("a fork is three straight branches that meet at one junction", () => {
    const result = auto(fork, { from: [0, 0] });
    expect(counts(result)).toEqual([3, 1, 0]);
    expect(hypot(result.junctions[0].point[0] - 1, result.junctions[0].point[1])).toBeLessThan(0.05);
    expect(
      distanceFrom(
        FORK.map((path) => traceCurve(path)),
        result.curves,
      ),
    ).toBeLessThan(0.012);
    expect(spearman(result.lambda, depth)).toBeGreaterThan(0.99);
    expect(result.details).toMatchObject({ closed: false, noise: expect.closeTo(0.05, 2) });
    expect(pathsToLeaves(result)).toHaveLength(2);
  });

  test("a crossroads is one junction", () => {
    const { junctions } = auto(about([line([-1, 0], [1, 0]), line([-0.6, -0.9], [0.6, 0.9])], 400, 0.04));
    expect(junctions.map(({ curves }) => curves.length)).toEqual([4]);
  });

  test("cycles are closed, and a branch keeps its corners", () => {
    expect(counts(auto(theta))).toEqual([0, 1, 2]);
    const corners = [
      [0, 0],
      [1, 0],
      [2, 0],
      [2, 1],
      [1, 1],
      [0, 1],
      [0, 0],
    ];
    const sides = [...range(6).map((k) => line(corners[k], corners[k + 1])), line([1, 0], [1, 1])];
    const result = auto(about(sides, 300, 0.01));
    expect(counts(result)).toEqual([0, 1, 2]);
    expect(Math.max(...project(result, corners).distance)).toBeLessThan(0.025);
  });

  test.each([
    ["wires", [0, 1, 2].map((k) => (u) => [40 * u, k, 6 * (u - 0.5) ** 2]), 0.03, [6, 3, 0]],
    ["lanes", [0, 1].map((k) => line([0, 0.4 * k], [4, 0.4 * k])), 0.04, [4, 2, 0]],
    ["rings", [ring(1), ring(0.5)], 0.04, [0, 2, 2]],
  ])("%s side by side stay apart", (_, paths, noise, wanted) =>
    expect(counts(auto(about(paths, 400, noise)))).toEqual(wanted),
  );

  test("a gap in line with a curve, a crossing and a cusp leave it one curve", () => {
    expect(counts(auto(about([(u) => polar(1, 1.2 * u), (u) => polar(1, 1.7 + 1.2 * u)], 300, 0.03)))).toEqual([
      2, 1, 0,
    ]);
    expect(auto(figureEight({ n: 800, outliers: 0.05 }).load().points).curves).toHaveLength(1);
    const cardioid = (u) => polar(1 - cos(2 * PI * u), 2 * PI * u);
    expect(auto(about([cardioid], 1000, 0.03)).curves).toHaveLength(1);
  });

  test("the wall of a pipe that forks gives its axis", () => {
    const random = createRandom(1);
    const wall = (from, angle) =>
      range(600).map(() => {
        const [along, [side, up]] = [10 * random.uniform(), polar(1, 2 * PI * random.uniform())];
        return [from + along * cos(angle) - side * sin(angle), along * sin(angle) + side * cos(angle), up];
      });
    const result = auto([...wall(-10, 0), ...wall(0, 0.6), ...wall(0, -0.6)]);
    expect(counts(result)).toEqual([3, 1, 0]);
    expect(
      Math.max(...result.curves.flatMap(({ vertices }) => toRows(vertices).map(([, , z]) => Math.abs(z)))),
    ).toBeLessThan(0.3);
  });

  test("a branch of a fiftieth of the rows is found in a direction of its own among 30 columns", () => {
    const at = (...values) => range(30).map((j) => values[j] ?? 0);
    const rows = [
      ...about([(u) => at(3 * u, sin(PI * u))], 2000, 0.05),
      ...about([line(at(1.5, 1), at(1.5, 1, 1.2))], 40, 0.05, 2),
    ];
    expect(counts(auto(rows))).toEqual([3, 1, 0]);
  });

  test("there is no ceiling on the number of curves", () => {
    const rings = range(36).map((k) => (u) => ring(1)(u).map((x, j) => x + 3 * (j ? k % 6 : Math.floor(k / 6))));
    expect(counts(auto(about(rings, 150, 0.04)))).toEqual([0, 36, 36]);
  });
});

describe("options", () => {
  test('"curve" gives the path with the most rows, and does not double back', () => {
    const result = auto([...fork, ...about(FORK.slice(0, 2), 200, 0.05, 2)], { shape: "curve" });
    expect(result.curves).toHaveLength(1);
    expect(lengthOf(result)).toBeCloseTo(1 + hypot(1, 0.8) + 0.2, 0.6);
    expect(result.lambda.every(Number.isFinite)).toBe(true);
    expect(project(result, [[1.6, -0.6]]).distance[0]).toBeGreaterThan(0.7);
  });

  test("closed gives the main loop, and ends the path between them", () => {
    const loop = auto([...about([ring(1)], 700, 0.04), ...about([line([1, 0], [2.2, 0])], 150, 0.04)], {
      closed: true,
    });
    expect(lengthOf(loop)).toBeCloseTo(2 * PI, 0.7);
    expect(
      lengthOf(
        auto(fork, {
          ends: [
            [0, 0],
            [1.6, -0.6],
          ],
        }),
      ),
    ).toBeCloseTo(1 + hypot(0.6, 0.6), 0.7);
  });

  test('"tree" opens cycles and joins pieces, as naming the first rows does', () => {
    const rings = about([ring(1), ring(0.5)], 400, 0.04);
    for (const rows of [theta, rings, circle().load().points])
      expect(counts(auto(rows, { shape: "tree" })).slice(1)).toEqual([1, 0]);
    expect(counts(auto(theta, { from: { rows: [0] } })).slice(1)).toEqual([1, 0]);
  });

  test('under "tree", a root in the middle of one curve gives two arms', () =>
    expect(auto(arc().load().points, { shape: "tree", from: [0, 1] }).curves).toHaveLength(2));

  test("a shape that contradicts another option is refused", () => {
    expect(() => auto(fork, { shape: "tree", closed: true })).toThrow(
      'closed is for one curve, so it cannot go with the shape "tree"',
    );
    expect(() =>
      auto(fork, {
        shape: "network",
        start: [
          [0, 0],
          [1, 0],
        ],
      }),
    ).toThrow("start is for one curve");
  });

  test("a branch of weight 0 is not fitted", () =>
    expect(counts(auto(fork, { weights: fork.map((_, i) => Number(i < 400)) }))).toEqual([2, 1, 0]));

  test("geo, mixed units and rounding give the same tree", () => {
    const inMetres = auto(
      fork.map(([x, y]) => [179.99 + 0.02 * x, 60 + 0.01 * y]),
      { geo: true },
    );
    expect(lengthOf(inMetres) / lengthOf(auto(fork))).toBeCloseTo(1112, -2);
    const others = [fork.map(([x, y]) => [1000 * x, y]), fork.map((row) => row.map((x) => Math.round(12 * x)))];
    for (const result of [inMetres, ...others.map((rows) => auto(rows))]) expect(counts(result)).toEqual([3, 1, 0]);
  });

  test("width averages the two banks of each branch", () => {
    const banks = about(FORK, 200, 0.003).map(([x, y], i) => [x, y + (i % 2 ? 0.06 : -0.06)]);
    expect(counts(auto(banks, { width: 0.12 }))).toEqual([3, 1, 0]);
  });

  test("time roots a tree, and joins pieces that follow one another", () => {
    expect(spearman(auto(fork, { time: depth.map((at) => Math.round(2 * at)) }).lambda, depth)).toBeGreaterThan(0.99);
    const pieces = about([line([0, 0], [3, 0]), line([1.5, 0.8], [1.5, 3])], 300, 0.04);
    expect(counts(auto(pieces))[1]).toBe(2);
    expect(counts(auto(pieces, { time: pieces.map((_, i) => Number(i >= 300)) }))[1]).toBe(1);
  });

  test('passes are averaged as one route, and under "network" give its branches', () => {
    const trips = [1, 2, 1, 2].flatMap((arm, seed) =>
      range(200).map((k) => about([() => FORK[k < 100 ? 0 : arm]((k % 100) / 100)], 1, 0.02, 1000 * seed + k)[0]),
    );
    const passes = trips.map((_, i) => Math.floor(i / 200));
    expect(auto(trips, { passes }).curves).toHaveLength(1);
    expect(counts(auto(trips, { passes, shape: "network" }))).toEqual([3, 1, 0]);
  });
});

describe("a network's result", () => {
  const { points } = tree({ leaves: 4, n: 600 }).load();
  const result = auto(points);

  test("does not depend on row order or a common unit", () => {
    const { lambda } = auto(
      toRows(points)
        .toReversed()
        .map((row) => row.map((x) => 1024 * x)),
    );
    for (const [i, at] of lambda.toReversed().entries()) expect(at / 1024).toBeCloseTo(result.lambda[i], 6);
  });

  test("is saved and projected on", () => {
    expect(project(load(save(result)), points)).toEqual({
      lambda: result.lambda,
      distance: result.distance,
      branch: result.branch,
    });
  });

  test("is in the trace, with the best score", () => {
    const { trace } = fit(points, { method: automatic({ trace: true }) }).details;
    const network = trace.find(({ move }) => move === "network");
    expect(network.junctions).toBeGreaterThan(0);
    expect(Math.max(...trace.map(({ score }) => score))).toBe(network.score);
  });
});
