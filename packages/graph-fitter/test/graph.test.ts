import { fit, load, project, save, toPoints, toRows } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/internal";
import { arc, tree } from "@principal-curves/datasets";
import { curveClusters, pathsToLeaves, principalGraph } from "@principal-curves/graph-fitter";
import { Graph, partitionGraph, Terms } from "@principal-curves/skeleton/internal";
import { expect, test } from "vitest";
import { groupScore } from "../dist/agglomerate.js";
import { energyOf, strokeWidth } from "../dist/fit-graph.js";
import { bic, classify, levelOf } from "../dist/relocate.js";
import { typeOf, vertexPenalty } from "../dist/vertex-penalty.js";

const range = (n) => Array.from({ length: n }, (_, i) => i);

test.each([
  ["T", [0, 90, 180], 0],
  ["X", [0, 90, 180, 270], 0],
  ["Y", [0, 120, 240], 1],
])("the penalty of an exact %s", (_, degrees, penalty) => {
  const x = Float64Array.from([
    0,
    0,
    ...degrees.flatMap((d) => [Math.cos((d * Math.PI) / 180), Math.sin((d * Math.PI) / 180)]),
  ]);
  const terms = new Terms(x, new Float64Array(x.length), 2);
  expect(
    vertexPenalty(
      terms,
      0,
      typeOf(
        terms,
        0,
        degrees.map((_, k) => k + 1),
      ),
      1,
      0,
    ),
  ).toBeCloseTo(penalty, 9);
});

test("the energy, in squared radii, does not depend on the units", () => {
  const [one, three] = [1, 3].map((unit) => {
    const scaled = (rows) => toPoints(rows.map((row) => row.map((x) => unit * x)));
    const graph = new Graph(
      scaled([
        [-1, 0],
        [0, 0.5],
        [1, 0],
      ]),
    );
    graph.join(0, 1);
    graph.join(1, 2);
    const rows = {
      points: scaled([
        [-1, 0.3],
        [0, -0.6],
        [1, 0.3],
      ]),
      weights: Float64Array.of(1, 1, 1),
    };
    return energyOf(graph, partitionGraph(graph, rows), rows, 0.13)(graph.vertices.data, new Float64Array(6));
  });
  expect(three / one).toBeCloseTo(1, 9);
});

test("the stroke width of a filled strip is its width", () => {
  expect(
    strokeWidth(
      range(100).map((i) => Math.abs(i - 49.5) / 50),
      range(100).map(() => 1),
      2,
    ),
  ).toBeCloseTo(2, 9);
});

test.each([
  [3, 2],
  [5, 10],
  [7, 2],
])("a tree of %i leaves in %i dimensions", (leaves, dim) => {
  const { points } = tree({ leaves, dim }).load();
  const result = fit(points, { method: principalGraph() });
  expect(result.details.leaves).toBe(leaves);
  expect(pathsToLeaves(result)).toHaveLength(leaves - 1);
  const opened = load(save(result));
  expect(opened.junctions).toEqual(result.junctions);
  expect(project(opened, points).branch).toEqual(result.branch);
});

test("λ is the distance from the root, and an arc has no branch", () => {
  const random = createRandom(1);
  const along = range(900).map(() => random.uniform());
  const rows = along.map((t, i) =>
    [
      [0, t - 1],
      [t, t],
      [-t, t],
    ][i % 3].map((x) => x + 0.03 * random.normal()),
  );
  const { lambda } = fit(rows, { method: principalGraph(), from: [0, -1] });
  for (const [i, t] of along.entries())
    expect(Math.abs(lambda[i] - (i % 3 ? 1 + Math.SQRT2 * t : t))).toBeLessThan(0.25);
  expect(fit(arc().load().points, { method: principalGraph() }).curves).toHaveLength(1);
});

test("the class model has the known density, posterior and boundary", () => {
  const level = levelOf(0.5, 2, 0.01, 1, false);
  expect(Math.exp(level - 0.5)).toBeCloseTo(0.604927, 6);
  const line = {
    vertices: toPoints([
      [0, 0],
      [2, 0],
    ]),
    arcLength: Float64Array.of(0, 2),
    length: 2,
    closed: false,
  };
  const { labels, chances } = classify(
    [line],
    { levels: [level], variances: [0.01], noiseLevel: Math.log(0.5 / 4) },
    toPoints([
      [1, 0.1],
      [1, 0.2038],
      [1, 0.2039],
    ]),
  );
  expect([...labels]).toEqual([0, 0, -1]);
  expect(chances[0]).toBeCloseTo(0.82875, 5);
  expect(groupScore({ lambda: Float64Array.of(0, 1, 2, 6), distance: new Float64Array(4) })).toBeCloseTo(1.2, 12);
  expect(bic({ curves: [line, line], df: 5, across: 1, logLikelihood: 0 }, Math.E)).toBeCloseTo(-17, 12);
});

test("clusters finds two arcs among noise, and nothing in the noise alone", () => {
  const { uniform, normal } = createRandom(3);
  const noise = range(300).map(() => [4 * uniform() - 1.5, 3.3 * uniform() - 1.8]);
  const arcs = range(200).map((i) => {
    const a = Math.PI * uniform();
    return (i < 100 ? [Math.cos(a), Math.sin(a)] : [1 + Math.cos(a), -0.3 - Math.sin(a)]).map(
      (x) => x + 0.05 * normal(),
    );
  });
  const { curves, branch } = fit([...arcs, ...noise.slice(0, 100)], { method: curveClusters() });
  expect(curves).toHaveLength(2);
  const upper = toRows(curves[0].vertices)[5][1] > 0 ? 0 : 1;
  expect(range(200).filter((i) => branch[i] === (i < 100 ? upper : 1 - upper)).length).toBeGreaterThan(190);
  expect(branch.subarray(200).filter((label) => label < 0).length).toBeGreaterThan(70);
  expect(fit(noise, { method: curveClusters() }).curves).toHaveLength(0);
});

test("clusters finds an arc in ten columns, and no curve in a ten-dimensional cube", () => {
  const { uniform } = createRandom(4);
  expect(fit(arc({ n: 400, dim: 10 }).load().points, { method: curveClusters() }).curves).toHaveLength(1);
  expect(
    fit(
      range(300).map(() => range(10).map(uniform)),
      { method: curveClusters() },
    ).curves,
  ).toHaveLength(0);
});

test("a root in the middle of a single curve gives two arms", () => {
  const { points, positions, truth } = arc({ n: 400, noise: 0.02 }).load();
  const away = positions.map((at) => Math.abs(at - truth.length / 2));
  const rows = range(400).filter((i) => away[i] < 0.1);
  const { curves, lambda } = fit(points, { method: principalGraph(), from: { rows } });
  expect(curves).toHaveLength(2);
  expect(Math.max(...away.map((at, i) => Math.abs(at - lambda[i])))).toBeLessThan(0.12);
});
