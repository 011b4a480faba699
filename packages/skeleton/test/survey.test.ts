import { createCurve, curveDistance, toPoints, toRows } from "@principal-curves/core";
import { topologyOf } from "@principal-curves/core/internal";
import {
  createView,
  findResolution,
  firstCurve,
  firstGraph,
  memberSets,
  survey,
  toNetwork,
} from "@principal-curves/skeleton";
import { expect, test } from "vitest";
import { about, exactLine, inputOf, NOISE, ring } from "./clouds.js";

/** A path in the first two of ten columns. */
const inTen = (path) => (u) => [...path(u), ...Array(8).fill(0)];

test("the view of a ring in ten columns is its plane", () => {
  const axes = toRows(createView(inputOf(about([inTen(ring)]))).axes);
  expect(axes.map(([x, y]) => Math.hypot(x, y))).toEqual([expect.closeTo(1, 3), expect.closeTo(1, 3)]);
});

test("the step of a rounded column is found, and that of another is 0", () => {
  const rows = about([ring]);
  expect([...findResolution(toPoints(rows.map(([x, y]) => [Math.round(4 * x) / 4, y])))]).toEqual([0.25, 0]);
  expect(findResolution(toPoints(rows))).toBeUndefined();
});

test("the strays are the rows that are far from their neighbours", () => {
  const [{ member }] = memberSets(inputOf([...about([ring]), [0, 0], [5, 5]]));
  expect([...member.keys()].filter((i) => !member[i])).toEqual([300, 301]);
});

test("a survey leaves out a stray, and its centres lie along the cloud", () => {
  const rows = survey(inputOf([...about([ring]), [5, 5]]), 2000);
  expect(rows.points.n).toBe(300);
  const centres = toRows(rows.leave(rows.skeleton().points));
  expect(centres.length).toBeGreaterThan(10);
  for (const centre of centres) expect(Math.abs(Math.hypot(...centre) - 1)).toBeLessThan(3 * NOISE);
});

test("too few rows, or rows exactly on a line, have no survey", () => {
  expect(survey(inputOf(about([ring]).slice(0, 10)), 2000)).toBeUndefined();
  expect(survey(inputOf(exactLine), 2000)).toBeUndefined();
});

test.each([
  ["an arc", (u) => ring(u / 2), 0],
  ["a ring", ring, 1],
])("the first graph of %s is one piece, with a cycle only if the cloud has one", (_, path, cycles) => {
  const { curves, nodes } = toNetwork(firstGraph(survey(inputOf(about([path])), 2000).skeleton()));
  expect(topologyOf(curves.map((curve, c) => ({ ...curve, nodes: nodes[c] })))).toMatchObject({ pieces: 1, cycles });
});

test("the first curve follows a spiral, and an exact line has none", () => {
  const spiral = (u) => ring(1.5 * u).map((x) => (0.5 + u) * x);
  const truth = createCurve(toPoints(Array.from({ length: 201 }, (_, k) => spiral(k / 200))));
  const curve = firstCurve(inputOf(about([spiral])));
  expect(curveDistance(curve, truth)).toBeLessThan(2 * NOISE);
  expect(curve.length / truth.length).toBeCloseTo(1, 0.8);
  expect(firstCurve(inputOf(exactLine))).toBeUndefined();
});
